// CLDD's cohort: patients linked to the most frequent full codes, with each one's latest links hidden.
#pragma once

#include "papers/experiment.h"

namespace prodrome::papers {

inline constexpr int ageGroupCount = 9;

struct LinkedPatient {
    /// In order of first diagnosis. The first `knownCount` are trained on.
    std::vector<int> diseases;
    int knownCount = 0;
    /// 18-20, 21-30 and so on to 71-80, then 81-89 and older.
    std::optional<int> ageGroup;
    Sex sex = Sex::Unknown;

    [[nodiscard]] std::span<const int> known() const { return std::span(diseases).first(knownCount); }
    [[nodiscard]] std::span<const int> hidden() const { return std::span(diseases).subspan(knownCount); }
};

struct LinkedCohort {
    std::vector<LinkedPatient> patients;
    /// Diseases are numbered from the most frequent.
    int diseaseCount = 0;
};

[[nodiscard]] LinkedCohort linkedCohortOf(const Cohort& patients, Experiment& experiment);

} // namespace prodrome::papers
