// Turns the maps of diseases and of patients into coloured dots.
#pragma once

#include "atlas/csv_tables.h"
#include "ui/atlas/pictures/figure.h"
#include "ui/atlas/pictures/scatter.h"

namespace prodrome::ui {

enum class DiseaseColour : std::uint8_t { BodySystem, Comorbidity };
enum class PatientColour : std::uint8_t { Diseases, Age, Sex, BodySystem };

[[nodiscard]] QString titleOf(DiseaseColour colour);
[[nodiscard]] QString titleOf(PatientColour colour);
/// What the dot's colour says, in words.
[[nodiscard]] QString colourText(const atlas::MappedDisease& disease, DiseaseColour colour);
[[nodiscard]] QString colourText(const atlas::MappedPatient& patient, PatientColour colour);

/// The dots are in the map's order.
[[nodiscard]] Scatter scatterOf(std::span<const atlas::MappedDisease> map, DiseaseColour colour,
                                const atlas::Standings& standings = {});
[[nodiscard]] Scatter scatterOf(const atlas::PatientMap& map, PatientColour colour);

/// With no table.
[[nodiscard]] AtlasFigure figureOf(Scatter scatter, ScatterView view, const QString& title, const QStringList& notes);

} // namespace prodrome::ui
