// A sparse matrix whose product with a dense tensor is fast in both directions of autograd.
#pragma once

#include <ATen/ATen.h>
#include <memory>
#include <vector>

namespace prodrome {

/// Compressed rows. A column may repeat within a row; its values add up.
struct SparseRows {
    int columnCount = 0;
    std::vector<int> offsets{0};
    std::vector<int> columns;
    std::vector<float> values;

    void add(int column, float value) {
        columns.push_back(column);
        values.push_back(value);
    }
    void endRow() { offsets.push_back(static_cast<int>(columns.size())); }
    [[nodiscard]] int rowCount() const { return static_cast<int>(offsets.size()) - 1; }
    [[nodiscard]] SparseRows transposed() const;
};

/// Multiplies with `embedding_bag`, which is about twenty times as fast as LibTorch's sparse tensors. Its own
/// backward pass is slow, so the gradient is the same call on the transpose, which is built once, when first needed.
class SparseMatrix {
public:
    SparseMatrix(SparseRows rows, at::Device device);

    [[nodiscard]] at::Tensor times(const at::Tensor& dense) const;
    /// For a square matrix M, the sum over i of shares[i] M^(i+1) dense. `powers` gets each M^i dense, from i = 0.
    [[nodiscard]] at::Tensor powerSeries(const at::Tensor& dense, const at::Tensor& shares,
                                         std::vector<at::Tensor>& powers) const;
    /// Shares this matrix's memory.
    [[nodiscard]] SparseMatrix transposed() const;

    struct Storage;

private:
    std::shared_ptr<Storage> m_storage;
    bool m_transposed = false;
};

} // namespace prodrome
