#include "atlas/vectors.h"

#include "terminology/terminology.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>
#include <random>

namespace prodrome::atlas {
namespace {

using Matrix = Eigen::MatrixXf;

/// One column a row, which is the same memory.
Eigen::Map<const Matrix> asColumns(const Vectors& vectors) {
    return {vectors.values.data(), static_cast<Eigen::Index>(vectors.width), static_cast<Eigen::Index>(vectors.rows())};
}

Vectors fromColumns(const Matrix& columns) {
    return {static_cast<std::size_t>(columns.rows()), {columns.data(), columns.data() + columns.size()}};
}

/// Gram-Schmidt. A column that the earlier ones already span becomes zero.
void orthonormalise(Matrix& axes) {
    for (Eigen::Index column = 0; column < axes.cols(); ++column) {
        const float length = axes.col(column).norm();
        for (Eigen::Index earlier = 0; earlier < 2 * column; ++earlier) {
            // Twice over, because once leaves rounding errors as large as a weak axis.
            axes.col(column) -= axes.col(earlier % column) * axes.col(earlier % column).dot(axes.col(column));
        }
        const float rest = axes.col(column).norm();
        axes.col(column) *= rest > 1e-6F * length ? 1 / rest : 0.0F;
    }
}

} // namespace

Vectors standardised(Vectors vectors) {
    for (std::size_t index = 0; index < vectors.rows(); ++index) {
        Eigen::Map<Eigen::VectorXf> row(&vectors.values[index * vectors.width],
                                        static_cast<Eigen::Index>(vectors.width));
        row.array() -= row.mean();
        row.normalize();
    }
    return vectors;
}

Vectors innerProducts(const Vectors& vectors) {
    const Matrix columns = asColumns(vectors);
    return fromColumns(columns.transpose() * columns);
}

Vectors principalComponents(const Vectors& vectors, std::size_t count, std::uint32_t seed) {
    constexpr int powerSteps = 12;
    const Eigen::VectorXf mean = asColumns(vectors).rowwise().mean();
    const Matrix centred = asColumns(vectors).colwise() - mean;
    const Matrix scatter = centred * centred.transpose();
    std::mt19937 random(seed);
    Matrix axes(centred.rows(), static_cast<Eigen::Index>(count));
    std::generate_n(axes.data(), axes.size(), [&random] { return static_cast<float>(random() % 2001) - 1000; });
    for (int step = 0; step < powerSteps; ++step) {
        axes = scatter * axes;
        orthonormalise(axes);
    }
    return fromColumns(axes.transpose() * centred);
}

Vectors networkVectors(std::span<const std::uint32_t> comorbidities) {
    constexpr int groups = Terminology::elixhauserGroups;
    Matrix diseases(groups, std::ssize(comorbidities));
    for (Eigen::Index patient = 0; patient < diseases.cols(); ++patient) {
        for (int group = 0; group < groups; ++group) {
            diseases(group, patient) = static_cast<float>(comorbidities[patient] >> group & 1U);
        }
    }
    // Rows i and j of Â have an inner product proportional to y_i (Yᵀ D⁻¹ Y) y_jᵀ, so y_i L will do, with L Lᵀ that
    // small matrix.
    const Eigen::VectorXf patientsWith = diseases.rowwise().sum();
    Matrix weighted = diseases;
    for (auto patient : weighted.colwise()) {
        patient /= patient.dot(patientsWith);
    }
    Matrix gram = weighted * diseases.transpose();
    // A disease that nobody has, or two that always come together, would make it singular.
    gram.diagonal().array() += 1e-5F;
    const Matrix root = gram.llt().matrixL();
    Matrix rows = root.transpose() * diseases;
    for (auto patient : rows.colwise()) {
        patient.normalize();
    }
    return fromColumns(rows);
}

std::optional<std::vector<Neighbour>> nearestNeighbours(const Vectors& vectors, std::size_t count,
                                                        const Progress& progress) {
    constexpr Eigen::Index blockSize = 128;
    const Matrix all = asColumns(vectors);
    const Eigen::VectorXf squares = all.colwise().squaredNorm();
    std::vector<Neighbour> nearest;
    nearest.reserve(vectors.rows() * count);
    std::vector<Neighbour> candidates;
    const auto keepNearest = [&] {
        const auto last = candidates.begin() + static_cast<std::ptrdiff_t>(count) - 1;
        std::ranges::nth_element(candidates, last, {}, &Neighbour::squaredDistance);
        candidates.resize(count);
        return last->squaredDistance;
    };
    for (Eigen::Index first = 0; first < all.cols() && count > 0; first += blockSize) {
        if (!carryOn(progress, static_cast<double>(first) / static_cast<double>(all.cols()))) {
            return std::nullopt;
        }
        const Matrix block = all.middleCols(first, std::min(blockSize, all.cols() - first));
        const Matrix products = all.transpose() * block;
        for (Eigen::Index own = first; own < first + block.cols(); ++own) {
            candidates.clear();
            float bound = std::numeric_limits<float>::infinity();
            for (Eigen::Index other = 0; other < all.cols(); ++other) {
                const float distance = squares[own] + squares[other] - 2 * products(other, own - first);
                if (!(distance > bound) && other != own) {
                    candidates.push_back({static_cast<std::uint32_t>(other), distance});
                    bound = candidates.size() == 3 * count ? keepNearest() : bound;
                }
            }
            keepNearest();
            nearest.insert(nearest.end(), candidates.begin(), candidates.end());
        }
    }
    return nearest;
}

} // namespace prodrome::atlas
