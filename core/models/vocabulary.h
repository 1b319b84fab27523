// The categories that a model has weights for, and what every other category borrows from.
#pragma once

#include "terminology/terminology.h"

#include <vector>

namespace prodrome {

class Vocabulary {
public:
    struct Term {
        int index = 0;
        float weight = 0;
    };

    /// `categories` are the most frequent first.
    Vocabulary(std::vector<Category> categories, const Terminology& terminology);

    [[nodiscard]] int size() const { return static_cast<int>(m_categories.size()); }
    [[nodiscard]] const std::vector<Category>& categories() const { return m_categories; }
    [[nodiscard]] std::optional<int> indexOf(Category category) const;
    /// The category itself. One that was rare in training gets the commonest relatives from its CCSR group and its
    /// block, at half the weight in all; with no relatives it gets nothing.
    [[nodiscard]] std::span<const Term> termsOf(Category category) const { return m_terms[category.index()]; }

private:
    std::vector<Category> m_categories;
    std::vector<std::vector<Term>> m_terms;
};

/// For each category, its place among `categories`, or -1.
[[nodiscard]] std::vector<int> columnsOf(std::span<const Category> categories);

} // namespace prodrome
