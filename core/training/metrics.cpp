#include "training/metrics.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace prodrome {
namespace {

double eventsIn(std::span<const Prediction> predictions) {
    return static_cast<double>(std::ranges::count(predictions, true, &Prediction::happened));
}

double expectedIn(std::span<const Prediction> predictions) {
    double expected = 0;
    for (const Prediction& prediction : predictions) {
        expected += probabilityFrom(prediction.logOdds);
    }
    return expected;
}

Interval wilsonInterval(double events, double cases) {
    constexpr double z = 1.96;
    const double reach = z * std::sqrt(events * (cases - events) / cases + z * z / 4);
    return {std::max(0.0, events + z * z / 2 - reach) / (cases + z * z),
            (events + z * z / 2 + reach) / (cases + z * z)};
}

} // namespace

Estimate meanOf(std::span<const double> values) {
    const Eigen::Map<const Eigen::ArrayXd> array(values.data(), std::ssize(values));
    const auto count = static_cast<double>(values.size());
    return {array.mean(), std::sqrt((array - array.mean()).square().sum() / std::max(count - 1, 1.0) / count)};
}

Estimate bandedAuc(std::vector<Prediction> predictions) {
    const auto key = [](const Prediction& prediction) { return std::pair(prediction.band, prediction.logOdds); };
    std::ranges::sort(predictions, {}, key);
    double wins = 0;
    double pairs = 0;
    for (auto band = predictions.begin(); band != predictions.end();) {
        const auto bandEnd = std::ranges::upper_bound(band, predictions.end(), band->band, {}, &Prediction::band);
        double lowerNonEvents = 0;
        for (auto tie = band; tie != bandEnd;) {
            const auto tieEnd = std::find_if(tie + 1, bandEnd, [&](const auto& p) { return key(p) != key(*tie); });
            const double events = eventsIn({tie, tieEnd});
            const double nonEvents = static_cast<double>(tieEnd - tie) - events;
            wins += events * (lowerNonEvents + nonEvents / 2);
            lowerNonEvents += nonEvents;
            tie = tieEnd;
        }
        pairs += eventsIn({band, bandEnd}) * lowerNonEvents;
        band = bandEnd;
    }
    if (pairs == 0) {
        return {0.5, 0.5};
    }
    const double area = wins / pairs;
    const double events = eventsIn(predictions);
    const double nonEvents = static_cast<double>(predictions.size()) - events;
    const double variance = area * (1 - area) + (events - 1) * (area / (2 - area) - area * area) +
                            (nonEvents - 1) * (2 * area * area / (1 + area) - area * area);
    return {area, std::sqrt(std::max(variance, 0.0) / (events * nonEvents))};
}

Estimate auc(std::vector<Prediction> predictions) {
    for (Prediction& prediction : predictions) {
        prediction.band = 0;
    }
    return bandedAuc(std::move(predictions));
}

Estimate observedOverExpected(std::span<const Prediction> predictions) {
    const double expected = expectedIn(predictions);
    const double observed = eventsIn(predictions);
    return {observed / expected, std::sqrt(observed) / expected};
}

Estimate calibrationSlope(std::span<const Prediction> predictions) {
    std::vector<float> logOdds(predictions.size());
    std::ranges::transform(predictions, logOdds.begin(), &Prediction::logOdds);
    // The prediction is also the offset, so Newton's method starts from a slope of 1.
    Estimate slope = fitLogistic(logOdds, predictions, 1e-6).coefficients.at(1);
    slope.value += 1;
    return slope;
}

double logLoss(std::span<const Prediction> predictions) {
    double total = 0;
    for (const Prediction& prediction : predictions) {
        total += lossOf(prediction);
    }
    return total / static_cast<double>(predictions.size());
}

double lossOf(const Prediction& prediction) {
    const double margin = prediction.happened ? -prediction.logOdds : prediction.logOdds;
    return std::max(margin, 0.0) + std::log1p(std::exp(-std::abs(margin)));
}

std::vector<double> rocCurve(std::vector<Prediction> predictions, int steps) {
    std::ranges::sort(predictions, std::greater(), &Prediction::logOdds);
    const double events = eventsIn(predictions);
    const double nonEvents = static_cast<double>(predictions.size()) - events;
    std::vector<double> sensitivities{0};
    double hits = 0;
    double alarms = 0;
    for (auto tie = predictions.begin(); tie != predictions.end();) {
        const auto tieEnd =
            std::find_if(tie + 1, predictions.end(), [&](const auto& p) { return p.logOdds != tie->logOdds; });
        const double moreHits = eventsIn({tie, tieEnd});
        const double moreAlarms = static_cast<double>(tieEnd - tie) - moreHits;
        // Ties make a straight stretch of the curve.
        for (double wanted = 0;
             (wanted = nonEvents * static_cast<double>(sensitivities.size()) / steps) < alarms + moreAlarms;) {
            sensitivities.push_back((hits + moreHits * (wanted - alarms) / moreAlarms) / events);
        }
        hits += moreHits;
        alarms += moreAlarms;
        tie = tieEnd;
    }
    sensitivities.resize(steps + 1, 1);
    return sensitivities;
}

std::vector<CalibrationPoint> calibrationCurve(std::vector<Prediction> predictions) {
    constexpr double eventsInGroup = 20;
    std::ranges::sort(predictions, {}, &Prediction::logOdds);
    const double groups = std::clamp(std::floor(eventsIn(predictions) / eventsInGroup), 2.0, 10.0);
    const double expectedInGroup = expectedIn(predictions) / groups;
    std::vector<CalibrationPoint> points;
    double expected = 0;
    for (auto first = predictions.begin(); first != predictions.end();) {
        const auto number = static_cast<double>(points.size() + 1);
        auto end = first;
        while (end != predictions.end() && (end == first || number >= groups || expected < number * expectedInGroup ||
                                            end->logOdds == (end - 1)->logOdds)) {
            expected += probabilityFrom(end++->logOdds);
        }
        const auto cases = static_cast<double>(end - first);
        const double events = eventsIn({first, end});
        points.push_back(
            {expectedIn({first, end}) / cases, events / cases, wilsonInterval(events, cases), static_cast<int>(cases)});
        first = end;
    }
    return points;
}

LogisticFit fitLogistic(std::span<const float> columns, std::span<const Prediction> offsets, double ridge) {
    using Eigen::MatrixXd;
    using Eigen::VectorXd;
    const Eigen::Index rows = std::ssize(offsets);
    const Eigen::Index size = 1 + std::ssize(columns) / rows;
    MatrixXd design(rows, size);
    design.col(0).setOnes();
    design.rightCols(size - 1) =
        Eigen::Map<const Eigen::MatrixXf>(columns.data(), size - 1, rows).transpose().cast<double>();
    VectorXd offset(rows);
    VectorXd happened(rows);
    for (Eigen::Index row = 0; row < rows; ++row) {
        offset[row] = offsets[row].logOdds;
        happened[row] = offsets[row].happened ? 1 : 0;
    }
    VectorXd precision = VectorXd::Constant(size, ridge);
    precision[0] = 1e-6;

    VectorXd coefficients = VectorXd::Zero(size);
    MatrixXd information;
    for (int iteration = 0; iteration < 50; ++iteration) {
        const Eigen::ArrayXd probability = 1 / (1 + (-(design * coefficients + offset)).array().exp());
        const VectorXd variance = probability * (1 - probability);
        information = design.transpose() * (variance.asDiagonal() * design);
        information.diagonal() += precision;
        const VectorXd gradient =
            design.transpose() * (happened - probability.matrix()) - precision.cwiseProduct(coefficients);
        const VectorXd step = information.ldlt().solve(gradient);
        // A long step overshoots where outcomes are rare.
        const double reach = (design * step).lpNorm<Eigen::Infinity>();
        coefficients += step * std::min(1.0, 2 / reach);
        if (reach < 1e-5) {
            break;
        }
    }
    const MatrixXd covariance = information.ldlt().solve(MatrixXd::Identity(size, size));
    LogisticFit fit;
    for (Eigen::Index index = 0; index < size; ++index) {
        fit.coefficients.push_back({coefficients[index], std::sqrt(covariance(index, index))});
    }
    return fit;
}

} // namespace prodrome
