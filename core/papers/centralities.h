// The five network features of Lu and Uddin, from igraph.
#pragma once

#include "papers/evaluation.h"

namespace prodrome::papers {

/// For each node its degree, eigenvector, closeness and betweenness centrality, and its clustering coefficient.
/// `adjacency` is symmetric, nodes x nodes. Degree and closeness ignore the weights; for betweenness an edge's length
/// is 1 / weight. What is undefined, as for a node without an edge, is 0.
[[nodiscard]] Design centralitiesOf(std::span<const float> adjacency, int nodes);

} // namespace prodrome::papers
