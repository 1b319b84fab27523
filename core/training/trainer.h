// The options and the patients of a training run.
#pragma once

#include "models/device.h"
#include "models/model_file.h"
#include "terminology/terminology.h"

#include <functional>
#include <optional>

namespace prodrome {

/// Called after each step of each stage, with that step's loss where it has one. Returning false cancels the training.
/// A call with an empty stage only asks whether to go on.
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

} // namespace prodrome
