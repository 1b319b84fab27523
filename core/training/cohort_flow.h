// How a cohort's patients became one model's cases, and who was left out at each step.
#pragma once

#include "models/model_facts.h"

#include <map>

namespace prodrome {

/// In the order in which they are applied, so that nobody is counted twice.
enum class Exclusion : std::uint8_t {
    // These count patients.
    NoSex,
    NoAge,
    NoUsableEntry,
    NoDatedEntry,
    NoStay,
    // These count candidates.
    BeforeObservation,
    LeftOrDied,
    NotFollowed,
    Child,
    SingleDiagnosis,
    NoChronicCondition,
    NoStroke,
    AlreadyDiagnosed,
    NoCareSettings,
    OlderRevision,
};

[[nodiscard]] constexpr bool countsPatients(Exclusion exclusion) {
    return exclusion < Exclusion::BeforeObservation;
}

/// Of the first cohort, on which the models are measured.
struct CohortFlow {
    ModelId model = ModelId::Stroke;
    int patients = 0;
    /// Only the steps that left someone out.
    std::map<Exclusion, int> excluded;
    /// What the patients who stay in could give: calendar years with an entry, hospital stays or whole records.
    int candidates = 0;
    int cases = 0;
    /// For `next-year`, the cases with a new chronic disease. `coexisting` has none.
    int events = 0;
    /// The patients whose follow-up had to end at their last entry.
    int withoutObservedTo = 0;
};

} // namespace prodrome
