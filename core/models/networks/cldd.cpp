#include "models/networks/cldd.h"

#include "models/networks/cldd_layer.h"

namespace prodrome::cldd {
namespace {

constexpr double initialDeviation = 0.05;

float degreeOf(const SparseRows& rows, int row) {
    return std::accumulate(rows.values.begin() + rows.offsets[row], rows.values.begin() + rows.offsets[row + 1], 1.0F);
}

/// Â for the nodes in the order patients, diseases.
SparseRows normalisedAdjacency(const SparseRows& links) {
    const int patients = links.rowCount();
    SparseRows adjacency{.columnCount = patients + links.columnCount};
    const auto addRows = [&](const SparseRows& side, int firstNeighbour) {
        for (int row = 0; row < side.rowCount(); ++row) {
            const float degree = degreeOf(side, row);
            adjacency.add(adjacency.rowCount(), 1 / degree);
            for (int entry = side.offsets[row]; entry < side.offsets[row + 1]; ++entry) {
                adjacency.add(firstNeighbour + side.columns[entry], side.values[entry] / degree);
            }
            adjacency.endRow();
        }
    };
    addRows(links, patients);
    addRows(links.transposed(), 0);
    return adjacency;
}

at::Tensor firstLayer(const Weights& weights, const Patients& patients, const Dropout& rates) {
    const at::Tensor embedded = SparseMatrix(patients.inputs, weights.device()).times(weights["input"]);
    return dropout(embedded, rates.input, rates.noise) + weights.linear("traits", patients.traits);
}

/// All layers side by side. `mix(layer, shares, Z)` gives S.
template <typename Mix>
at::Tensor joinedLayers(const Weights& weights, const at::Tensor& first, const Dropout& rates, const Mix& mix) {
    const std::vector<at::Tensor> hopShares = hopSharesOf(weights).unbind();
    std::vector<at::Tensor> layers{first};
    for (std::int64_t layer = 0; layer < std::ssize(hopShares); ++layer) {
        const Mixture mixture{mix(layer, hopShares[layer], layers.back())};
        layers.push_back(nextStates(weights, layer, layers.back(), mixture, rates.layer, rates.noise));
    }
    return at::cat(layers, 1);
}

} // namespace

Weights initialWeights(const Shape& shape, Noise& noise) {
    Weights weights;
    weights.addParameter("input", noise.normal({shape.inputs, shape.width}, initialDeviation));
    weights.addParameter("disease", noise.normal({shape.diseases, shape.width}, initialDeviation));
    weights.addLinear("traits", shape.traits, shape.width, noise, 0.3);
    addLayers(weights, shape.layers, shape.hops, shape.width, shape.width, noise);
    weights.addParameter("scale.bias", at::full({shape.layers + 1}, shape.initialLogScale, noise.device()));
    weights.addParameter("output.bias", at::zeros({shape.outputs}, noise.device()));
    if (shape.readout > 0) {
        const int joined = (shape.layers + 1) * shape.width;
        weights.addLinear("readout.in", joined, shape.readout, noise);
        weights.addLinear("readout.out", shape.readout, joined, noise, 0.1);
    }
    return weights;
}

Propagation propagate(const Weights& weights, const Patients& patients, const Dropout& dropout) {
    const std::int64_t count = patients.links.rowCount();
    const SparseMatrix adjacency(normalisedAdjacency(patients.links), weights.device());
    Propagation result;
    const at::Tensor joined =
        joinedLayers(weights, at::cat({firstLayer(weights, patients, dropout), weights["disease"]}), dropout,
                     [&](std::int64_t, const at::Tensor& shares, const at::Tensor& states) {
                         return adjacency.powerSeries(states, shares, result.diseaseHops);
                     });
    for (at::Tensor& hop : result.diseaseHops) {
        hop = hop.slice(0, count);
    }
    const auto sides = joined.split_with_sizes({count, joined.size(0) - count});
    result.patients = sides[0];
    result.diseases = sides[1];
    return result;
}

at::Tensor embedNewPatients(const Weights& weights, const Patients& patients, const at::Tensor& diseaseHops) {
    std::vector<float> degrees(patients.links.rowCount());
    for (int row = 0; row < patients.links.rowCount(); ++row) {
        degrees[row] = degreeOf(patients.links, row);
    }
    const at::Tensor degree = tensorOf(degrees, weights.device()).unsqueeze(1);
    const at::Tensor fromDiseases = SparseMatrix(patients.links, weights.device()).times(diseaseHops);
    const auto mix = [&](std::int64_t layer, const at::Tensor& shares, at::Tensor reached) {
        const std::int64_t width = reached.size(1);
        at::Tensor mixed;
        for (std::int64_t i = 0; i < shares.size(0); ++i) {
            reached = (reached + fromDiseases.narrow(1, (layer * shares.size(0) + i) * width, width)) / degree;
            mixed = i == 0 ? reached * shares[i] : at::addcmul(mixed, reached, shares[i]);
        }
        return mixed;
    };
    return joinedLayers(weights, firstLayer(weights, patients, {}), {}, mix);
}

at::Tensor scores(const Weights& weights, const at::Tensor& patients, const at::Tensor& outputs, const Dropout& rates) {
    at::Tensor joined = patients;
    if (weights.has("readout.in.weight")) {
        const at::Tensor hidden = at::relu(weights.linear("readout.in", patients));
        joined = patients + weights.linear("readout.out", dropout(hidden, rates.readout, rates.noise));
    }
    // Layers after the first have unit length, so each gets a learned scale.
    const at::Tensor& logScale = weights["scale.bias"];
    const at::Tensor scale = logScale.exp().unsqueeze(1).expand({-1, patients.size(1) / logScale.size(0)}).flatten();
    return at::linear(joined, outputs * scale, weights["output.bias"]);
}

} // namespace prodrome::cldd
