// Each network with invented patients to learn from. A seed gives the same trial on every device.
#pragma once

#include "models/networks/weights.h"
#include "training/optimiser.h"

#include <functional>

namespace prodrome::test {

struct Trial {
    Weights weights;
    /// With dropout if there is noise.
    std::function<at::Tensor(Noise*)> loss;
    std::function<at::Tensor()> scores;
    Schedule schedule{.steps = 30, .peakRate = 3e-3, .weightDecay = 0.1};
};

struct NamedTrial {
    const char* name;
    Trial (*make)(Noise& noise);
};

[[nodiscard]] std::vector<NamedTrial> trials();

} // namespace prodrome::test
