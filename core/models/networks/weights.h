// The named tensors of a network, and the randomness with which they are made and trained.
#pragma once

#include <ATen/ATen.h>
#include <c10/core/GradMode.h>
#include <map>
#include <random>
#include <string>

namespace prodrome {

/// A copy of the values, as a vector.
template <typename Value>
[[nodiscard]] at::Tensor tensorOf(const std::vector<Value>& values, at::Device device) {
    at::Tensor tensor = at::empty({std::ssize(values)}, c10::CppTypeToScalarType<Value>::value);
    std::copy(values.begin(), values.end(), tensor.template data_ptr<Value>());
    return tensor.to(device);
}

[[nodiscard]] std::vector<float> valuesOf(const at::Tensor& tensor);

/// All the randomness of one training run. Numbers are drawn on the CPU, so a seed means the same on each device.
class Noise {
public:
    Noise(std::uint64_t seed, at::Device device);

    [[nodiscard]] at::Tensor normal(at::IntArrayRef shape, double deviation);
    /// Zero or 1 / (1 - rate). Masks are windows into one long random sequence, because drawing them afresh costs as
    /// much as the layer.
    [[nodiscard]] at::Tensor mask(at::IntArrayRef shape, double dropoutRate);
    [[nodiscard]] std::mt19937_64& engine() { return m_engine; }
    [[nodiscard]] at::Device device() const { return m_device; }

private:
    std::mt19937_64 m_engine;
    at::Generator m_generator;
    at::Device m_device;
    std::map<double, at::Tensor> m_masks;
};

/// Without noise, as when a patient is scored, nothing is dropped.
[[nodiscard]] at::Tensor dropout(const at::Tensor& values, double rate, Noise* noise);

struct Weights {
    std::map<std::string, at::Tensor> tensors;

    /// Throws if there is no such tensor.
    [[nodiscard]] const at::Tensor& operator[](const std::string& name) const;
    [[nodiscard]] bool has(const std::string& name) const { return tensors.contains(name); }
    [[nodiscard]] at::Device device() const { return tensors.begin()->second.device(); }

    void addParameter(const std::string& name, const at::Tensor& initial);
    /// `name`.weight, with a deviation of gain / sqrt(inputs), and `name`.bias.
    void addLinear(const std::string& name, std::int64_t inputs, std::int64_t outputs, Noise& noise, double gain = 1);
    [[nodiscard]] at::Tensor linear(const std::string& name, const at::Tensor& input) const;
    /// Ends the training of every tensor that is there now.
    void freeze();
};

} // namespace prodrome
