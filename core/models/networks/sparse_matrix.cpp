#include "models/networks/sparse_matrix.h"

#include "models/networks/weights.h"

#include <ATen/Parallel.h>
#include <numeric>
#include <optional>
#include <span>
#include <torch/csrc/autograd/custom_function.h>

namespace prodrome {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// The rows as `embedding_bag` takes them. It gives each thread as many rows, however long, so a large matrix on the
/// CPU is cut into parts with as many entries, and the threads share those.
class Bags : public torch::CustomClassHolder {
public:
    Bags(const SparseRows& rows, at::Device device) : m_rows(rows.rowCount()) {
        constexpr int entriesInPart = 16384;
        const bool isCut = device.is_cpu() && rows.offsets.back() > 8 * entriesInPart;
        const at::Tensor offsets = tensorOf(rows.offsets, device);
        const at::Tensor columns = tensorOf(rows.columns, device);
        const at::Tensor values = tensorOf(rows.values, device);
        for (auto first = rows.offsets.begin(); m_parts.empty() || first + 1 != rows.offsets.end();) {
            const auto end = rows.offsets.end() - 1;
            const auto last = isCut ? std::lower_bound(first, end, *first + entriesInPart) : end;
            const std::int64_t row = first - rows.offsets.begin();
            m_parts.push_back({row, isCut ? offsets.narrow(0, row, last - first + 1) - *first : offsets,
                               columns.slice(0, *first, *last), values.slice(0, *first, *last)});
            first = last;
        }
    }

    [[nodiscard]] at::Tensor times(const at::Tensor& dense) const {
        const at::Tensor table = dense.detach().contiguous();
        if (m_parts.size() == 1) {
            return m_parts.front().times(table);
        }
        const at::Tensor product = at::empty({m_rows, table.size(1)}, table.options());
        at::parallel_for(0, std::ssize(m_parts), 1, [&](std::int64_t first, std::int64_t end) {
            const at::AutoDispatchBelowADInplaceOrView plainKernels;
            for (const Part& part : std::span(m_parts).subspan(first, end - first)) {
                product.narrow(0, part.firstRow, part.offsets.size(0) - 1).copy_(part.times(table));
            }
        });
        return product;
    }

private:
    struct Part {
        std::int64_t firstRow;
        at::Tensor offsets;
        at::Tensor columns;
        at::Tensor values;

        [[nodiscard]] at::Tensor times(const at::Tensor& table) const {
            return std::get<0>(at::embedding_bag(table, columns, offsets, false, /*mode=sum*/ 0, false, values,
                                                 /*include_last_offset=*/true));
        }
    };

    std::int64_t m_rows;
    std::vector<Part> m_parts;
};

using SharedBags = c10::intrusive_ptr<Bags>;

void keep(AutogradContext* context, const SharedBags& transpose) {
    context->saved_data["transpose"] = c10::IValue::make_capsule(transpose);
}

const Bags& keptIn(AutogradContext* context) {
    return static_cast<const Bags&>(*context->saved_data["transpose"].toCapsule());
}

} // namespace

struct SparseMatrix::Storage {
    SparseRows rows;
    at::Device device;
    /// The matrix and its transpose.
    std::array<SharedBags, 2> sides;

    const SharedBags& side(bool transposed) {
        SharedBags& bags = sides[transposed ? 1 : 0];
        if (!bags) {
            bags = transposed ? c10::make_intrusive<Bags>(rows.transposed(), device)
                              : c10::make_intrusive<Bags>(rows, device);
        }
        return bags;
    }
};

namespace {

struct SparseProduct : torch::autograd::Function<SparseProduct> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& dense, const SharedBags& matrix,
                              const SharedBags& transpose) {
        keep(context, transpose);
        return matrix->times(dense);
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradient) {
        return {keptIn(context).times(gradient[0]), {}, {}};
    }
};

/// By Horner's rule, the gradient of the dense factor is Mᵀ(s_1 g + Mᵀ(s_2 g + ...)).
struct PowerSeries : torch::autograd::Function<PowerSeries> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& dense, const at::Tensor& shares,
                              const SharedBags& matrix, const SharedBags& transpose, std::vector<at::Tensor>* powers) {
        keep(context, transpose);
        variable_list saved{shares};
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

    static variable_list backward(AutogradContext* context, const variable_list& gradient) {
        const auto saved = context->get_saved_variables();
        const Bags& transpose = keptIn(context);
        const std::vector<float> shares = valuesOf(saved[0]);
        const at::Tensor ofSum = gradient[0].contiguous();
        std::vector<at::Tensor> ofShares(shares.size());
        at::Tensor ofDense;
        for (std::size_t i = shares.size(); i-- > 0;) {
            ofShares[i] = saved[1 + i].view(-1).dot(ofSum.view(-1));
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

SparseMatrix::SparseMatrix(SparseRows rows, at::Device device)
    : m_storage(std::make_shared<Storage>(Storage{std::move(rows), device})) {}

at::Tensor SparseMatrix::times(const at::Tensor& dense) const {
    const SparseRows& rows = m_storage->rows;
    TORCH_CHECK(dense.dim() == 2 && dense.size(0) == (m_transposed ? rows.rowCount() : rows.columnCount),
                "sparse product: sizes differ");
    const SharedBags& matrix = m_storage->side(m_transposed);
    if (!dense.requires_grad() || !c10::GradMode::is_enabled()) {
        return matrix->times(dense);
    }
    return SparseProduct::apply(dense, matrix, m_storage->side(!m_transposed));
}

at::Tensor SparseMatrix::powerSeries(const at::Tensor& dense, const at::Tensor& shares,
                                     std::vector<at::Tensor>& powers) const {
    return PowerSeries::apply(dense, shares, m_storage->side(m_transposed), m_storage->side(!m_transposed), &powers);
}

SparseMatrix SparseMatrix::transposed() const {
    SparseMatrix other = *this;
    other.m_transposed = !m_transposed;
    return other;
}

} // namespace prodrome
