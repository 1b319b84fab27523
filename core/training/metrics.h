// Discrimination and calibration, with 95% intervals.
#pragma once

#include "models/log_odds.h"
#include "models/model_facts.h"

#include <span>

namespace prodrome {

struct Estimate {
    double value = 0;
    double standardError = 0;

    [[nodiscard]] Interval interval() const { return {value - 1.96 * standardError, value + 1.96 * standardError}; }
};

struct Prediction {
    float logOdds = 0;
    bool happened = false;
    /// Only for `bandedAuc`.
    int band = 0;
};

[[nodiscard]] Estimate meanOf(std::span<const double> values);

/// Ties count a half. The standard error is Hanley and McNeil's.
[[nodiscard]] Estimate auc(std::vector<Prediction> predictions);
/// The AUC among pairs from the same band.
[[nodiscard]] Estimate bandedAuc(std::vector<Prediction> predictions);
[[nodiscard]] Estimate observedOverExpected(std::span<const Prediction> predictions);
[[nodiscard]] Estimate calibrationSlope(std::span<const Prediction> predictions);
[[nodiscard]] double logLoss(std::span<const Prediction> predictions);
[[nodiscard]] double lossOf(const Prediction& prediction);

/// The sensitivity at each of `steps` + 1 false-positive rates, evenly spaced from 0 to 1.
[[nodiscard]] std::vector<double> rocCurve(std::vector<Prediction> predictions, int steps);

/// One group of cases with like predictions.
struct CalibrationPoint {
    double predicted = 0;
    double observed = 0;
    /// Wilson's, of `observed`.
    Interval interval;
    int cases = 0;
};

/// In rising order. The groups expect equal numbers of events, since equal groups would leave most of them none.
[[nodiscard]] std::vector<CalibrationPoint> calibrationCurve(std::vector<Prediction> predictions);

struct LogisticFit {
    /// The intercept first.
    std::vector<Estimate> coefficients;
};

/// Newton's method. `columns` is row by row and has no intercept; `offsets` are added to the log-odds.
/// `ridge` is the precision of a normal prior at zero on all but the intercept.
[[nodiscard]] LogisticFit fitLogistic(std::span<const float> columns, std::span<const Prediction> offsets,
                                      double ridge);

} // namespace prodrome
