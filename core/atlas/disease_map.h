// The diseases that a model ranks, laid out so that those it finds alike lie together.
#pragma once

#include "atlas/associations.h"
#include "atlas/tsne.h"

namespace prodrome::atlas {

struct MappedDisease {
    /// Points into the terminology.
    const CategoryFacts* facts = nullptr;
    Point at;
    std::optional<int> patients;
    /// With how many other diseases it has a `CoOccurrence::pair`. Empty where `patients` is.
    std::optional<int> comorbidities;
};

/// In code order. Empty if cancelled.
[[nodiscard]] std::optional<std::vector<MappedDisease>>
mapDiseases(const Likeness& likeness, const CoOccurrence& counts, const Terminology& terminology,
            std::uint32_t seed = defaultSeed, const Progress& progress = {});

} // namespace prodrome::atlas
