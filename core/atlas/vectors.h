// Rows of numbers that stand for diseases or patients, and the linear algebra that the atlas does on them.
#pragma once

#include "record/progress.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace prodrome::atlas {

struct Vectors {
    std::size_t width = 0;
    /// Row by row.
    std::vector<float> values;

    [[nodiscard]] std::size_t rows() const { return width == 0 ? 0 : values.size() / width; }
    [[nodiscard]] std::span<const float> row(std::size_t index) const {
        return std::span(values).subspan(index * width, width);
    }
};

/// Each row centred and of length 1, so that the inner product of two is their Pearson correlation.
[[nodiscard]] Vectors standardised(Vectors vectors);
/// Rows x rows.
[[nodiscard]] Vectors innerProducts(const Vectors& vectors);
/// The rows' coordinates on their first `count` principal axes, the widest first.
[[nodiscard]] Vectors principalComponents(const Vectors& vectors, std::size_t count, std::uint32_t seed);

/// The network Â = D^-1/2 Y Yᵀ D^-1/2 of patients with these sets of Elixhauser diseases, none of them empty, as one
/// short row a patient. The inner product of two rows is the cosine of the same two rows of Â, which is never built.
[[nodiscard]] Vectors networkVectors(std::span<const std::uint32_t> comorbidities);

struct Neighbour {
    std::uint32_t row = 0;
    float squaredDistance = 0;
};

/// For each row in turn, exactly its `count` nearest others, in no order. Empty if cancelled.
[[nodiscard]] std::optional<std::vector<Neighbour>> nearestNeighbours(const Vectors& vectors, std::size_t count,
                                                                      const Progress& progress);

/// The part of a job's progress that one of its stages takes. `whole` must outlive the result.
[[nodiscard]] inline Progress stageOf(const Progress& whole, double from, double to) {
    return [&whole, from, to](double share) { return carryOn(whole, from + share * (to - from)); };
}

} // namespace prodrome::atlas
