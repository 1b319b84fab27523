// What the experiments that train a network share.
#pragma once

#include "papers/evaluation.h"
#include "papers/experiment.h"
#include "training/optimiser.h"

namespace prodrome::papers {

/// Each call gives other numbers, which follow from the seed.
[[nodiscard]] inline Noise noiseFor(Experiment& experiment) {
    return {experiment.random(), usableDevice(experiment.settings.device) == Device::Cuda ? at::kCUDA : at::kCPU};
}

[[nodiscard]] inline Optimiser plainAdam(const Weights& weights, const Settings& settings, double weightDecay = 0) {
    return {weights, {.peakRate = settings.learningRate, .weightDecay = weightDecay, .constant = true}};
}

/// `logOdds` has one value for each of `among`.
[[nodiscard]] inline at::Tensor crossEntropy(const at::Tensor& logOdds, std::span<const Sample> samples,
                                             std::span<const int> among) {
    std::vector<float> labels;
    for (const int index : among) {
        labels.push_back(samples[index].happened ? 1 : 0);
    }
    return at::binary_cross_entropy_with_logits(logOdds, tensorOf(labels, logOdds.device()));
}

inline void addPredictions(std::vector<Prediction>& predictions, const at::Tensor& logOdds,
                           std::span<const Sample> samples, std::span<const int> among) {
    const std::vector<float> values = valuesOf(logOdds);
    for (std::size_t place = 0; place < among.size(); ++place) {
        predictions.push_back({values[place], samples[among[place]].happened});
    }
}

template <typename Visit>
void forEachBatch(std::span<const int> indices, std::size_t size, const Visit& visit) {
    for (std::size_t first = 0; first < indices.size(); first += size) {
        visit(indices.subspan(first, std::min(size, indices.size() - first)));
    }
}

} // namespace prodrome::papers
