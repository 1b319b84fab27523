// Runs a chain of tensor operations on a few rows at a time, so that its intermediate values stay in the cache.
#pragma once

#include <ATen/ATen.h>
#include <ATen/Parallel.h>

namespace prodrome {

/// Each lane is one thread's fixed run of blocks, so sums over a lane come out the same in every run.
class RowBlocks {
public:
    struct Block {
        std::int64_t index;
        std::int64_t lane;
        std::int64_t first;
        std::int64_t rows;

        [[nodiscard]] at::Tensor of(const at::Tensor& matrix) const { return matrix.narrow(0, first, rows); }
    };

    /// A GPU takes the whole matrix as one block.
    explicit RowBlocks(const at::Tensor& matrix) : m_rows(matrix.size(0)) {
        if (matrix.is_cpu()) {
            m_lanes = std::clamp<std::int64_t>(matrix.numel() / fewestValuesInLane, 1, at::get_num_threads());
            m_count = m_lanes * (1 + matrix.numel() / (m_lanes * mostValuesInBlock));
        }
    }

    [[nodiscard]] std::int64_t count() const { return m_count; }
    [[nodiscard]] std::int64_t lanes() const { return m_lanes; }
    [[nodiscard]] std::int64_t mostRows() const { return (m_rows + m_count - 1) / m_count; }

    /// Autograd does not see what `work` does.
    template <typename Work>
    void forEach(const Work& work) const {
        at::parallel_for(0, m_lanes, 1, [&](std::int64_t firstLane, std::int64_t endLane) {
            const at::AutoDispatchBelowADInplaceOrView plainKernels;
            const std::int64_t inLane = m_count / m_lanes;
            for (std::int64_t index = firstLane * inLane; index < endLane * inLane; ++index) {
                const std::int64_t first = m_rows * index / m_count;
                work(Block{index, index / inLane, first, m_rows * (index + 1) / m_count - first});
            }
        });
    }

private:
    static constexpr std::int64_t fewestValuesInLane = 4096;
    static constexpr std::int64_t mostValuesInBlock = 131072;

    std::int64_t m_rows;
    std::int64_t m_lanes = 1;
    std::int64_t m_count = 1;
};

} // namespace prodrome
