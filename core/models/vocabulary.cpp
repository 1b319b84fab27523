#include "models/vocabulary.h"

#include <map>

namespace prodrome {
namespace {
constexpr std::size_t relativesPerGroup = 2;
constexpr float borrowedWeight = 0.5F;
} // namespace

Vocabulary::Vocabulary(std::vector<Category> categories, const Terminology& terminology)
    : m_categories(std::move(categories)), m_terms(Category::count) {
    std::map<std::string_view, std::vector<int>> byGroup;
    std::map<Category, std::vector<int>> byBlock;
    for (int index = 0; index < size(); ++index) {
        m_terms[m_categories[index].index()] = {{index, 1}};
        if (const CategoryFacts* facts = terminology.facts(m_categories[index])) {
            byGroup[facts->ccsr].push_back(index);
            byBlock[facts->block].push_back(index);
        }
    }
    byGroup.erase("");

    for (const CategoryFacts& facts : terminology.categories()) {
        std::vector<Term>& terms = m_terms[facts.category.index()];
        if (!terms.empty()) {
            continue;
        }
        for (const std::span<const int> relatives : {std::span(byGroup[facts.ccsr]), std::span(byBlock[facts.block])}) {
            for (const int index : relatives.first(std::min(relatives.size(), relativesPerGroup))) {
                terms.push_back({index});
            }
        }
        for (Term& term : terms) {
            term.weight = borrowedWeight / static_cast<float>(terms.size());
        }
    }
}

std::optional<int> Vocabulary::indexOf(Category category) const {
    const auto terms = termsOf(category);
    return !terms.empty() && m_categories[terms.front().index] == category ? std::optional(terms.front().index)
                                                                           : std::nullopt;
}

std::vector<int> columnsOf(std::span<const Category> categories) {
    std::vector<int> columns(Category::count, -1);
    for (int column = 0; column < std::ssize(categories); ++column) {
        columns[categories[column].index()] = column;
    }
    return columns;
}

} // namespace prodrome
