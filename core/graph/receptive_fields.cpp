#include "graph/receptive_fields.h"

#include <algorithm>
#include <numeric>

namespace prodrome {
namespace {

struct RankedVertex {
    int degree = 0;
    int visits = 0;
    int rank = 0;
    /// Neighbour and edge weight.
    std::vector<std::pair<int, int>> neighbours;
};

std::uint16_t narrowed(int count) {
    return static_cast<std::uint16_t>(std::min(count, 0xFFFF));
}

ReceptiveField fieldAround(int root, const VisitGraph& graph, const std::vector<RankedVertex>& vertices) {
    // Whole breadth-first shells, each in rank order, until there are enough.
    std::vector<std::uint8_t> shell(vertices.size(), 0);
    std::vector<int> members{root};
    shell[root] = 1;
    for (std::size_t begin = 0; begin < members.size() && members.size() < fieldSize;) {
        const std::size_t end = members.size();
        for (; begin < end; ++begin) {
            const int inner = members[begin];
            for (const auto& [neighbour, weight] : vertices[inner].neighbours) {
                if (shell[neighbour] == 0) {
                    shell[neighbour] = static_cast<std::uint8_t>(shell[inner] + 1);
                    members.push_back(neighbour);
                }
            }
        }
        const auto kept = members.begin() + std::min<std::ptrdiff_t>(std::ssize(members), fieldSize);
        std::ranges::partial_sort(members.begin() + static_cast<std::ptrdiff_t>(end), kept, members.end(), {},
                                  [&](int vertex) { return vertices[vertex].rank; });
    }

    ReceptiveField field;
    const auto& rootEdges = vertices[root].neighbours;
    for (std::size_t place = 0; place < std::min(members.size(), field.size()); ++place) {
        const int vertex = members[place];
        const auto edge = std::ranges::find(rootEdges, vertex, &std::pair<int, int>::first);
        const int weight = vertex == root ? vertices[root].degree : edge != rootEdges.end() ? edge->second : 0;
        field[place] = {graph.vertices[vertex].category, shell[vertex], narrowed(vertices[vertex].visits),
                        narrowed(weight)};
    }
    return field;
}

} // namespace

std::vector<ReceptiveField> receptiveFieldsOf(const VisitGraph& graph) {
    std::vector<RankedVertex> vertices(graph.vertices.size());
    for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
        const auto& visits = graph.vertices[vertex].visits;
        vertices[vertex].visits = static_cast<int>(visits.size()) - (visits.front() == Diagnosis::noVisit ? 1 : 0);
    }
    for (RankedVertex& vertex : vertices) {
        vertex.neighbours.reserve(4 * graph.edges.size() / vertices.size());
    }
    for (const VisitGraph::Edge& edge : graph.edges) {
        const int weight = static_cast<int>(edge.visits.size());
        for (const auto& [from, to] : {std::pair(edge.from, edge.to), std::pair(edge.to, edge.from)}) {
            vertices[from].degree += weight;
            vertices[from].neighbours.emplace_back(to, weight);
        }
    }

    std::vector<int> order(vertices.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int vertex) {
        return std::tuple(-vertices[vertex].degree, -vertices[vertex].visits, graph.vertices[vertex].category);
    });
    for (int rank = 0; rank < std::ssize(order); ++rank) {
        vertices[order[rank]].rank = rank;
    }

    order.resize(std::min<std::size_t>(order.size(), rootCount));
    std::vector<ReceptiveField> fields;
    fields.reserve(order.size());
    for (const int root : order) {
        fields.push_back(fieldAround(root, graph, vertices));
    }
    return fields;
}

} // namespace prodrome
