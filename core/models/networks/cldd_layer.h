// The layer that both forms of CLDD share. For the states Z and the mixture S of their hops,
//     Z' = RowNorm(Dropout(LeakyReLU(S W_gc + (Z ∘ S) W_bi + b)))
#pragma once

#include "models/networks/weights.h"

namespace prodrome::cldd {

/// S = received + own ∘ Z, where `own` is a column, or undefined for none.
struct Mixture {
    at::Tensor received;
    at::Tensor own;
};

/// Adds the shares of the hops, and each layer's W_gc and W_bi as one matrix.
void addLayers(Weights& weights, int layers, int hops, std::int64_t firstWidth, std::int64_t width, Noise& noise);

/// Layers x hops: softmax(alpha).
[[nodiscard]] at::Tensor hopSharesOf(const Weights& weights);

[[nodiscard]] at::Tensor nextStates(const Weights& weights, std::int64_t layer, const at::Tensor& states,
                                    const Mixture& mixture, double dropoutRate, Noise* noise);

} // namespace prodrome::cldd
