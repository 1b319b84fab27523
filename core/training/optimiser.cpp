#include "training/optimiser.h"

#include <numbers>

namespace prodrome {

Optimiser::Optimiser(const Weights& weights, const Schedule& schedule) : m_schedule(schedule) {
    m_groups[0].weightDecay = schedule.constant ? schedule.weightDecay : 0;
    m_groups[1].weightDecay = schedule.weightDecay;
    for (const auto& [name, tensor] : weights.tensors) {
        if (tensor.requires_grad()) {
            Group& group = m_groups[tensor.dim() > 1 ? 1 : 0];
            group.parameters.push_back(tensor);
            group.means.push_back(at::zeros_like(tensor));
            group.squares.push_back(at::zeros_like(tensor));
        }
    }
}

double Optimiser::rate() const {
    constexpr double warmUp = 0.15;
    const double done = (m_step - 0.5) / m_schedule.steps;
    const double cooled = (done - warmUp) / (1 - warmUp);
    return m_schedule.peakRate * (done < warmUp ? done / warmUp : (1 + std::cos(std::numbers::pi * cooled)) / 2);
}

void Optimiser::step() {
    const c10::NoGradGuard noGradient;
    ++m_step;
    for (Group& group : m_groups) {
        if (group.parameters.empty()) {
            continue;
        }
        std::vector<at::Tensor> gradients;
        for (const at::Tensor& parameter : group.parameters) {
            gradients.push_back(parameter.grad().defined() ? parameter.grad().contiguous() : at::zeros_like(parameter));
            parameter.mutable_grad().reset();
        }
        const std::vector steps(gradients.size(), at::full({}, m_step, gradients.front().options()));
        if (m_schedule.constant) {
            at::_fused_adam_(group.parameters, gradients, group.means, group.squares, {}, steps, m_schedule.peakRate,
                             0.9, 0.999, group.weightDecay, 1e-8, /*amsgrad=*/false, /*maximize=*/false);
        } else {
            at::_fused_adamw_(group.parameters, gradients, group.means, group.squares, {}, steps, rate(), 0.9, 0.99,
                              group.weightDecay, 1e-8, /*amsgrad=*/false, /*maximize=*/false);
        }
    }
}

} // namespace prodrome
