// Fits a risk network: first its additive base, within its sign constraints, then its graph network on what is left.
#pragma once

#include "models/risk_network.h"
#include "training/study.h"

namespace prodrome {

/// How far an effect, in log-odds, is expected to differ between two cohorts.
inline constexpr double effectDeviation = 0.15;

/// Cases with the probability that the network should give for each, and how much each counts.
struct Lessons {
    CaseList cases;
    std::vector<float> targets;
    std::vector<float> weights;
};

[[nodiscard]] RiskNetwork fitBase(ModelId model, const Study& study, const Lessons& lessons, Noise& noise,
                                  std::string_view stage);

/// `diseaseEmbeddings` has a row for each category of the vocabulary; a GCNN starts from their main components.
[[nodiscard]] RiskNetwork fitGraph(RiskNetwork base, GraphNetwork graph, const at::Tensor& diseaseEmbeddings,
                                   const Study& study, const Lessons& lessons, Noise& noise, std::string_view stage);

/// Moves the effects and the graph network's last layer towards what happened to these cases, within the same sign
/// constraints. A prior holds each near its start. `logOdds` are the start's.
[[nodiscard]] RiskNetwork tuneEffects(ModelId model, RiskNetwork start, const Study& study, const CaseList& cases,
                                      const at::Tensor& logOdds, Noise& noise, std::string_view stage);

/// On the CPU.
[[nodiscard]] at::Tensor logOddsOf(const Study& study, const RiskNetwork& network, const CaseList& cases);

/// What a cohort tells about a network.
struct RiskInformation {
    /// Fisher's, in `RiskNetwork::uncertainColumns`.
    at::Tensor matrix;
    /// The same weighted sum of each column times the log-odds.
    at::Tensor withLogOdds;
    /// The mean probability by sex and age.
    at::Tensor typical;
};

[[nodiscard]] RiskInformation informationOf(const Study& study, const RiskNetwork& network, const CaseList& cases);

} // namespace prodrome
