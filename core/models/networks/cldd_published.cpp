// The hops are computed exactly, but without walking the links for each. With P the patients' states, Q the diseases',
// δ = 1 / (degree + 1) for patients and ε likewise for diseases, Â has the blocks δ, B, Bᵀ and ε, so after i hops
//     P_i = δ^i P + sum over j < i of δ^(i-1-j) B Q_j
//     Q_i = ε Q_(i-1) + Bᵀ δ^(i-1) P + sum over j < i-1 of (Bᵀ δ^(i-2-j) B) Q_j
// The matrices in brackets are diseases x diseases and constant. Patients of one degree share their δ, so the links are
// gathered into cells, one for each degree and disease: one pass from the patients to the cells serves every power of
// δ, and one pass back serves every hop. Patients are kept in order of degree, so both passes stay in the cache.
#include "models/networks/cldd_published.h"

#include "models/networks/cldd_layer.h"

#include <numeric>
#include <span>
#include <torch/csrc/autograd/custom_function.h>

namespace prodrome::cldd::published {
namespace {

constexpr double initialDeviation = 0.01;

int degreeOf(const SparseRows& links, int row) {
    return links.offsets[row + 1] - links.offsets[row];
}

std::span<const int> columnsIn(const SparseRows& rows, int row) {
    return std::span(rows.columns).subspan(rows.offsets[row], degreeOf(rows, row));
}

struct Cell {
    int disease;
    float delta;
};

/// Bᵀ δ^power B. `members` has each cell's patients, and `ofPatients` each patient's cells.
SparseRows throughPatients(const SparseRows& cellsOfDiseases, const SparseRows& members, const SparseRows& ofPatients,
                           std::span<const Cell> cells, std::span<const float> epsilon, int power) {
    SparseRows product{.columnCount = cellsOfDiseases.rowCount()};
    std::vector<double> sums(epsilon.size());
    for (int disease = 0; disease < product.columnCount; ++disease) {
        for (const int cell : columnsIn(cellsOfDiseases, disease)) {
            const double weight = std::pow(cells[cell].delta, power + 1);
            for (const int patient : columnsIn(members, cell)) {
                for (const int other : columnsIn(ofPatients, patient)) {
                    sums[cells[other].disease] += weight;
                }
            }
        }
        for (int other = 0; other < product.columnCount; ++other) {
            if (const double sum = std::exchange(sums[other], 0); sum > 0) {
                product.add(other, static_cast<float>(sum) * std::sqrt(epsilon[disease] * epsilon[other]));
            }
        }
        product.endRow();
    }
    return product;
}

/// Gives the matrix again, and some of its rows. The gradient of the rows is added to that of the matrix in place,
/// where `index_select` would make another matrix of all the patients.
struct WithRows : torch::autograd::Function<WithRows> {
    using Tensors = torch::autograd::variable_list;

    static Tensors forward(torch::autograd::AutogradContext* context, const at::Tensor& all, const at::Tensor& rows) {
        context->save_for_backward({rows});
        return {all.detach(), all.index_select(0, rows)};
    }

    static Tensors backward(torch::autograd::AutogradContext* context, const Tensors& gradients) {
        return {gradients[0].index_add_(0, context->get_saved_variables()[0], gradients[1]), {}};
    }
};

} // namespace

struct Network::Graph {
    std::vector<int> rowOf;
    /// Patients x cells, in the order of the rows.
    SparseRows cellsOfPatients;
    std::optional<SparseMatrix> toPatients;
    std::optional<SparseMatrix> toCells;
    /// (Hops x diseases) x cells: block m takes the cells' sums to Bᵀ δ^m P.
    std::optional<SparseMatrix> toDiseases;
    std::optional<SparseMatrix> fromDiseases;
    /// Bᵀ δ^m B for each m.
    std::vector<SparseMatrix> betweenDiseases;
    /// Patients x hops: δ, δ², ...
    at::Tensor deltaPowers;
    at::Tensor epsilon;
    at::Tensor fixed;
    at::Tensor fixedInCells;

    Graph(const SparseRows& links, const at::Tensor& fixedColumns, int hops, at::Device device)
        : rowOf(links.rowCount()) {
        std::vector<int> order(links.rowCount());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int patient) { return degreeOf(links, patient); });
        fixed = fixedColumns.to(device).index_select(0, tensorOf(order, device));

        std::vector<Cell> cells;
        std::vector<int> latestCell(links.columnCount, -1);
        std::vector<float> deltas;
        std::vector<float> epsilons(links.columnCount, 1);
        for (const int patient : order) {
            rowOf[patient] = cellsOfPatients.rowCount();
            const float delta = deltas.emplace_back(1.0F / static_cast<float>(degreeOf(links, patient) + 1));
            for (const int disease : columnsIn(links, patient)) {
                int& cell = latestCell[disease];
                if (cell < 0 || cells[cell].delta != delta) {
                    cell = cellsOfPatients.columnCount++;
                    cells.push_back({disease, delta});
                }
                cellsOfPatients.add(cell, 1);
                ++epsilons[disease];
            }
            cellsOfPatients.endRow();
        }
        std::ranges::transform(epsilons, epsilons.begin(), [](float degree) { return 1 / degree; });
        epsilon = tensorOf(epsilons, device).unsqueeze(1);
        deltaPowers = tensorOf(deltas, device).unsqueeze(1).pow(at::arange(1, hops + 1, device));

        SparseRows ofCells{.columnCount = hops * links.columnCount};
        for (const auto [disease, delta] : cells) {
            for (int power = 0; power < hops; ++power) {
                ofCells.add(power * links.columnCount + disease,
                            std::sqrt(delta * epsilons[disease]) * static_cast<float>(std::pow(delta, power)));
            }
            ofCells.endRow();
        }
        toPatients.emplace(cellsOfPatients, device);
        toCells = toPatients->transposed();
        fixedInCells = fixed.size(1) > 0 ? toCells->times(fixed) : fixed.new_empty({std::ssize(cells), 0});
        fromDiseases.emplace(ofCells, device);
        toDiseases = fromDiseases->transposed();

        SparseRows cellsOfDiseases = ofCells.transposed();
        cellsOfDiseases.offsets.resize(links.columnCount + 1);
        const SparseRows members = cellsOfPatients.transposed();
        for (int power = 0; power + 1 < hops; ++power) {
            betweenDiseases.emplace_back(
                throughPatients(cellsOfDiseases, members, cellsOfPatients, cells, epsilons, power), device);
        }
    }

    /// Hops + 1 matrices: Q_0, Q_1, ...
    [[nodiscard]] std::vector<at::Tensor> diseaseHops(const at::Tensor& diseases, const at::Tensor& inCells) const {
        const auto fromPatients = toDiseases->times(inCells).split(epsilon.size(0));
        std::vector<at::Tensor> hops{diseases};
        for (std::size_t i = 1; i <= fromPatients.size(); ++i) {
            at::Tensor reached = at::addcmul(fromPatients[i - 1], epsilon, hops.back());
            for (std::size_t j = 0; j + 1 < i; ++j) {
                reached = reached + betweenDiseases[i - 2 - j].times(hops[j]);
            }
            hops.push_back(reached);
        }
        return hops;
    }

    /// What a patient receives for each of their cells: block m of the stack is weighed by δ^m on its way there.
    [[nodiscard]] at::Tensor messages(const at::Tensor& stackedHops, const at::Tensor& shares) const {
        std::vector<at::Tensor> stack;
        for (std::int64_t power = 0; power < shares.size(0); ++power) {
            stack.push_back(at::tensordot(shares.slice(0, power), stackedHops.slice(0, 0, -1 - power), 0, 0));
        }
        return fromDiseases->times(at::cat(stack));
    }

    [[nodiscard]] SparseMatrix toSome(const std::vector<int>& rows) const {
        SparseRows some{.columnCount = cellsOfPatients.columnCount};
        for (const int row : rows) {
            for (const int cell : columnsIn(cellsOfPatients, row)) {
                some.add(cell, 1);
            }
            some.endRow();
        }
        return {std::move(some), epsilon.device()};
    }
};

Network::Network(const SparseRows& links, const at::Tensor& fixed, const Shape& shape, Noise& noise)
    : m_graph(std::make_shared<Graph>(links, fixed, shape.hops, noise.device())) {
    const std::int64_t firstWidth = shape.width + fixed.size(1);
    weights.addParameter("patient", noise.normal({links.rowCount(), shape.width}, initialDeviation));
    weights.addParameter("disease", noise.normal({links.columnCount, firstWidth}, initialDeviation));
    addLayers(weights, shape.layers, shape.hops, firstWidth, shape.width, noise);
}

const std::vector<int>& Network::rows() const {
    return m_graph->rowOf;
}

Embeddings Network::embed(const std::vector<int>& patients, const Dropout& dropout) const {
    const Graph& graph = *m_graph;
    std::vector<int> rows(patients.size());
    std::ranges::transform(patients, rows.begin(), [&](int patient) { return graph.rowOf.at(patient); });
    const at::Tensor wanted = tensorOf(rows, weights.device()).to(at::kLong);

    Embeddings states{at::cat({weights["patient"], graph.fixed}, 1), weights["disease"]};
    std::vector<at::Tensor> ofPatients;
    std::vector<at::Tensor> ofDiseases{states.diseases};
    const at::Tensor hopShares = hopSharesOf(weights);
    for (std::int64_t layer = 0; layer < hopShares.size(0); ++layer) {
        const auto next = [&](const at::Tensor& previous, const Mixture& mixture) {
            return nextStates(weights, layer, previous, mixture, dropout.layer, dropout.noise);
        };
        const auto allAndWanted = WithRows::apply(states.patients, wanted);
        states.patients = allAndWanted[0];
        ofPatients.push_back(allAndWanted[1]);
        const at::Tensor shares = hopShares[layer];
        const at::Tensor inCells = layer == 0
                                       ? at::cat({graph.toCells->times(weights["patient"]), graph.fixedInCells}, 1)
                                       : graph.toCells->times(states.patients);
        const at::Tensor hops = at::stack(graph.diseaseHops(states.diseases, inCells));
        const at::Tensor messages = graph.messages(hops, shares);
        if (layer + 1 < hopShares.size(0)) {
            states.patients =
                next(states.patients, {graph.toPatients->times(messages), graph.deltaPowers.mv(shares).unsqueeze(1)});
        } else {
            // Nothing reads the last layer of the other patients.
            const at::Tensor own = graph.deltaPowers.index_select(0, wanted).mv(shares).unsqueeze(1);
            ofPatients.push_back(next(ofPatients.back(), {graph.toSome(rows).times(messages), own}));
        }
        states.diseases = next(states.diseases, {at::tensordot(shares, hops.slice(0, 1), 0, 0)});
        ofDiseases.push_back(states.diseases);
    }
    return {at::cat(ofPatients, 1), at::cat(ofDiseases, 1)};
}

at::Tensor Network::loss(const Triples& triples, const Dropout& dropout) const {
    const Embeddings joined = embed(triples.patients, dropout);
    const auto rowsOf = [&](const std::vector<int>& diseases) {
        return joined.diseases.index_select(0, tensorOf(diseases, weights.device()));
    };
    return at::softplus((joined.patients * (rowsOf(triples.notHad) - rowsOf(triples.had))).sum(1)).mean();
}

} // namespace prodrome::cldd::published
