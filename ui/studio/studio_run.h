// Runs one job of the studio off the GUI thread, from reading the patients to keeping the new model.
#pragma once

#include "training/studio.h"
#include "ui/session/local_models.h"
#include "ui/workspace/practice.h"

namespace prodrome::ui {

/// One of the three is set.
struct CohortSource {
    WorkspacePointer workspace;
    std::vector<PatientPointer> opened;
    std::vector<std::filesystem::path> files;
};

struct StudioOutcome {
    /// Empty after a cancellation or a failure. It holds no model file.
    std::optional<StudioResult> result;
    std::optional<local_models::Kept> kept;
    /// Whole sentences on what could not be read or saved.
    QStringList problems;
    bool cancelled = false;
};

class StudioRun : public QObject {
    Q_OBJECT

public:
    StudioRun();

    [[nodiscard]] bool busy() const { return m_job.busy(); }
    /// For one model. The request's callbacks are replaced.
    void start(CohortSource source, StudioRequest request, std::shared_ptr<const Terminology> terminology);
    void cancel() { m_job.cancel(); }
    /// Waits for the work to stop and lets go of its patients. Nothing more is emitted.
    void abandon() { m_job.abandon(); }

Q_SIGNALS:
    /// At most about fifty times a stage, with the mean loss since the last time.
    void progressed(const QString& stage, double shareDone, std::optional<double> loss);
    void cohortBuilt(const prodrome::CohortFlow& flow);
    void finished(const prodrome::ui::StudioOutcome& outcome);

private:
    class Work;

    Job m_job;
};

} // namespace prodrome::ui
