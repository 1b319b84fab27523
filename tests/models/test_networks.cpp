// The networks against their equations, written out with dense matrices.
#include "models/networks/cldd_layer.h"
#include "models/networks/cldd_published.h"
#include "models/networks/gcnn.h"
#include "models/networks/patient_network.h"

#include <QTest>

using namespace prodrome;

namespace {

SparseRows rowsOf(const at::Tensor& dense) {
    SparseRows rows{.columnCount = static_cast<int>(dense.size(1))};
    for (int row = 0; row < dense.size(0); ++row) {
        for (int column = 0; column < dense.size(1); ++column) {
            if (const auto value = dense[row][column].item<float>(); value != 0) {
                rows.add(column, value);
            }
        }
        rows.endRow();
    }
    return rows;
}

at::Tensor sparseNormal(Noise& noise, at::IntArrayRef shape) {
    return noise.normal(shape, 1).abs() * (noise.normal(shape, 1) > 0.4);
}

/// Biases and outputs start at zero, which would hide a fault in their use.
void randomise(Weights& weights, Noise& noise, double deviation) {
    for (auto& [name, tensor] : weights.tensors) {
        if (tensor.requires_grad()) {
            tensor = (tensor.detach() + noise.normal(tensor.sizes(), deviation)).set_requires_grad(true);
        }
    }
}

bool close(const at::Tensor& a, const at::Tensor& b) {
    return a.sizes() == b.sizes() && a.abs().max().item<float>() > 1e-3F && at::allclose(a, b, 1e-3, 1e-4);
}

/// The joined layers of all nodes, for a matrix Â and a first layer.
at::Tensor referenceCldd(const Weights& weights, const at::Tensor& normalised, at::Tensor z) {
    at::Tensor joined = z;
    for (int layer = 0; layer < weights["hops"].size(0); ++layer) {
        const std::int64_t width = z.size(1);
        const at::Tensor alpha = weights["hops"][layer].exp() / weights["hops"][layer].exp().sum();
        at::Tensor s = at::zeros_like(z);
        for (int i = 1; i <= alpha.size(0); ++i) {
            s = s + alpha[i - 1] * normalised.matrix_power(i).mm(z);
        }
        const std::string name = "layer" + std::to_string(layer);
        const at::Tensor w = weights[name + ".weight"].t();
        const at::Tensor x = s.mm(w.slice(0, 0, width)) + (z * s).mm(w.slice(0, width)) + weights[name + ".bias"];
        z = at::where(x > 0, x, 0.2 * x);
        z = z / z.norm(2, 1, true);
        joined = at::cat({joined, z}, 1);
    }
    return joined;
}

/// A + I for the nodes in the order patients, diseases.
at::Tensor withLoops(const at::Tensor& links) {
    const std::int64_t patients = links.size(0);
    const at::Tensor matrix = at::eye(patients + links.size(1));
    matrix.slice(0, 0, patients).slice(1, patients) = links;
    matrix.slice(0, patients).slice(1, 0, patients) = links.t();
    return matrix;
}

/// Whether both losses give each parameter the same gradient.
bool sameGradients(const Weights& weights, const at::Tensor& loss, const at::Tensor& expectedLoss) {
    const auto gradientsOf = [&](const at::Tensor& value) {
        value.backward();
        std::vector<at::Tensor> gradients;
        for (const auto& [name, tensor] : weights.tensors) {
            gradients.push_back(std::exchange(tensor.mutable_grad(), {}).to_dense().flatten());
        }
        return at::cat(gradients);
    };
    const at::Tensor expected = gradientsOf(expectedLoss);
    const at::Tensor largest = expected.abs().max();
    return close(gradientsOf(loss) / largest, expected / largest);
}

} // namespace

class TestNetworks : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void sparseGradientMatchesFiniteDifferences() {
        Noise noise(1, at::kCPU);
        const at::Tensor matrix = sparseNormal(noise, {9, 6});
        matrix[4].zero_();
        const SparseMatrix sparse(rowsOf(matrix), at::kCPU);
        const at::Tensor dense = noise.normal({6, 4}, 1).set_requires_grad(true);
        const at::Tensor mix = noise.normal({9, 4}, 1);
        const auto loss = [&](const at::Tensor& input) { return (sparse.times(input).sin() * mix).sum(); };
        QVERIFY(close(sparse.times(dense), matrix.mm(dense)));

        loss(dense).backward();
        constexpr float step = 1e-2F;
        for (int index = 0; index < dense.numel(); ++index) {
            const at::Tensor nudge = at::zeros({6, 4});
            nudge.view(-1)[index] = step;
            const float numerical = (loss(dense + nudge) - loss(dense - nudge)).item<float>() / (2 * step);
            QCOMPARE_LT(std::abs(numerical - dense.grad().view(-1)[index].item<float>()), 3e-3F);
        }
    }

    void clddMatchesItsEquations() {
        constexpr int patients = 7;
        constexpr int diseases = 5;
        Noise noise(2, at::kCPU);
        Weights weights = cldd::initialWeights(
            {.diseases = diseases, .inputs = diseases, .traits = 2, .outputs = diseases, .width = 6}, noise);
        randomise(weights, noise, 0.5);
        const at::Tensor links = sparseNormal(noise, {patients, diseases});
        const at::Tensor inputs = links / (links.sum(1, true) + 1).sqrt();
        const cldd::Patients graph{rowsOf(links), rowsOf(inputs), noise.normal({patients, 2}, 1)};

        const at::Tensor matrix = withLoops(links);
        const at::Tensor first =
            inputs.mm(weights["input"]) + graph.traits.mm(weights["traits.weight"].t()) + weights["traits.bias"];
        const at::Tensor expected =
            referenceCldd(weights, matrix / matrix.sum(1, true), at::cat({first, weights["disease"]}));
        const cldd::Propagation result = cldd::propagate(weights, graph);
        QVERIFY(close(at::cat({result.patients, result.diseases}), expected));

        const at::Tensor scale = weights["scale.bias"].exp().repeat_interleave(6);
        const at::Tensor expectedScores =
            (expected.slice(0, 0, patients) * scale).mm(expected.slice(0, patients).t()) + weights["output.bias"];
        const at::Tensor scores = cldd::scores(weights, result.patients, result.diseases);
        QVERIFY(close(scores, expectedScores));

        QVERIFY(sameGradients(weights, scores.sin().sum(), expectedScores.sin().sum()));

        // The frozen disease side gives back exactly the patients that it was made from.
        QVERIFY(close(cldd::embedNewPatients(weights, graph, at::cat(result.diseaseHops, 1)), result.patients));
    }

    void publishedClddMatchesItsEquations_data() {
        QTest::addColumn<int>("layers");
        QTest::addColumn<int>("hops");
        QTest::addColumn<int>("fixedColumns");
        QTest::newRow("as published") << 3 << 3 << 2;
        QTest::newRow("the smallest") << 1 << 1 << 0;
        QTest::newRow("more hops") << 2 << 5 << 1;
    }

    void publishedClddMatchesItsEquations() {
        QFETCH(const int, layers);
        QFETCH(const int, hops);
        QFETCH(const int, fixedColumns);
        constexpr int patients = 30;
        Noise noise(6, at::kCPU);
        const at::Tensor links = (noise.normal({patients, 7}, 1) > 0.3).to(at::kFloat);
        links[3].zero_();
        links.select(1, 6).zero_();
        const at::Tensor fixed = noise.normal({patients, fixedColumns}, 1);
        cldd::published::Network network(rowsOf(links), fixed, {5, layers, hops}, noise);
        Weights& weights = network.weights;
        randomise(weights, noise, 0.5);

        const at::Tensor scale = withLoops(links).sum(1).rsqrt().diag();
        const at::Tensor learned = weights["patient"].index_select(0, tensorOf(network.rows(), at::kCPU));
        const at::Tensor z = referenceCldd(weights, scale.mm(withLoops(links)).mm(scale),
                                           at::cat({at::cat({learned, fixed}, 1), weights["disease"]}));
        const cldd::published::Triples triples{{3, 17, 17, 29}, {0, 1, 2, 3}, {6, 5, 4, 0}};
        const at::Tensor ofPatients = z.index_select(0, tensorOf(triples.patients, at::kCPU));
        const cldd::published::Embeddings embedded = network.embed(triples.patients);
        QVERIFY(close(embedded.patients, ofPatients) && close(embedded.diseases, z.slice(0, patients)));

        const at::Tensor scores = ofPatients.mm(z.slice(0, patients).t());
        const auto scoreOf = [&](const std::vector<int>& diseases) {
            return scores.index_select(1, tensorOf(diseases, at::kCPU)).diagonal();
        };
        const at::Tensor loss = -(scoreOf(triples.had) - scoreOf(triples.notHad)).sigmoid().log().mean();
        QVERIFY(sameGradients(weights, network.loss(triples), loss));
    }

    void layerInBlocksHasTheGradientOfItsDropout() {
        constexpr int rows = 9001;
        Noise noise(7, at::kCPU);
        Weights weights;
        cldd::addLayers(weights, 1, 1, 16, 12, noise);
        weights.tensors.erase("hops");
        for (const auto& [name, width] : {std::pair("z", 16), std::pair("received", 16), std::pair("own", 1)}) {
            weights.addParameter(name, noise.normal({rows, width}, 1));
        }
        const at::Tensor& z = weights["z"];
        const at::Tensor next = cldd::nextStates(weights, 0, z, {weights["received"], weights["own"]}, 0.1, &noise);
        const at::Tensor kept = (next != 0).to(at::kFloat);
        QCOMPARE_LT(std::abs(kept.mean().item<float>() - 0.9F), 0.01F);

        const at::Tensor s = weights["received"] + weights["own"] * z;
        const at::Tensor u = at::leaky_relu(weights.linear("layer0", at::cat({s, z * s}, 1)), 0.2) * kept;
        const at::Tensor expected = u / u.norm(2, 1, true);
        QVERIFY(close(next, expected));
        const at::Tensor mix = noise.normal(next.sizes(), 1);
        QVERIFY(sameGradients(weights, (next * mix).sum(), (expected * mix).sum()));
    }

    void gcnnIsThePapersStackOfConvolutions() {
        Noise noise(3, at::kCPU);
        Weights weights;
        gcnn::addWeights(weights, gcnn::Architecture::Stroke, {15, 5, 2}, noise.normal({8, 3}, 1), noise);
        randomise(weights, noise, 0.03);
        const at::Tensor vertices = sparseNormal(noise, {2 * 75, 8});
        const gcnn::Graphs graphs{rowsOf(vertices), noise.normal({2, 15, 5, 2}, 1)};

        const auto convolve = [&](int layer, const at::Tensor& input, int kernel, int stride, int padding) {
            const std::string name = "gcnn.layer" + std::to_string(layer);
            const at::Tensor filters = weights[name + ".weight"].unflatten(1, {kernel, -1}).transpose(1, 2);
            return at::relu(at::conv1d(input, filters, weights[name + ".bias"], stride, padding));
        };
        const auto pool = [](const at::Tensor& input) { return at::max_pool1d(input, 2, 2, 0, 1, /*ceil_mode=*/true); };
        at::Tensor x =
            at::cat({vertices.mm(weights["gcnn.embedding"]).view({2, 75, 3}), graphs.attributes.flatten(1, 2)}, 2);
        x = convolve(1, convolve(0, x.transpose(1, 2), 5, 5, 0), 3, 1, 1);
        x = convolve(4, pool(convolve(3, pool(convolve(2, pool(x), 3, 1, 1)), 3, 1, 1)), 3, 1, 1);
        x = weights.linear("gcnn.layer5", x.transpose(1, 2).flatten(1)).relu();
        x = weights.linear("gcnn.output", weights.linear("gcnn.layer6", x).relu());
        QVERIFY(close(gcnn::logOdds(weights, gcnn::Architecture::Stroke, graphs), x.squeeze(1)));
    }

    void patientNetworksMatchTheFullGraph() {
        using patient_network::Architecture;
        Noise noise(4, at::kCPU);
        const patient_network::Nodes profiles{sparseNormal(noise, {4, 5}), noise.normal({4, 3}, 1)};
        const patient_network::Nodes patients{sparseNormal(noise, {3, 5}), noise.normal({3, 3}, 1)};
        const at::Tensor sizes = at::arange(11, 15, at::kFloat);
        // Y Yᵀ, with a profile counting once for each member, a patient sending nothing, and self-loops.
        const at::Tensor y = at::cat({profiles.diseases, patients.diseases});
        const at::Tensor edges = y.mm(y.t()) * at::cat({sizes, at::zeros(3)}) + at::eye(7);

        for (const Architecture architecture : {Architecture::Gcn, Architecture::Gat}) {
            Weights weights;
            patient_network::addWeights(weights, architecture, profiles, sizes, noise);
            randomise(weights, noise, 0.3);
            at::Tensor h = at::cat({profiles.features, patients.features});
            for (int layer = 0; layer < (architecture == Architecture::Gcn ? 3 : 2); ++layer) {
                const std::string name = "network.layer" + std::to_string(layer);
                if (architecture == Architecture::Gcn) {
                    const at::Tensor scale = edges.sum(1).rsqrt().diag();
                    h = weights.linear(name, scale.mm(edges).mm(scale).mm(h)).relu();
                    continue;
                }
                std::vector<at::Tensor> heads;
                for (const at::Tensor& v : weights.linear(name, h).split(8, 1)) {
                    const auto head = std::ssize(heads);
                    const at::Tensor pairs =
                        v.mm(weights[name + ".receiver"][head]) + v.mm(weights[name + ".sender"][head]).t();
                    const at::Tensor attention = edges * at::leaky_relu(pairs, 0.2).exp();
                    heads.push_back((attention / attention.sum(1, true)).mm(v));
                }
                h = at::elu(at::cat(heads, 1));
            }
            QVERIFY(close(patient_network::logOdds(weights, architecture, patients),
                          weights.linear("network.output", h.slice(0, 4)).squeeze(1)));
        }
    }

    void dropoutKeepsTheMean() {
        Noise noise(5, at::kCPU);
        const at::Tensor dropped = dropout(at::ones({200, 100}), 0.3, &noise);
        QCOMPARE_LT(std::abs(dropped.mean().item<float>() - 1), 0.02F);
        QCOMPARE_LT(std::abs((dropped == 0).to(at::kFloat).mean().item<float>() - 0.3F), 0.02F);
        QVERIFY(!dropped.equal(dropout(at::ones({200, 100}), 0.3, &noise)));
    }
};

QTEST_APPLESS_MAIN(TestNetworks)
#include "test_networks.moc"
