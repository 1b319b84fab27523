// CLDD exactly as published: a vector for each patient, and every step on the whole, symmetrically normalised graph.
#pragma once

#include "models/networks/cldd.h"

namespace prodrome::cldd::published {

struct Shape {
    /// Of a patient's learned vector and of each layer. A disease's vector also covers the fixed columns.
    int width = 64;
    int layers = 3;
    int hops = 3;
};

/// For each sample, a patient, a disease that they have and one that they have not.
struct Triples {
    std::vector<int> patients;
    std::vector<int> had;
    std::vector<int> notHad;
};

/// Each node's layers, side by side. A score is the inner product of a patient's and a disease's row.
struct Embeddings {
    at::Tensor patients;
    at::Tensor diseases;
};

class Network {
public:
    /// `links` has a row for each patient, with each of their diseases once; its values are not read. `fixed` has
    /// each patient's demographic columns, of which there may be none.
    Network(const SparseRows& links, const at::Tensor& fixed, const Shape& shape, Noise& noise);

    [[nodiscard]] Embeddings embed(const std::vector<int>& patients, const Dropout& dropout = {}) const;
    /// The mean of -ln sigmoid(score of the disease had - score of the other).
    [[nodiscard]] at::Tensor loss(const Triples& triples, const Dropout& dropout = {}) const;

    /// The row of the weights' "patient" tensor that belongs to each patient.
    [[nodiscard]] const std::vector<int>& rows() const;

    Weights weights;

    struct Graph;

private:
    std::shared_ptr<const Graph> m_graph;
};

} // namespace prodrome::cldd::published
