// CLDD (Zhao et al.): propagation on the patient-disease graph, in a form that can score patients it has not seen.
//
// With Â the row-normalised A + I, layer l (cldd_layer.h) reads the mixture
//     S = sum over i = 1..K of softmax(alpha_l)_i Â^i Z
#pragma once

#include "models/networks/sparse_matrix.h"
#include "models/networks/weights.h"

namespace prodrome::cldd {

struct Shape {
    int diseases = 0;
    /// The columns of `Patients::inputs` and `Patients::traits`.
    int inputs = 0;
    int traits = 0;
    int outputs = 0;
    int width = 64;
    int layers = 3;
    int hops = 3;
    /// The width of a residual layer between a patient's joined layers and the scores; 0 for none.
    int readout = 0;
    /// Of the weight of each layer in the scores.
    double initialLogScale = 0;
};

struct Patients {
    /// A: one row a patient, one column a disease.
    SparseRows links;
    /// Layer 0 of a patient is `inputs` times learned embeddings, plus a linear map of `traits`.
    SparseRows inputs;
    at::Tensor traits;
};

struct Dropout {
    Noise* noise = nullptr;
    double input = 0;
    double layer = 0;
    double readout = 0;
};

/// The result of propagating on one graph.
struct Propagation {
    /// Each node's layers, side by side.
    at::Tensor patients;
    at::Tensor diseases;
    /// The disease rows of Â^i Z for i = 0..K-1, layer by layer: all that a new patient needs from the graph.
    std::vector<at::Tensor> diseaseHops;
};

[[nodiscard]] Weights initialWeights(const Shape& shape, Noise& noise);

/// Propagates on the graph of these patients alone.
[[nodiscard]] Propagation propagate(const Weights& weights, const Patients& patients, const Dropout& dropout = {});

/// The joined layers of patients outside the graph, from `Propagation::diseaseHops` side by side.
[[nodiscard]] at::Tensor embedNewPatients(const Weights& weights, const Patients& patients,
                                          const at::Tensor& diseaseHops);

/// Patients x outputs: the inner product of joined layers, plus a bias for each output.
[[nodiscard]] at::Tensor scores(const Weights& weights, const at::Tensor& patients, const at::Tensor& outputs,
                                const Dropout& dropout = {});

} // namespace prodrome::cldd
