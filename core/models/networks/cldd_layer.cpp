#include "models/networks/cldd_layer.h"

#include "models/networks/row_blocks.h"

#include <torch/csrc/autograd/custom_function.h>

namespace prodrome::cldd {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;
using Block = RowBlocks::Block;

constexpr double leakySlope = 0.2;
constexpr double shortestLength = 1e-6;

std::string layerName(std::int64_t layer) {
    return "layer" + std::to_string(layer);
}

at::Tensor mixedIn(const Block& block, const at::Tensor& states, const Mixture& mixture) {
    const at::Tensor received = block.of(mixture.received);
    return mixture.own.defined() ? at::addcmul(received, block.of(states), block.of(mixture.own)) : received;
}

/// One operation, with its own gradient: as separate ones, each would take all the rows through main memory.
struct Layer : torch::autograd::Function<Layer> {
    /// `masks` has the dropout of each block, or is empty.
    static at::Tensor forward(AutogradContext* context, const at::Tensor& states, const at::Tensor& received,
                              const at::Tensor& weight, const at::Tensor& bias, const std::optional<at::Tensor>& own,
                              const variable_list* masks) {
        const Mixture mixture{received, own.value_or(at::Tensor())};
        const at::Tensor next = at::empty({states.size(0), weight.size(0)}, states.options());
        const at::Tensor inverseLengths = at::empty({states.size(0), 1}, states.options());
        const variable_list branches = weight.t().chunk(2);
        RowBlocks(states).forEach([&](const Block& block) {
            at::Tensor y = block.of(next);
            const at::Tensor s = mixedIn(block, states, mixture);
            at::leaky_relu_(at::addmm_out(y, bias, s, branches[0]).addmm_(s * block.of(states), branches[1]),
                            leakySlope);
            if (!masks->empty()) {
                y.mul_((*masks)[block.index].narrow(0, 0, block.rows));
            }
            at::Tensor inverse = block.of(inverseLengths);
            y.mul_(at::linalg_vector_norm_out(inverse, y, 2, 1, true).clamp_min_(shortestLength).reciprocal_());
        });
        context->save_for_backward({states, received, weight, mixture.own, next, inverseLengths});
        context->saved_data["masks"] = *masks;
        return next;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradient) {
        const variable_list saved = context->get_saved_variables();
        const at::Tensor& states = saved[0];
        const at::Tensor& weight = saved[2];
        const Mixture mixture{saved[1], saved[3]};
        const variable_list masks = context->saved_data["masks"].toTensorVector();
        const RowBlocks blocks(states);
        const variable_list branches = weight.chunk(2, 1);

        const at::Tensor ofStates = at::empty(states.sizes(), states.options());
        const at::Tensor ofMixed = at::empty_like(ofStates);
        const at::Tensor ofOwn = mixture.own.defined() ? at::empty_like(mixture.own) : at::Tensor();
        const at::Tensor ofWeight = at::zeros({blocks.lanes(), weight.size(0), weight.size(1)}, weight.options());
        const at::Tensor ofBias = at::zeros({blocks.lanes(), weight.size(0)}, weight.options());
        blocks.forEach([&](const Block& block) {
            // For y = u / |u|, du = (dy - y (y · dy)) / |u|. Where u was not dropped, y has the sign of the input.
            const at::Tensor y = block.of(saved[4]);
            const at::Tensor ofY = block.of(gradient[0]);
            at::Tensor ofSum = y * ofY;
            at::addcmul_out(ofSum, ofY, y, ofSum.sum(1, true), -1).mul_(block.of(saved[5]));
            if (!masks.empty()) {
                ofSum.mul_(masks[block.index].narrow(0, 0, block.rows));
            }
            at::leaky_relu_backward_out(ofSum, ofSum, y, leakySlope, /*self_is_result=*/true);

            const at::Tensor z = block.of(states);
            const at::Tensor s = mixedIn(block, states, mixture);
            at::Tensor scratch = s * z;
            const variable_list ofBranches = ofWeight[block.lane].chunk(2, 1);
            ofBranches[0].addmm_(ofSum.t(), s);
            ofBranches[1].addmm_(ofSum.t(), scratch);
            ofBias[block.lane].add_(ofSum.sum(0));

            const at::Tensor& ofProduct = at::mm_out(scratch, ofSum, branches[1]);
            at::Tensor ofS = block.of(ofMixed);
            at::Tensor ofZ = block.of(ofStates);
            at::mul_out(ofS, ofProduct, z).addmm_(ofSum, branches[0]);
            at::mul_out(ofZ, ofProduct, s);
            if (mixture.own.defined()) {
                ofZ.addcmul_(ofS, block.of(mixture.own));
                block.of(ofOwn).copy_(at::mul_out(scratch, ofS, z).sum(1, true));
            }
        });
        return {ofStates, ofMixed, ofWeight.sum(0), ofBias.sum(0), ofOwn, {}};
    }
};

} // namespace

void addLayers(Weights& weights, int layers, int hops, std::int64_t firstWidth, std::int64_t width, Noise& noise) {
    weights.addParameter("hops", at::zeros({layers, hops}, noise.device()));
    for (int layer = 0; layer < layers; ++layer) {
        weights.addLinear(layerName(layer), 2 * (layer == 0 ? firstWidth : width), width, noise);
    }
}

at::Tensor hopSharesOf(const Weights& weights) {
    return weights["hops"].softmax(1);
}

at::Tensor nextStates(const Weights& weights, std::int64_t layer, const at::Tensor& states, const Mixture& mixture,
                      double dropoutRate, Noise* noise) {
    const at::Tensor& weight = weights[layerName(layer) + ".weight"];
    const RowBlocks blocks(states);
    variable_list masks;
    while (noise != nullptr && dropoutRate > 0 && std::ssize(masks) < blocks.count()) {
        masks.push_back(noise->mask({blocks.mostRows(), weight.size(0)}, dropoutRate));
    }
    return Layer::apply(states, mixture.received, weight, weights[layerName(layer) + ".bias"],
                        mixture.own.defined() ? std::optional(mixture.own) : std::nullopt, &masks);
}

} // namespace prodrome::cldd
