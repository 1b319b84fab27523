#include "papers/centralities.h"

#include <algorithm>
#include <cmath>
#include <igraph.h>
#include <memory>
#include <stdexcept>

namespace prodrome::papers {
namespace {

/// igraph would otherwise abort on an error, and print a warning for each network that is in several parts.
class QuietIgraph {
public:
    QuietIgraph() = default;
    QuietIgraph(const QuietIgraph&) = delete;
    QuietIgraph& operator=(const QuietIgraph&) = delete;
    ~QuietIgraph() {
        igraph_set_error_handler(m_onError);
        igraph_set_warning_handler(m_onWarning);
    }

private:
    igraph_error_handler_t* m_onError = igraph_set_error_handler(igraph_error_handler_ignore);
    igraph_warning_handler_t* m_onWarning = igraph_set_warning_handler(igraph_warning_handler_ignore);
};

void check(igraph_error_t status) {
    if (status != IGRAPH_SUCCESS) {
        throw std::runtime_error(std::string("the centralities cannot be computed: ") + igraph_strerror(status));
    }
}

} // namespace

Design centralitiesOf(std::span<const float> adjacency, int nodes) {
    std::vector<igraph_int_t> ends;
    std::vector<igraph_real_t> strengths;
    std::vector<igraph_real_t> lengths;
    for (igraph_int_t from = 0; from < nodes; ++from) {
        for (igraph_int_t to = 0; to < from; ++to) {
            if (const double weight = adjacency[from * nodes + to]; weight > 0) {
                ends.insert(ends.end(), {from, to});
                strengths.push_back(weight);
                lengths.push_back(1 / weight);
            }
        }
    }
    if (ends.empty()) {
        return Design(nodes, std::vector<float>(5));
    }
    const igraph_vector_int_t endsView = igraph_vector_int_view(ends.data(), std::ssize(ends));
    const igraph_vector_t strengthsView = igraph_vector_view(strengths.data(), std::ssize(strengths));
    const igraph_vector_t lengthsView = igraph_vector_view(lengths.data(), std::ssize(lengths));
    const bool isWeighted = std::ranges::max(strengths) > 1;

    const QuietIgraph quiet;
    // The eigenvector is found from a random start.
    check(igraph_rng_seed(igraph_rng_default(), 1));
    igraph_t graph;
    check(igraph_create(&graph, &endsView, nodes, IGRAPH_UNDIRECTED));
    const std::unique_ptr<igraph_t, decltype(&igraph_destroy)> graphOwner(&graph, igraph_destroy);
    igraph_vector_t values;
    check(igraph_vector_init(&values, 0));
    const std::unique_ptr<igraph_vector_t, decltype(&igraph_vector_destroy)> valuesOwner(&values,
                                                                                         igraph_vector_destroy);

    Design design(nodes);
    const auto addColumn = [&](igraph_error_t status) {
        check(status);
        for (int node = 0; node < nodes; ++node) {
            const igraph_real_t value = igraph_vector_get(&values, node);
            design[node].push_back(std::isnan(value) ? 0 : static_cast<float>(value));
        }
    };
    const igraph_vs_t all = igraph_vss_all();
    addColumn(igraph_strength(&graph, &values, all, IGRAPH_ALL, IGRAPH_NO_LOOPS, nullptr));
    addColumn(igraph_eigenvector_centrality(&graph, &values, nullptr, IGRAPH_ALL, &strengthsView, nullptr));
    // Closeness counts only the nodes within reach, so a pair on its own would be the most central of all.
    igraph_vector_int_t reachable;
    check(igraph_vector_int_init(&reachable, 0));
    const std::unique_ptr<igraph_vector_int_t, decltype(&igraph_vector_int_destroy)> reachableOwner(
        &reachable, igraph_vector_int_destroy);
    addColumn(igraph_closeness(&graph, &values, &reachable, nullptr, all, IGRAPH_ALL, nullptr, true));
    for (int node = 0; node < nodes; ++node) {
        design[node].back() *=
            static_cast<float>(igraph_vector_int_get(&reachable, node)) / static_cast<float>(nodes - 1);
    }
    addColumn(igraph_betweenness(&graph, isWeighted ? &lengthsView : nullptr, &values, all, false, false));
    addColumn(igraph_transitivity_barrat(&graph, &values, all, &strengthsView, IGRAPH_TRANSITIVITY_ZERO));
    return design;
}

} // namespace prodrome::papers
