// Fits CLDD on sampled subgraphs, then freezes its disease side into tables.
#pragma once

#include "models/ranking_network.h"
#include "training/study.h"

namespace prodrome {

struct ClddRecipe {
    int width = 64;
    int layers = 3;
    int hops = 3;
    int readout = 0;
    double initialLogScale = 0;
    double epochs = 1;
    int batchSize = 1024;
    double peakRate = 1e-2;
    double weightDecay = 0.1;
    cldd::Dropout dropout;
    bool propagates = true;
};

/// What the scores should predict.
class ClddObjective {
public:
    virtual ~ClddObjective() = default;

    [[nodiscard]] virtual RankingNetwork::Kind kind() const = 0;
    /// The disease node behind each output. Nodes past the vocabulary have no links and stand for other outcomes.
    [[nodiscard]] virtual std::vector<int> outputNodes() const = 0;
    /// Sets the outputs' first biases, and adds any weights of its own under "training.".
    virtual void prepare(Weights& weights) const = 0;
    /// The cases as the network sees them in this step. They live until the next call.
    [[nodiscard]] virtual CaseList seen(std::span<const Case* const> batch, Noise& noise) = 0;
    /// Returns the loss.
    virtual double backward(const at::Tensor& scores, const CaseList& seen, const Weights& weights) = 0;
};

/// With `start`, the tensors of a trained network, that network is fine-tuned instead: its disease side stays as it
/// is, the recipe's shape and dropout are not read, and the objective's outputs must be those of `start`.
[[nodiscard]] RankingNetwork fitCldd(const Study& study, CaseList cases, ClddObjective& objective, ClddRecipe recipe,
                                     std::uint64_t seed, std::string_view stage, const Weights* start = nullptr);

} // namespace prodrome
