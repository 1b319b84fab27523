// The model studio's results as sentences and tables, which the window and the command line share.
#pragma once

#include "training/studio.h"
#include "ui/content/tables.h"

namespace prodrome::ui {

[[nodiscard]] QString textOf(Contender contender);
/// What is missing, with the numbers, and then each likely cause.
[[nodiscard]] QStringList refusalText(const Refusal& refusal, const CohortFlow& flow);
/// The main finding first.
[[nodiscard]] QStringList verdictText(const Comparison& comparison, const CohortFlow& flow);
/// Reasons to trust the figures less.
[[nodiscard]] QStringList cautionsText(const Comparison& comparison, const CohortFlow& flow);

/// Each step with how many it left out and how many remain.
[[nodiscard]] Table flowTable(const CohortFlow& flow);
/// A row for each measure of everyone, and a column for each model.
[[nodiscard]] Table comparisonTable(const Comparison& comparison);
/// The same by sex and age.
[[nodiscard]] Table groupComparisonTable(const Comparison& comparison);
[[nodiscard]] Table rocTable(const Comparison& comparison);
[[nodiscard]] Table calibrationTable(const Comparison& comparison);
[[nodiscard]] Table recallTable(const Comparison& comparison);

} // namespace prodrome::ui
