// What the `coexisting` model learns: to give back the diseases that were hidden from a record.
#pragma once

#include "training/cldd_fit.h"
#include "training/figures.h"

namespace prodrome {

/// Hides some of each patient's diseases, and asks for them back through a softmax over all that the patient lacks.
class CompletionObjective final : public ClddObjective {
public:
    /// `counts` is how many patients have each ranked disease.
    CompletionObjective(const Study& study, std::span<const Category> ranked, std::vector<float> counts);

    [[nodiscard]] RankingNetwork::Kind kind() const override { return RankingNetwork::Kind::Completion; }
    [[nodiscard]] std::vector<int> outputNodes() const override;
    void prepare(Weights& weights) const override;
    [[nodiscard]] CaseList seen(std::span<const Case* const> batch, Noise& noise) override;
    double backward(const at::Tensor& scores, const CaseList& seen, const Weights& weights) override;

    /// Its cases live until the next call of `seen`.
    [[nodiscard]] RankingTrial trialOn(const CaseList& cases, Noise& noise);
    /// Cases x ranked diseases.
    [[nodiscard]] at::Tensor presentIn(const CaseList& cases) const;

private:
    [[nodiscard]] int columnOf(const Link& link) const { return m_columnOf[link.category.index()]; }

    struct Hidden {
        std::vector<std::int64_t> cells;
        std::vector<float> weights;
        /// For each patient, the sum of their cells' weights.
        std::vector<float> totals;
    };

    const Study& m_study;
    std::span<const Category> m_ranked;
    std::vector<int> m_columnOf;
    std::vector<float> m_counts;
    std::vector<Case> m_shortened;
    Hidden m_hidden;
};

[[nodiscard]] ClddRecipe completionRecipe(bool quick);

} // namespace prodrome
