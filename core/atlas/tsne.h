// t-SNE (van der Maaten and Hinton), with Barnes-Hut repulsion: a flat map on which neighbours stay neighbours.
#pragma once

#include "atlas/vectors.h"

namespace prodrome::atlas {

struct Point {
    float x = 0;
    float y = 0;

    bool operator==(const Point&) const = default;
};

inline constexpr std::uint32_t defaultSeed = 1;

/// One point a row, centred in the square from 0 to 1, and the same for the same seed. Empty if cancelled.
[[nodiscard]] std::optional<std::vector<Point>> tsne(Vectors vectors, std::uint32_t seed = defaultSeed,
                                                     const Progress& progress = {});

} // namespace prodrome::atlas
