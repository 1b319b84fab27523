#include "models/model.h"
#include "training/figures.h"
#include "training/model_training.h"
#include "training/risk_fit.h"
#include "training/summaries.h"

namespace prodrome {
namespace {

constexpr int manyEvents = 1500;
/// The deviation of the prior on each effect, for the interval.
constexpr double priorDeviation = 0.35;

struct Design {
    /// The one with the least cross-validated loss is kept.
    std::vector<GraphNetwork> graphs;
    /// For cases whose outcome is not known, and which only the teacher labels.
    float unlabelledWeight = 1;
};

Design designOf(ModelId model) {
    switch (model) {
    case ModelId::Stroke:
        return {{GraphNetwork::StrokeGcnn}};
    case ModelId::StrokeFatal:
        return {{GraphNetwork::FatalGcnn}, 0.1F};
    default:
        return {{GraphNetwork::Gcn, GraphNetwork::Gat}};
    }
}

std::string_view descriptionOf(GraphNetwork graph) {
    constexpr std::array<std::string_view, 5> descriptions{
        "", "a PATCHY-SAN GCNN on the visit graph", "the smaller PATCHY-SAN GCNN on the graph of chronic conditions",
        "a GCN on the weighted patient network", "a GAT on the weighted patient network"};
    return descriptions.at(static_cast<std::size_t>(graph));
}

class RiskTraining {
public:
    RiskTraining(ModelId model, const Study& study, const OutcomeFits& teachers)
        : m_model(model),
          m_outcome(outcomeOf(model)),
          m_design(designOf(model)),
          m_study(study),
          m_teachers(teachers),
          m_atRisk(study.where(
              [&](const Case& one) { return one.ofMainCohort && one.label(m_outcome) != Label::NotAtRisk; })),
          m_measured(study.measured(model)) {
        for (const RankingNetwork& teacher : teachers.networks) {
            m_taught.push_back(inChunks(m_study, m_atRisk, [&](Batch batch) {
                return teacher.scores(batch).select(1, static_cast<int>(m_outcome)).clone();
            }));
        }
    }

    Fitted run() {
        std::map<GraphNetwork, at::Tensor> logOdds;
        for (int fold = 0; fold < m_study.folds(); ++fold) {
            const std::vector own = placesOf(m_measured, [&](const Case& one) { return isIn(one, fold); });
            for (const RiskNetwork& network : fit(fold, m_design.graphs)) {
                logOdds.try_emplace(network.graph, at::zeros({std::ssize(m_measured)}))
                    .first->second.index_copy_(0, tensorOf(own, at::kCPU),
                                               logOddsOf(m_study, network, picked(m_measured, own)));
            }
        }
        std::map<GraphNetwork, Predictions> predictions;
        for (const auto& [graph, values] : logOdds) {
            predictions[graph] = predictionsOf(m_measured, m_outcome, values);
        }
        const GraphNetwork best =
            std::ranges::min(m_design.graphs, {}, [&](GraphNetwork graph) { return logLoss(predictions[graph]); });
        RiskNetwork network = fit(m_study.finalFit(), {best}).back();
        calibrate(network, predictions[best]);
        addCovarianceAndTypical(network);

        ModelFile file =
            modelFileOf(m_model, network_names::risks.at(static_cast<std::size_t>(best)), m_study, network.weights);
        file.facts.method += std::string(descriptionOf(best)) + ".";
        file.facts.figures = figuresOf(predictions, best);
        file.facts.validation = std::to_string(m_study.folds()) + "-fold cross-validation by patient, on " +
                                std::to_string(m_measured.size()) + " cases with " +
                                std::to_string(std::ranges::count(predictions[best], true, &Prediction::happened)) +
                                " events.";
        return {std::move(file), m_measured, logOdds[best].unsqueeze(1)};
    }

private:
    [[nodiscard]] bool happened(const Case& one) const { return one.label(m_outcome) == Label::Yes; }
    [[nodiscard]] bool isIn(const Case& one, int fold) const { return one.fold(m_study.folds()) == fold; }

    /// A fold learns from the one teacher that has not seen it; the final fit learns from the mean of all of them.
    [[nodiscard]] Lessons lessonsFor(int fit) const {
        // With few events the teacher, which borrows from other outcomes, is a better guide than the events are.
        const auto events = std::ranges::count_if(m_measured, [&](const Case* one) { return happened(*one); });
        const float outcomeShare = events >= manyEvents ? 0.2F : 0.0F;
        const std::vector<float> taught =
            valuesOf((fit == m_study.finalFit() ? at::stack(m_taught).mean(0) : m_taught[fit]).sigmoid());
        Lessons lessons;
        for (std::size_t index = 0; index < m_atRisk.size(); ++index) {
            const Case& one = *m_atRisk[index];
            if (!isIn(one, fit)) {
                const bool isKnown = one.isMeasured(m_outcome);
                const float target =
                    std::lerp(taught[index], happened(one) ? 1.0F : 0.0F, isKnown ? outcomeShare : 0.0F);
                lessons.cases.push_back(&one);
                lessons.targets.push_back(std::max(target, 1e-6F));
                lessons.weights.push_back(isKnown ? 1 : m_design.unlabelledWeight);
            }
        }
        return lessons;
    }

    /// The base alone, then the base with each graph network.
    [[nodiscard]] std::vector<RiskNetwork> fit(int number, const std::vector<GraphNetwork>& graphs) const {
        Noise noise(m_study.options.seed * 100 + number, m_study.features.device);
        const Lessons lessons = lessonsFor(number);
        const std::string stage = m_study.fitName(nameOf(m_model), number);
        const at::Tensor embeddings =
            m_teachers.networks[number].weights["input"].slice(0, 0, m_study.features.vocabulary.size());
        std::vector<RiskNetwork> networks{fitBase(m_model, m_study, lessons, noise, stage)};
        for (const GraphNetwork graph : graphs) {
            const std::string_view name = network_names::risks.at(static_cast<std::size_t>(graph));
            networks.push_back(fitGraph(networks.front(), graph, embeddings, m_study, lessons, noise,
                                        stage + ", " + std::string(name)));
        }
        return networks;
    }

    [[nodiscard]] std::vector<Figure> figuresOf(const std::map<GraphNetwork, Predictions>& predictions,
                                                GraphNetwork best) const {
        std::vector<Figure> figures =
            riskFigures(m_measured, predictions.at(best),
                        predictionsOf(m_measured, m_outcome, riskFromAgeAndSex(m_study, m_measured, m_outcome)),
                        predictions.at(GraphNetwork::None));
        for (const GraphNetwork graph : m_design.graphs) {
            if (graph != best) {
                const Estimate area = auc(predictions.at(graph));
                figures.push_back(
                    {"AUC with " + std::string(descriptionOf(graph)) + " instead", "All", area.value, area.interval()});
            }
        }
        return figures;
    }

    /// Refits the intercept and slope of all but the least effects, which therefore still hold.
    void calibrate(RiskNetwork& network, const Predictions& predictions) const {
        auto& tensors = network.weights.tensors;
        std::vector<float> learned = valuesOf(inChunks(
            m_study, m_measured, [&](Batch batch) { return network.baseOf(batch).mv(tensors["base.least"]); }));
        for (std::size_t index = 0; index < learned.size(); ++index) {
            learned[index] = predictions[index].logOdds - learned[index];
        }
        const LogisticFit change = fitLogistic(learned, predictions, slopePrecision);
        const double slope = 1 + change.coefficients[1].value;
        if (slope <= 0) {
            throw Refusal{Refusal::Cause::NothingToLearn};
        }
        tensors["intercept"] = tensors["intercept"] * slope + change.coefficients[0].value;
        tensors["slope"] = tensors["slope"] * slope;
    }

    void addCovarianceAndTypical(RiskNetwork& network) const {
        const RiskInformation found = informationOf(m_study, network, m_measured);
        const at::Tensor prior = at::eye(found.matrix.size(1), at::kDouble) / (priorDeviation * priorDeviation);
        network.weights.tensors["covariance"] = at::linalg_inv(found.matrix + prior);
        network.weights.tensors["typical"] = found.typical;
    }

    ModelId m_model;
    Outcome m_outcome;
    Design m_design;
    const Study& m_study;
    const OutcomeFits& m_teachers;
    CaseList m_atRisk;
    CaseList m_measured;
    /// Each teacher's log-odds for `m_atRisk`.
    std::vector<at::Tensor> m_taught;
};

} // namespace

Fitted trainRisk(ModelId model, const Study& study, const OutcomeFits& teachers) {
    return RiskTraining(model, study, teachers).run();
}

} // namespace prodrome
