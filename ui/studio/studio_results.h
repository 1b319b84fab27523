// The cards in which the studio shows a job's progress and results.
#pragma once

#include "ui/studio/studio_run.h"

namespace prodrome::ui {

struct LossCurve {
    QString stage;
    /// The share of the stage that is done, in percent, and the loss.
    QList<QPointF> points;
};

/// What there is to show so far.
struct StudioProgress {
    std::optional<CohortFlow> flow;
    LossCurve loss;
};

[[nodiscard]] QWidget* makeStudioIntroduction();
/// The cohort flow and the loss curve side by side, as far as there are any.
[[nodiscard]] QWidget* makeProgressCards(const StudioProgress& progress);
/// The verdict or the refusal first. `useNewModel` is called by the button that a kept model gets.
[[nodiscard]] QWidget* makeResultCards(const StudioOutcome& outcome, const StudioProgress& progress,
                                       const std::function<void()>& useNewModel);

} // namespace prodrome::ui
