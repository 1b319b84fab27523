// GCN and GAT on a whole network, against their equations written out, in value and in gradient.
#include "models/networks/patient_network.h"

#include <QTest>

using namespace prodrome;

class TestWholeNetwork : public QObject {
    Q_OBJECT

    static at::Tensor byTheEquations(const Weights& weights, bool attends, const at::Tensor& edges, at::Tensor h) {
        const at::Tensor scale = edges.sum(1).rsqrt().diag();
        for (int layer = 0; layer < (attends ? 2 : 3); ++layer) {
            const std::string name = "network.layer" + std::to_string(layer);
            if (!attends) {
                h = at::relu(weights.linear(name, scale.mm(edges).mm(scale).mm(h)));
                continue;
            }
            std::vector<at::Tensor> heads;
            for (const at::Tensor& values : weights.linear(name, h).split(8, 1)) {
                const at::Tensor scores = values.mm(weights[name + ".receiver"][std::ssize(heads)]) +
                                          values.mm(weights[name + ".sender"][std::ssize(heads)]).t();
                heads.push_back((at::leaky_relu(scores, 0.2) + edges.log()).softmax(1).mm(values));
            }
            h = at::elu(at::cat(heads, 1));
        }
        return weights.linear("network.output", h).squeeze(1);
    }

private Q_SLOTS:
    void layersFollowTheirEquations() {
        using patient_network::Architecture;
        Noise noise(1, at::kCPU);
        const at::Tensor diseases = noise.normal({14, 5}, 1).gt(0.6).to(at::kFloat);
        const at::Tensor edges = diseases.mm(diseases.t()).fill_diagonal_(1);
        const at::Tensor features = noise.normal({14, 3}, 1);
        for (const Architecture architecture : {Architecture::Gcn, Architecture::Gat}) {
            Weights weights;
            patient_network::addLayers(weights, architecture, 3, noise);
            weights.addParameter("network.output.weight", noise.normal(weights["network.output.weight"].sizes(), 1));
            const auto withGradients = [&](const at::Tensor& logOdds) {
                logOdds.square().sum().backward();
                std::vector<at::Tensor> parts{logOdds.detach()};
                for (const auto& [name, tensor] : weights.tensors) {
                    parts.push_back(tensor.grad().flatten());
                    tensor.mutable_grad().reset();
                }
                return at::cat(parts);
            };
            const at::Tensor found =
                withGradients(patient_network::logOddsInWholeNetwork(weights, architecture, edges, features));
            const at::Tensor expected =
                withGradients(byTheEquations(weights, architecture == Architecture::Gat, edges, features));
            QVERIFY(expected.abs().max().item<double>() > 0.1);
            QVERIFY(at::allclose(found, expected, 1e-3, 1e-4));
        }
    }
};

int testWholeNetwork(int count, char** arguments) {
    TestWholeNetwork test;
    return QTest::qExec(&test, count, arguments);
}

#include "test_whole_network.moc"
