#include "models/networks/weights.h"

#include <ATen/CPUGeneratorImpl.h>

namespace prodrome {

std::vector<float> valuesOf(const at::Tensor& tensor) {
    const at::Tensor flat = tensor.detach().to(at::kCPU, at::kFloat).contiguous();
    return {flat.const_data_ptr<float>(), flat.const_data_ptr<float>() + flat.numel()};
}

Noise::Noise(std::uint64_t seed, at::Device device)
    : m_engine(seed), m_generator(at::make_generator<at::CPUGeneratorImpl>(seed)), m_device(device) {}

at::Tensor Noise::normal(at::IntArrayRef shape, double deviation) {
    return at::empty(shape).normal_(0, deviation, m_generator).to(m_device);
}

at::Tensor Noise::mask(at::IntArrayRef shape, double dropoutRate) {
    const std::int64_t size = c10::multiply_integers(shape);
    at::Tensor& masks = m_masks[dropoutRate];
    if (!masks.defined() || masks.numel() < 2 * size) {
        const at::Tensor kept = at::empty({4 * size + 4096}).uniform_(0, 1, m_generator).ge(dropoutRate);
        masks = (kept / (1 - dropoutRate)).to(m_device);
    }
    return masks.narrow(0, static_cast<std::int64_t>(m_engine() % (masks.numel() - size)), size).view(shape);
}

at::Tensor dropout(const at::Tensor& values, double rate, Noise* noise) {
    return noise != nullptr && rate > 0 ? values * noise->mask(values.sizes(), rate) : values;
}

const at::Tensor& Weights::operator[](const std::string& name) const {
    const auto found = tensors.find(name);
    TORCH_CHECK(found != tensors.end(), "the tensor ", name, " is missing");
    return found->second;
}

void Weights::addParameter(const std::string& name, const at::Tensor& initial) {
    tensors[name] = initial.detach().clone().set_requires_grad(true);
}

void Weights::addLinear(const std::string& name, std::int64_t inputs, std::int64_t outputs, Noise& noise, double gain) {
    addParameter(name + ".weight", noise.normal({outputs, inputs}, gain / std::sqrt(inputs)));
    addParameter(name + ".bias", at::zeros({outputs}, noise.device()));
}

at::Tensor Weights::linear(const std::string& name, const at::Tensor& input) const {
    return at::linear(input, (*this)[name + ".weight"], (*this)[name + ".bias"]);
}

void Weights::freeze() {
    for (auto& [name, tensor] : tensors) {
        tensor = tensor.detach();
    }
}

} // namespace prodrome
