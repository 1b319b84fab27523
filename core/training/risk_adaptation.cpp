// Fits a stored risk model to another cohort. The least effects are never touched, and the slope stays positive.
#include "models/model.h"
#include "training/figures.h"
#include "training/model_training.h"
#include "training/risk_fit.h"
#include "training/summaries.h"

namespace prodrome {
namespace {

/// A network on its way, with its log-odds for every case.
struct Adapted {
    RiskNetwork network;
    at::Tensor logOdds;
    Estimate slope{1, 0};
};

class RiskAdaptation {
public:
    RiskAdaptation(const ModelFile& start, const Study& study, bool tunes)
        : m_model(start.facts.model),
          m_study(study),
          m_tunes(tunes),
          m_cases(study.measured(m_model)),
          m_start{static_cast<GraphNetwork>(std::ranges::find(network_names::risks, start.network) -
                                            network_names::risks.begin()),
                  study.features, weightsOf(start, study.features.device)},
          m_logOdds(logOddsOf(study, m_start, m_cases)),
          m_learned(m_logOdds - inChunks(study, m_cases, [&](Batch batch) {
                        return m_start.baseOf(batch).mv(m_start.weights["base.least"]);
                    })) {}

    Fitted run(ModelFile file) const {
        const at::Tensor outOfFold = at::zeros_like(m_logOdds);
        for (int fold = 0; fold < m_study.folds(); ++fold) {
            const std::vector own =
                placesOf(m_cases, [&](const Case& one) { return one.fold(m_study.folds()) == fold; });
            outOfFold.index_copy_(0, tensorOf(own, at::kCPU), picked(fit(fold).logOdds, own));
        }
        Adapted final = fit(m_study.finalFit());
        const RiskInformation found = informationOf(m_study, final.network, m_cases);
        final.network.weights.tensors["covariance"] =
            m_tunes ? covarianceAfterTuning(found) : covarianceAfterRecalibration(found, final.slope);
        final.network.weights.tensors["typical"] = found.typical;
        storeWeights(file, final.network.weights);
        return {std::move(file), m_cases, outOfFold.unsqueeze(1)};
    }

private:
    using Places = std::vector<std::int64_t>;

    [[nodiscard]] Predictions predictionsAt(const Places& places, const at::Tensor& logOdds) const {
        return predictionsOf(picked(m_cases, places), outcomeOf(m_model), picked(logOdds, places));
    }

    [[nodiscard]] Adapted fit(int number) const {
        const std::string stage = m_study.fitName(nameOf(m_model), number);
        m_study.report(stage, 0);
        const Places places = placesOf(m_cases, [&](const Case& one) { return one.fold(m_study.folds()) != number; });
        Adapted adapted = withSlope(places);
        matchLevel(adapted, places);
        if (m_tunes) {
            Noise noise(m_study.options.seed * 100 + number, m_study.features.device);
            adapted.network.weights = tuneEffects(m_model, adapted.network, m_study, picked(m_cases, places),
                                                  picked(adapted.logOdds, places), noise, stage)
                                          .weights;
            adapted.logOdds = logOddsOf(m_study, adapted.network, m_cases);
            matchLevel(adapted, places);
        } else {
            m_study.report(stage, 1);
        }
        return adapted;
    }

    /// Scales all but the least effects, about the cases that carry the risk.
    [[nodiscard]] Adapted withSlope(const Places& places) const {
        const at::Tensor learned = picked(m_learned, places);
        const Estimate change =
            fitLogistic(valuesOf(learned), predictionsAt(places, m_logOdds), slopePrecision).coefficients.at(1);
        const double slope = std::max(leastSlope, 1 + change.value);
        const at::Tensor risk = picked(m_logOdds, places).sigmoid();
        const double centre = (learned.dot(risk) / risk.sum()).item<double>();
        RiskNetwork network = m_start;
        auto& tensors = network.weights.tensors;
        tensors["slope"] = tensors["slope"] * slope;
        tensors["intercept"] = tensors["intercept"] * slope + (1 - slope) * centre;
        return {network, logOddsOf(m_study, network, m_cases), {slope, change.standardError}};
    }

    /// The level at which effects are damped moves too, so every case's log-odds move by the same amount.
    void matchLevel(Adapted& adapted, const Places& places) const {
        const double shift = fitLogistic({}, predictionsAt(places, adapted.logOdds), 0).coefficients.at(0).value;
        for (const char* name : {"intercept", "top"}) {
            adapted.network.weights.tensors[name] = adapted.network.weights[name] + shift;
        }
        adapted.logOdds = adapted.logOdds + shift;
    }

    [[nodiscard]] at::Tensor startCovariance() const { return m_start.weights["covariance"].to(at::kCPU, at::kDouble); }

    /// The effects stay as uncertain as they were, about this cohort's mean case. The level and the slope are new.
    [[nodiscard]] at::Tensor covarianceAfterRecalibration(const RiskInformation& found, Estimate slope) const {
        const at::Tensor identity = at::eye(found.matrix.size(0), at::kDouble);
        const at::Tensor level = identity[0];
        const at::Tensor levelInformation = found.matrix[0][0];
        const at::Tensor centring = identity - level.outer(found.matrix[0] / levelInformation);
        const at::Tensor alongSlope = centring.mv(at::linalg_solve(found.matrix + 1e-3 * identity, found.withLogOdds)) *
                                      slope.standardError / slope.value;
        return centring.mm(startCovariance()).mm(centring.t()) * slope.value * slope.value +
               level.outer(level) / levelInformation + alongSlope.outer(alongSlope);
    }

    /// The start is the prior, widened for the change of cohort, and says nothing about the level.
    [[nodiscard]] at::Tensor covarianceAfterTuning(const RiskInformation& found) const {
        const at::Tensor widening = at::full({found.matrix.size(0)}, effectDeviation * effectDeviation, at::kDouble);
        widening[0] = 100;
        return at::linalg_inv(at::linalg_inv(startCovariance() + widening.diag()) + found.matrix);
    }

    ModelId m_model;
    const Study& m_study;
    bool m_tunes;
    CaseList m_cases;
    RiskNetwork m_start;
    at::Tensor m_logOdds;
    /// The log-odds without the least effects.
    at::Tensor m_learned;
};

} // namespace

Fitted adaptRisk(const ModelFile& start, const Study& study, bool tunes) {
    return RiskAdaptation(start, study, tunes).run(start);
}

} // namespace prodrome
