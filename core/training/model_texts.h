// The wording of each model's facts that does not depend on the cohort.
#pragma once

#include "training/comparison.h"
#include "training/trainer.h"

namespace prodrome {

/// The method of a ranking model.
[[nodiscard]] std::string clddMethod(std::int64_t layers, std::int64_t hops);

/// Everything but what training measures, and what depends on the network that it fits.
[[nodiscard]] ModelFacts describe(ModelId model, const TrainingOptions& options);

/// The facts of a model that was recalibrated, or with `tuned` fine-tuned, from one with the facts `start`.
[[nodiscard]] ModelFacts describeAdapted(const ModelFacts& start, bool tuned, const TrainingOptions& options, int folds,
                                         const Comparison& comparison);

} // namespace prodrome
