#include "training/cldd_fit.h"

#include "training/optimiser.h"

namespace prodrome {
namespace {

/// A small cohort still needs this many steps for the optimiser to get anywhere.
constexpr int fewestSteps = 60;
constexpr int freezingBatches = 12;

/// Hands out batches, reshuffling after each pass.
class Batches {
public:
    Batches(CaseList cases, int size, Noise& noise)
        : m_cases(std::move(cases)),
          m_size(std::min<std::size_t>(size, m_cases.size())),
          m_next(m_cases.size()),
          m_noise(noise) {}

    std::span<const Case* const> next() {
        if (m_next + m_size > m_cases.size()) {
            std::ranges::shuffle(m_cases, m_noise.engine());
            m_next = 0;
        }
        return std::span(m_cases).subspan(std::exchange(m_next, m_next + m_size), m_size);
    }

private:
    CaseList m_cases;
    std::size_t m_size;
    std::size_t m_next;
    Noise& m_noise;
};

/// Only the patient's side learns, as the disease side would need the graph that it came from.
void startFrom(Weights& weights, const Weights& start, const ClddObjective& objective) {
    for (const auto& [name, tensor] : start.tensors) {
        weights.tensors[name] = tensor;
    }
    objective.prepare(weights);
    for (const auto& [name, tensor] : start.tensors) {
        if (name != "frozen.hops" && name != "traits.mean" && name != "typical" && !name.starts_with("counts.")) {
            weights.addParameter(name, tensor);
        }
    }
}

void finish(Weights& weights) {
    weights.freeze();
    std::erase_if(weights.tensors,
                  [](const auto& named) { return named.first == "disease" || named.first.starts_with("training."); });
}

} // namespace

RankingNetwork fitCldd(const Study& study, CaseList cases, ClddObjective& objective, ClddRecipe recipe,
                       std::uint64_t seed, std::string_view stage, const Weights* start) {
    const at::Device device = study.features.device;
    Noise noise(seed, device);
    recipe.dropout.noise = &noise;
    const int steps =
        std::max(fewestSteps, static_cast<int>(recipe.epochs * static_cast<double>(cases.size()) / recipe.batchSize));
    Batches batches(std::move(cases), recipe.batchSize, noise);
    RankingNetwork network{.kind = objective.kind(), .features = study.features, .propagates = recipe.propagates};
    Weights& weights = network.weights;
    const auto descend = [&](const auto& scoresOf) {
        Optimiser optimiser(weights, {steps, recipe.peakRate, recipe.weightDecay});
        for (int step = 1; step <= steps; ++step) {
            const CaseList batch = objective.seen(batches.next(), noise);
            const double loss = objective.backward(scoresOf(batch), batch, weights);
            optimiser.step();
            study.report(stage, static_cast<double>(step) / steps, loss);
        }
    };
    if (start != nullptr) {
        startFrom(weights, *start, objective);
        descend([&](const CaseList& batch) { return network.scores(encodingsOf(batch)); });
        finish(weights);
        return network;
    }

    const std::vector<int> nodes = objective.outputNodes();
    const at::Tensor outputNodes = tensorOf(nodes, device);
    weights = cldd::initialWeights(
        network.withInputs({.diseases = std::max(study.features.vocabulary.size(), std::ranges::max(nodes) + 1),
                            .outputs = static_cast<int>(nodes.size()),
                            .width = recipe.width,
                            .layers = recipe.layers,
                            .hops = recipe.hops,
                            .readout = recipe.readout,
                            .initialLogScale = recipe.initialLogScale}),
        noise);
    weights.tensors["traits.mean"] = network.patientsOf(encodingsOf(batches.next())).traits.mean(0);
    objective.prepare(weights);

    const auto propagate = [&](const CaseList& batch, const cldd::Dropout& dropout) {
        return cldd::propagate(weights, network.patientsOf(encodingsOf(batch)), dropout);
    };
    descend([&](const CaseList& batch) {
        const cldd::Propagation result = propagate(batch, recipe.dropout);
        return cldd::scores(weights, result.patients, result.diseases.index_select(0, outputNodes), recipe.dropout);
    });

    // The mean over subgraphs, not the whole graph: a rare disease's self-loop weighs far more in a subgraph, and
    // that is what the layers were trained on.
    weights.freeze();
    at::Tensor hops = at::zeros({}, device);
    at::Tensor outputs = hops;
    for (int batch = 0; batch < freezingBatches; ++batch) {
        const cldd::Propagation result = propagate(objective.seen(batches.next(), noise), {});
        hops = hops + at::cat(result.diseaseHops, 1) / freezingBatches;
        outputs = outputs + result.diseases.index_select(0, outputNodes) / freezingBatches;
    }
    weights.tensors["frozen.hops"] = hops;
    weights.tensors["frozen.outputs"] = outputs;
    finish(weights);
    return network;
}

} // namespace prodrome
