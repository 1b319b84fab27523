// Each model's way from a study to its file: fitting, measuring, calibrating.
#pragma once

#include "training/outcome_fit.h"

namespace prodrome {

/// Of the prior on a calibration slope: a deviation of 0.2 about 1, so that few events move little but the level.
inline constexpr double slopePrecision = 25;
inline constexpr double leastSlope = 0.1;

/// A new model, and how it does on patients that it was not fitted on.
struct Fitted {
    ModelFile file;
    CaseList heldOut;
    /// `heldOut` x outputs, each from a fit without that patient. Undefined if the file itself has seen none of them.
    at::Tensor scores;
};

[[nodiscard]] Fitted trainCoexisting(const Study& study);
[[nodiscard]] Fitted trainNextYear(const Study& study, const OutcomeFits& fits);
[[nodiscard]] Fitted trainRisk(ModelId model, const Study& study, const OutcomeFits& teachers);

// These start from a stored model, whose features the study must have, and leave its facts to the caller.

/// Recalibrates, and with `tunes` fine-tunes as well.
[[nodiscard]] Fitted adaptRisk(const ModelFile& start, const Study& study, bool tunes);
[[nodiscard]] Fitted adaptNextYear(const ModelFile& start, const Study& study, bool tunes);
[[nodiscard]] Fitted tuneCoexisting(const ModelFile& start, const Study& study);

/// `fullRate` is the learning rate for a large cohort.
[[nodiscard]] ClddRecipe tuningRecipe(const Study& study, std::size_t cases, double fullRate);

/// One slope for all diseases, and an intercept for each.
struct DiseaseCalibration {
    double slope = 1;
    at::Tensor intercepts;

    [[nodiscard]] at::Tensor of(const at::Tensor& logOdds) const { return intercepts.add(logOdds, slope); }
    void applyTo(Weights& weights) const;
};

/// A disease with few new cases follows the others' shift.
[[nodiscard]] DiseaseCalibration calibrateDiseases(const Study& study, const at::Tensor& logOdds,
                                                   const OutcomeTable::Labels& labels, bool fitsSlope);

} // namespace prodrome
