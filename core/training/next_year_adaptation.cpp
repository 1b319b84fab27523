// Fits a stored `next-year` model to another cohort. It goes on ranking the same diseases.
#include "training/model_training.h"
#include "training/summaries.h"

namespace prodrome {
namespace {

/// The plain cross-entropy of the ranked diseases, which are all that a stored network has outputs for.
class TuningObjective final : public ClddObjective {
public:
    explicit TuningObjective(const OutcomeTable& table) : m_table(table) {}

    [[nodiscard]] RankingNetwork::Kind kind() const override { return RankingNetwork::Kind::Outcomes; }
    /// The disease side is frozen, so no node is read.
    [[nodiscard]] std::vector<int> outputNodes() const override { return {}; }
    void prepare(Weights&) const override {}
    [[nodiscard]] CaseList seen(std::span<const Case* const> batch, Noise&) override {
        return {batch.begin(), batch.end()};
    }
    double backward(const at::Tensor& scores, const CaseList& seen, const Weights&) override {
        const auto [happened, known] = m_table.diseaseLabelsOf(seen);
        const at::Tensor loss =
            at::binary_cross_entropy_with_logits(scores, happened.to(scores.device()), known.to(scores.device()), {},
                                                 at::Reduction::Sum) /
            std::ssize(seen);
        loss.backward();
        return loss.item<double>();
    }

private:
    const OutcomeTable& m_table;
};

} // namespace

Fitted adaptNextYear(const ModelFile& start, const Study& study, bool tunes) {
    const CaseList cases = study.measured(ModelId::NextYear);
    const OutcomeTable table(study, start.ranked);
    const OutcomeTable::Labels labels = table.diseaseLabelsOf(cases);
    requireAtLeast(fewestNewCases, labels.happened.sum().item<int>(), Refusal::Cause::TooFewRankedDiagnoses);
    const RankingNetwork stored{RankingNetwork::Kind::Outcomes, study.features,
                                weightsOf(start, study.features.device)};
    const auto scoresOf = [&](const RankingNetwork& network) {
        return inChunks(study, cases, [&](Batch batch) { return network.scores(batch); });
    };
    const at::Tensor storedScores = scoresOf(stored);

    Fitted fitted{start, cases, at::zeros_like(storedScores)};
    for (int fit = 0; fit <= study.finalFit(); ++fit) {
        const std::string stage = study.fitName(nameOf(ModelId::NextYear), fit);
        study.report(stage, 0);
        const auto isLeftOut = [&](const Case& one) { return one.fold(study.folds()) == fit; };
        const std::vector places = placesOf(cases, std::not_fn(isLeftOut));
        const OutcomeTable::Labels own{picked(labels.happened, places), picked(labels.known, places)};
        Weights weights = stored.weights;
        const auto calibrated = [&](const at::Tensor& scores, bool fitsSlope) {
            const DiseaseCalibration calibration = calibrateDiseases(study, picked(scores, places), own, fitsSlope);
            calibration.applyTo(weights);
            return calibration.of(scores);
        };
        at::Tensor scores = calibrated(storedScores, true);
        if (tunes) {
            TuningObjective objective(table);
            const RankingNetwork tuned =
                fitCldd(study, picked(cases, places), objective, tuningRecipe(study, places.size(), 2e-3),
                        study.options.seed * 100 + fit, stage, &weights);
            weights = tuned.weights;
            // On its own training cases a network looks too cautious, so the slope is not fitted again.
            scores = calibrated(scoresOf(tuned), false);
        } else {
            study.report(stage, 1);
        }

        const std::vector leftOut = placesOf(cases, isLeftOut);
        fitted.scores.index_copy_(0, tensorOf(leftOut, at::kCPU), picked(scores, leftOut));
        if (fit == study.finalFit()) {
            weights.tensors["typical"] = meansByAgeAndSex(study, cases, scores.sigmoid(), labels.known);
            storeWeights(fitted.file, weights);
        }
    }
    return fitted;
}

ClddRecipe tuningRecipe(const Study& study, std::size_t cases, double fullRate) {
    // Adam moves each weight by about the rate in a step, however little the cases say, so few cases get a low one.
    const double rate = fullRate * std::min(1.0, std::sqrt(static_cast<double>(cases) / 50000));
    return {.epochs = study.options.quick ? 1.0 : 2.0, .batchSize = 512, .peakRate = rate, .weightDecay = 0};
}

} // namespace prodrome
