// Measures a new model, the stored ones and age and sex alone on the same patients.
#pragma once

#include "models/model.h"
#include "training/comparison.h"
#include "training/model_training.h"

namespace prodrome {

struct Entrant {
    Contender contender = Contender::Bundled;
    std::shared_ptr<const Model> model;
};

/// With `fitted`, on its held-out patients; without, on all that the study can measure. `stored` is not empty then.
[[nodiscard]] Comparison compare(ModelId model, const Study& study, const Fitted* fitted, std::vector<Entrant> stored);

} // namespace prodrome
