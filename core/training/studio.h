// The model studio: validates, recalibrates, fine-tunes or trains models on a cohort.
#pragma once

#include "training/cohort_flow.h"
#include "training/comparison.h"
#include "training/refusal.h"
#include "training/trainer.h"

namespace prodrome {

enum class StudioJob : std::uint8_t { Validate, Recalibrate, FineTune, TrainAfresh };

struct StudioRequest {
    StudioJob job = StudioJob::Validate;
    TrainingOptions options;
    /// The folder of the bundled models.
    std::filesystem::path bundledModels;
    /// A model here is the one in use, in place of the bundled one of its name.
    std::filesystem::path localModels;
    /// Ends the follow-up of patients who have no `observedTo` of their own.
    PartialDate observedTo;
    /// Training afresh can do without the comparison, and then reads no stored model.
    bool compares = true;
    /// Called for each model before any time is spent on it. May be empty.
    std::function<void(const CohortFlow&)> cohortBuilt;
};

struct StudioResult {
    CohortFlow flow;
    /// When set, nothing below is.
    std::optional<Refusal> refusal;
    std::optional<Comparison> comparison;
    /// Of every job but validation.
    std::optional<ModelFile> file;
};

/// One result for each of the options' models, or none if it was cancelled. Models are calibrated and measured on the
/// first cohort; further ones only add cases to training afresh. Models share the work that they have in common.
[[nodiscard]] std::vector<StudioResult> runStudio(std::span<const Cohort> cohorts, const Terminology& terminology,
                                                  const StudioRequest& request);

} // namespace prodrome
