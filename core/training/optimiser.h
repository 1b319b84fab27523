// AdamW with one cycle of the learning rate, or the papers' plain Adam.
#pragma once

#include "models/networks/weights.h"

namespace prodrome {

struct Schedule {
    int steps = 0;
    double peakRate = 0;
    /// Applies to matrices only.
    double weightDecay = 0;
    /// Plain Adam at `peakRate`. `weightDecay` times each parameter, biases too, is then added to its gradient.
    bool constant = false;
};

class Optimiser {
public:
    /// Updates, in place, the tensors of `weights` that require a gradient.
    Optimiser(const Weights& weights, const Schedule& schedule);

    /// Applies the gradients and clears them.
    void step();

private:
    struct Group {
        std::vector<at::Tensor> parameters;
        std::vector<at::Tensor> means;
        std::vector<at::Tensor> squares;
        double weightDecay = 0;
    };

    [[nodiscard]] double rate() const;

    Schedule m_schedule;
    std::array<Group, 2> m_groups;
    int m_step = 0;
};

} // namespace prodrome
