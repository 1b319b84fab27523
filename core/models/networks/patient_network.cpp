#include "models/networks/patient_network.h"

namespace prodrome::patient_network {
namespace {

constexpr double dropoutRate = 0.3;
constexpr int gcnLayers = 3;
constexpr int gcnWidth = 16;
constexpr std::array gatHeads{8, 1};
constexpr int gatHeadWidth = 8;
constexpr double attentionSlope = 0.2;

std::string layerName(std::size_t layer) {
    return "network.layer" + std::to_string(layer);
}

/// Each is heads x nodes x width; the width of the two scores is 1.
struct Heads {
    at::Tensor values;
    at::Tensor asReceiver;
    at::Tensor asSender;
};

/// The profiles come first among the nodes. Only they send messages; each node also has a self-loop of weight 1.
struct ProfileGraph {
    at::Tensor diseases;
    /// diag(sizes) Y of the profiles.
    at::Tensor senders;

    [[nodiscard]] at::Tensor degrees() const { return diseases.mv(senders.sum(0)) + 1; }

    /// (Y Yᵀ + I) H, through the small table Yᵀ H on the disease side.
    [[nodiscard]] at::Tensor times(const at::Tensor& sent) const {
        return diseases.mm(senders.t().mm(sent.narrow(0, 0, senders.size(0)))) + sent;
    }

    [[nodiscard]] at::Tensor attended(const Heads& heads) const {
        const auto& [values, asReceiver, asSender] = heads;
        const at::Tensor logWeight = at::constant_pad_nd(diseases.mm(senders.t()).log(), {0, 1});
        const std::int64_t profiles = senders.size(0);
        const at::Tensor pairs =
            at::cat({asReceiver + asSender.narrow(1, 0, profiles).transpose(1, 2), asReceiver + asSender}, 2);
        const auto attention =
            (at::leaky_relu(pairs, attentionSlope) + logWeight).softmax(2).split_with_sizes({profiles, 1}, 2);
        return attention[0].bmm(values.narrow(1, 0, profiles)) + attention[1] * values;
    }
};

struct WholeGraph {
    /// With the self-loops.
    at::Tensor adjacency;

    [[nodiscard]] at::Tensor degrees() const { return adjacency.sum(1); }
    [[nodiscard]] at::Tensor times(const at::Tensor& sent) const { return adjacency.mm(sent); }

    /// On each side of zero, exp(LeakyReLU(r_i + s_j)) is a factor of i times a factor of j. So attention is a product
    /// with the edges of each side, and no matrix of nodes x nodes needs an exponential or a gradient.
    [[nodiscard]] at::Tensor attended(const Heads& heads) const {
        // The largest score of each row is taken out, as in any softmax.
        const at::Tensor topSender = heads.asSender.detach().amax(1, true);
        const at::Tensor sender = heads.asSender - topSender;
        const at::Tensor receiver = heads.asReceiver + topSender;
        const at::Tensor top = at::leaky_relu(receiver.detach(), attentionSlope);
        // A column of ones gathers the softmax's denominator.
        const at::Tensor messages = at::constant_pad_nd(heads.values, {0, 1}, 1);
        const at::Tensor steep = messages * sender.exp();
        const at::Tensor shallow = messages * (sender * attentionSlope).exp();

        std::vector<at::Tensor> aboveZero;
        for (std::int64_t head = 0; head < messages.size(0); ++head) {
            const at::Tensor edges = (receiver[head].detach() + sender[head].detach().t()).gt_(0).mul_(adjacency);
            aboveZero.push_back(edges.mm(at::cat({steep[head], shallow[head]}, 1)));
        }
        const auto above = at::stack(aboveZero).chunk(2, 2);
        const at::Tensor below = adjacency.matmul(shallow) - above[1];
        const auto sums = (above[0] * (receiver - top).exp() + below * (receiver * attentionSlope - top).exp())
                              .split_with_sizes({gatHeadWidth, 1}, 2);
        return sums[0] / sums[1];
    }
};

/// Each layer is D^-1/2 (A + I) D^-1/2 H W.
template <typename Graph>
at::Tensor convolve(const Weights& weights, const Graph& graph, at::Tensor state, Noise* noise) {
    const at::Tensor scale = graph.degrees().rsqrt().unsqueeze(1);
    for (int layer = 0; layer < gcnLayers; ++layer) {
        const at::Tensor sent = dropout(state, layer > 0 ? dropoutRate : 0, noise) * scale;
        state = at::relu(weights.linear(layerName(layer), graph.times(sent) * scale));
    }
    return state;
}

/// Attention a_ij ∝ w_ij exp(LeakyReLU(u · h_i + v · h_j)) over the neighbours j and the node itself.
template <typename Graph>
at::Tensor attend(const Weights& weights, const Graph& graph, at::Tensor state, Noise* noise) {
    for (std::size_t layer = 0; layer < gatHeads.size(); ++layer) {
        const std::string name = layerName(layer);
        const at::Tensor values = weights.linear(name, dropout(state, layer > 0 ? dropoutRate : 0, noise))
                                      .unflatten(1, {gatHeads[layer], gatHeadWidth})
                                      .transpose(0, 1);
        const Heads heads{values, values.bmm(weights[name + ".receiver"]), values.bmm(weights[name + ".sender"])};
        state = at::elu(graph.attended(heads).transpose(0, 1).flatten(1));
    }
    return state;
}

template <typename Graph>
at::Tensor lastLayer(const Weights& weights, Architecture architecture, const Graph& graph, const at::Tensor& features,
                     Noise* noise) {
    return architecture == Architecture::Gcn ? convolve(weights, graph, features, noise)
                                             : attend(weights, graph, features, noise);
}

at::Tensor outputOf(const Weights& weights, const at::Tensor& state) {
    return weights.linear("network.output", state).squeeze(1);
}

} // namespace

void addLayers(Weights& weights, Architecture architecture, std::int64_t features, Noise& noise) {
    std::int64_t width = features;
    if (architecture == Architecture::Gcn) {
        for (int layer = 0; layer < gcnLayers; ++layer) {
            weights.addLinear(layerName(layer), std::exchange(width, gcnWidth), gcnWidth, noise, std::sqrt(2.0));
        }
    } else {
        for (std::size_t layer = 0; layer < gatHeads.size(); ++layer) {
            const int outputs = gatHeads[layer] * gatHeadWidth;
            weights.addLinear(layerName(layer), std::exchange(width, outputs), outputs, noise);
            for (const char* role : {".receiver", ".sender"}) {
                weights.addParameter(layerName(layer) + role, noise.normal({gatHeads[layer], gatHeadWidth, 1}, 0.3));
            }
        }
    }
    weights.addLinear("network.output", width, 1, noise, 0);
}

void addWeights(Weights& weights, Architecture architecture, const Nodes& profiles, const at::Tensor& sizes,
                Noise& noise) {
    weights.tensors["network.diseases"] = profiles.diseases;
    weights.tensors["network.features"] = profiles.features;
    weights.tensors["network.sizes"] = sizes;
    addLayers(weights, architecture, profiles.features.size(1), noise);
}

at::Tensor logOdds(const Weights& weights, Architecture architecture, const Nodes& patients, Noise* noise) {
    const at::Tensor& profiles = weights["network.diseases"];
    const ProfileGraph graph{at::cat({profiles, patients.diseases}), profiles * weights["network.sizes"].unsqueeze(1)};
    const at::Tensor features = at::cat({weights["network.features"], patients.features});
    return outputOf(weights, lastLayer(weights, architecture, graph, features, noise).slice(0, profiles.size(0)));
}

at::Tensor logOddsInWholeNetwork(const Weights& weights, Architecture architecture, const at::Tensor& adjacency,
                                 const at::Tensor& features, Noise* noise) {
    return outputOf(weights, lastLayer(weights, architecture, WholeGraph{adjacency}, features, noise));
}

} // namespace prodrome::patient_network
