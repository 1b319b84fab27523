// GCN and GAT on the weighted patient network of Lu and Uddin, where an edge counts the diseases two patients share.
//
// In a model, the nodes are profiles that each stand for many training patients. A patient to be scored receives
// messages from the profiles and sends none, so no n x n graph is ever built and no result depends on another patient.
// The paper's own experiment runs the same layers on the whole network of a small cohort.
#pragma once

#include "models/networks/weights.h"

namespace prodrome::patient_network {

enum class Architecture : std::uint8_t {
    /// Three layers of 16, ReLU.
    Gcn,
    /// Eight heads of 8, ELU, then one head.
    Gat,
};

struct Nodes {
    /// Y, nodes x diseases. The edge weights are Y Yᵀ.
    at::Tensor diseases;
    at::Tensor features;
};

/// The new network's output is zero.
void addLayers(Weights& weights, Architecture architecture, std::int64_t features, Noise& noise);
/// The layers and the profiles. `sizes` is how many patients each profile stands for.
void addWeights(Weights& weights, Architecture architecture, const Nodes& profiles, const at::Tensor& sizes,
                Noise& noise);

/// One value a patient.
[[nodiscard]] at::Tensor logOdds(const Weights& weights, Architecture architecture, const Nodes& patients,
                                 Noise* noise = nullptr);

/// One value a node. `adjacency` is A + I, nodes x nodes; attention keeps nine more of that size for its gradient.
[[nodiscard]] at::Tensor logOddsInWholeNetwork(const Weights& weights, Architecture architecture,
                                               const at::Tensor& adjacency, const at::Tensor& features,
                                               Noise* noise = nullptr);

} // namespace prodrome::patient_network
