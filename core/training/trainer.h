// Trains, cross-validates and calibrates models on a cohort.
#pragma once

#include "models/device.h"
#include "models/model_file.h"
#include "terminology/terminology.h"

#include <functional>
#include <optional>

namespace prodrome {

enum class TrainingError : std::uint8_t { TooFewEvents, Cancelled };

/// Called after each step of each stage, with that step's loss where it has one. Returning false cancels the training.
using TrainingProgress =
    std::function<bool(std::string_view stage, double shareOfStageDone, std::optional<double> loss)>;

struct TrainingOptions {
    std::vector<ModelId> models;
    /// Smaller networks, fewer steps and fewer checks.
    bool quick = false;
    std::uint64_t seed = 1;
    Device device = Device::Auto;
    /// For the models' facts.
    std::string command;
    std::string cohortDescription;
    std::vector<std::string> cohortCautions;
    TrainingProgress progress;
};

/// The patients of one source.
using Cohort = std::vector<Patient>;

/// The models are calibrated and measured on the first cohort; further ones only add training cases.
/// Models that are trained together share the work that they have in common.
[[nodiscard]] Result<std::vector<ModelFile>, TrainingError>
train(std::span<const Cohort> cohorts, const Terminology& terminology, const TrainingOptions& options);

} // namespace prodrome
