#include "models/networks/sparse_matrix.h"

#include "models/networks/weights.h"

#include <numeric>
#include <optional>
#include <torch/csrc/autograd/custom_function.h>

namespace prodrome {
namespace {

struct Bags {
    at::Tensor offsets;
    at::Tensor columns;
    at::Tensor values;

    static Bags of(const SparseRows& rows, at::Device device) {
        return {tensorOf(rows.offsets, device), tensorOf(rows.columns, device), tensorOf(rows.values, device)};
    }

    [[nodiscard]] at::Tensor times(const at::Tensor& dense) const {
        return std::get<0>(at::embedding_bag(dense.detach().contiguous(), columns, offsets, false, /*mode=sum*/ 0,
                                             false, values, /*include_last_offset=*/true));
    }
};

} // namespace

struct SparseMatrix::Storage {
    SparseRows rows;
    Bags forward;
    std::optional<Bags> transpose;

    const Bags& side(bool transposed) {
        if (transposed && !transpose) {
            transpose = Bags::of(rows.transposed(), forward.values.device());
        }
        return transposed ? *transpose : forward;
    }
};

namespace {

struct SparseProduct : torch::autograd::Function<SparseProduct> {
    static at::Tensor forward(torch::autograd::AutogradContext* context, const at::Tensor& dense, const Bags* matrix,
                              const Bags* transpose) {
        context->save_for_backward({transpose->offsets, transpose->columns, transpose->values});
        return matrix->times(dense);
    }

    static torch::autograd::variable_list backward(torch::autograd::AutogradContext* context,
                                                   const torch::autograd::variable_list& gradient) {
        const auto saved = context->get_saved_variables();
        return {Bags{saved[0], saved[1], saved[2]}.times(gradient[0]), {}, {}};
    }
};

/// By Horner's rule, the gradient of the dense factor is Mᵀ(s_1 g + Mᵀ(s_2 g + ...)).
struct PowerSeries : torch::autograd::Function<PowerSeries> {
    static at::Tensor forward(torch::autograd::AutogradContext* context, const at::Tensor& dense,
                              const at::Tensor& shares, const Bags* matrix, const Bags* transpose,
                              std::vector<at::Tensor>* powers) {
        torch::autograd::variable_list saved{transpose->offsets, transpose->columns, transpose->values, shares};
        at::Tensor power = dense.detach();
        at::Tensor sum;
        for (const float share : valuesOf(shares)) {
            powers->push_back(power);
            power = saved.emplace_back(matrix->times(power));
            sum = sum.defined() ? sum.add_(power, share) : power * share;
        }
        context->save_for_backward(saved);
        return sum;
    }

    static torch::autograd::variable_list backward(torch::autograd::AutogradContext* context,
                                                   const torch::autograd::variable_list& gradient) {
        const auto saved = context->get_saved_variables();
        const Bags transpose{saved[0], saved[1], saved[2]};
        const std::vector<float> shares = valuesOf(saved[3]);
        const at::Tensor ofSum = gradient[0].contiguous();
        std::vector<at::Tensor> ofShares(shares.size());
        at::Tensor ofDense;
        for (std::size_t i = shares.size(); i-- > 0;) {
            ofShares[i] = saved[4 + i].view(-1).dot(ofSum.view(-1));
            ofDense = transpose.times(ofDense.defined() ? ofDense.add_(ofSum, shares[i]) : ofSum * shares[i]);
        }
        return {ofDense, at::stack(ofShares), {}, {}, {}};
    }
};

} // namespace

SparseRows SparseRows::transposed() const {
    SparseRows result{.columnCount = rowCount(),
                      .offsets = std::vector(columnCount + 1, 0),
                      .columns = std::vector<int>(columns.size()),
                      .values = std::vector<float>(values.size())};
    for (const int column : columns) {
        ++result.offsets[column + 1];
    }
    std::partial_sum(result.offsets.begin(), result.offsets.end(), result.offsets.begin());
    std::vector<int> next = result.offsets;
    for (int row = 0; row < rowCount(); ++row) {
        for (int entry = offsets[row]; entry < offsets[row + 1]; ++entry) {
            const int place = next[columns[entry]]++;
            result.columns[place] = row;
            result.values[place] = values[entry];
        }
    }
    return result;
}

SparseMatrix::SparseMatrix(SparseRows rows, at::Device device) {
    Bags forward = Bags::of(rows, device);
    m_storage = std::make_shared<Storage>(Storage{std::move(rows), std::move(forward)});
}

at::Tensor SparseMatrix::times(const at::Tensor& dense) const {
    const SparseRows& rows = m_storage->rows;
    TORCH_CHECK(dense.dim() == 2 && dense.size(0) == (m_transposed ? rows.rowCount() : rows.columnCount),
                "sparse product: sizes differ");
    const Bags& matrix = m_storage->side(m_transposed);
    if (!dense.requires_grad() || !c10::GradMode::is_enabled()) {
        return matrix.times(dense);
    }
    return SparseProduct::apply(dense, &matrix, &m_storage->side(!m_transposed));
}

at::Tensor SparseMatrix::powerSeries(const at::Tensor& dense, const at::Tensor& shares,
                                     std::vector<at::Tensor>& powers) const {
    return PowerSeries::apply(dense, shares, &m_storage->side(m_transposed), &m_storage->side(!m_transposed), &powers);
}

SparseMatrix SparseMatrix::transposed() const {
    SparseMatrix other = *this;
    other.m_transposed = !m_transposed;
    return other;
}

} // namespace prodrome
