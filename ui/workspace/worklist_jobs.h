// The worklist's long tasks: reading, screening and exporting many patients. They run on a worker thread.
#pragma once

#include "store/workspace.h"
#include "ui/report/report.h"
#include "ui/workspace/worklist_model.h"

namespace prodrome::ui {

/// What each task works with.
struct Batch {
    std::vector<WorklistEntry> entries;
    /// Null if no entry is stored.
    std::shared_ptr<Workspace> workspace;
    EngineFuture engine;
    PartialDate today;
    /// Screens as of each record's end. Only for records that are not stored.
    bool atRecordEnd = false;
};

struct BatchOutcome {
    std::size_t done = 0;
    /// Those that could not be read or screened, which stop nobody else.
    std::vector<WorklistEntry> damaged;
    /// The results of the patients who are not stored.
    std::vector<WorklistEntry> unstored;
    /// The worklist has to be read again.
    bool changedResults = true;
    /// What stopped the task; empty if nothing did.
    QString failure;
};

/// Gives each stored entry its last screening, and marks every result that is out of date. Returns the cause of a
/// failure.
[[nodiscard]] QString readScreenings(Batch& batch, const Progress& progress);
/// Skips the stored patients whose result is from today and up to date, so a second run goes on where the first
/// stopped.
[[nodiscard]] BatchOutcome screenBatch(const Batch& batch, const Progress& progress);
/// A file at `path` is replaced only by a complete table.
[[nodiscard]] BatchOutcome exportTable(const Batch& batch, const QString& path, const Progress& progress);
/// Screens each patient afresh, with explanations. `options.marksOf` is asked only about those who are not stored.
/// Replaces no file.
[[nodiscard]] BatchOutcome exportReports(const Batch& batch, const QString& folder, const ReportOptions& options,
                                         const Progress& progress);

} // namespace prodrome::ui
