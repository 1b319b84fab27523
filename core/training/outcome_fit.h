// One CLDD network for every outcome of a study at once. It is the `next-year` model, and the risk models' teacher.
#pragma once

#include "training/cldd_fit.h"

#include <set>

namespace prodrome {

/// A disease with fewer new cases is neither learned nor ranked.
inline constexpr int fewestNewCases = 25;

/// The outputs are the `Outcome`s in order, then `diseases`.
struct OutcomeTable {
    /// Without `chosen`, the diseases are those of the vocabulary that have enough new cases.
    explicit OutcomeTable(const Study& study, std::optional<std::vector<Category>> chosen = {});

    std::vector<Category> diseases;
    /// For each category, its place among `diseases`, or -1.
    std::vector<int> columnOf;
    /// Index year and disease, for the years in which the cohort did not use that category.
    std::set<std::pair<int, Category>> outOfUse;

    struct Labels {
        at::Tensor happened;
        /// 1 where the case is at risk and the answer is known.
        at::Tensor known;
    };
    /// Cases x outputs, on the CPU.
    [[nodiscard]] Labels labelsOf(std::span<const Case* const> cases) const;
    /// Cases x diseases, as yes or no: what a model is measured and calibrated by.
    [[nodiscard]] Labels diseaseLabelsOf(std::span<const Case* const> cases) const;
    [[nodiscard]] int outputs() const { return outcomeCount + static_cast<int>(diseases.size()); }
};

struct OutcomeFits {
    OutcomeTable table;
    /// One for each fold, fitted without it, then the final fit.
    std::vector<RankingNetwork> networks;
};

[[nodiscard]] OutcomeFits fitOutcomes(const Study& study);
/// The same fit as `networks[fit]`, with no propagation.
[[nodiscard]] RankingNetwork fitOutcomesWithoutGraph(const Study& study, const OutcomeTable& table, int fit);

} // namespace prodrome
