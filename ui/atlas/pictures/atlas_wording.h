// The atlas's words, which the window and the saved pictures share.
#pragma once

#include "atlas/csv_tables.h"
#include "ui/content/wording.h"

namespace prodrome::ui {

[[nodiscard]] QString diseaseText(const CategoryFacts& facts);
[[nodiscard]] QString notAvailable();
[[nodiscard]] QString textOf(atlas::Standing standing);

[[nodiscard]] QString titleOf(atlas::Measure measure);
/// One plain sentence.
[[nodiscard]] QString meaningOf(atlas::Measure measure);
/// "42%" for a share of patients, else "0.85".
[[nodiscard]] QString valueText(atlas::Measure measure, std::optional<double> value);

/// The model's name and version.
[[nodiscard]] QString modelVersionText(const ModelFacts& facts);
/// No date is each record's end.
[[nodiscard]] QString asOfText(std::optional<PartialDate> asOf);

[[nodiscard]] QString diseaseMapTitle();
[[nodiscard]] QStringList diseaseMapNotes(const ModelFacts& facts);
[[nodiscard]] QString patientMapTitle();
/// `facts` is null for the patient network.
[[nodiscard]] QStringList patientMapNotes(const atlas::PatientMap& map, const ModelFacts* facts,
                                          std::optional<PartialDate> asOf);
/// Where the numbers come from, and what they cannot say. `local` is null for the model's training patients.
[[nodiscard]] QStringList associationNotes(const atlas::CoOccurrence& counts, const atlas::LocalCohort* local,
                                           const ModelFacts& facts);

} // namespace prodrome::ui
