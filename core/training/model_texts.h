// The wording of each model's facts that does not depend on the cohort.
#pragma once

#include "training/comparison.h"
#include "training/trainer.h"

namespace prodrome {

/// Everything but what training measures.
[[nodiscard]] ModelFacts describe(ModelId model, const TrainingOptions& options);

/// The facts of a model that was recalibrated, or with `tuned` fine-tuned, from one with the facts `start`.
[[nodiscard]] ModelFacts describeAdapted(const ModelFacts& start, bool tuned, const TrainingOptions& options, int folds,
                                         const Comparison& comparison);

} // namespace prodrome
