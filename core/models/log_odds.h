// The step from the scale that the models work on to a probability.
#pragma once

#include <cmath>

namespace prodrome {

[[nodiscard]] inline double probabilityFrom(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

} // namespace prodrome
