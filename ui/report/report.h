// Writes assessments as a PDF/A report, or draws them on a printer. The target is prodrome::report.
//
// A program without a window needs only this:
//
//     const auto application = ui::makeHeadlessApplication(); // while no other application object exists
//     const auto assessments = screener.screen(patients, ui::fullScreening(asOf, today));
//     if (const auto written = ui::writeReport(assessments, path); !written) {
//         complain(written.error().message);
//     }
#pragma once

#include "record/result.h"
#include "screening/screener.h"
#include "ui/content/marks.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <filesystem>
#include <functional>
#include <span>

class QPagedPaintDevice;

namespace prodrome::ui {

enum class Paper : std::uint8_t { A4, Letter };

struct ReportOptions {
    Paper paper = Paper::A4;
    /// The clinic's name, then its address lines.
    QString letterhead;
    /// The pages after the summary: drivers, the graph's growth, coverage and model facts.
    bool details = true;
    /// A last page in plain language, to hand to the patient.
    bool patientPage = false;
    QDateTime createdAt = QDateTime::currentDateTime();
    /// May be empty.
    std::function<Marks(const Patient&)> marksOf;
};

enum class ReportError : std::uint8_t { NothingToReport, WouldReplaceWorkspace, CannotWrite };

/// The request whose assessment holds everything that the window and the report show. No `asOf` is the record's end.
[[nodiscard]] inline ScreeningRequest fullScreening(std::optional<PartialDate> asOf, PartialDate today) {
    return {.asOf = asOf, .today = today, .top = std::nullopt, .explain = true};
}

/// An application object that has fonts and needs no display. Keep it alive while reports are written.
[[nodiscard]] std::unique_ptr<QCoreApplication> makeHeadlessApplication();

/// Fails for a workspace or a backup, open or not, which it knows by the suffix.
[[nodiscard]] Result<void, ReportError> mayPrintTo(const QFileInfo& file);

/// Each patient's pages are numbered on their own. A file at `path` is replaced only by a complete report.
/// May be called on any thread.
[[nodiscard]] Result<void, ReportError> writeReport(std::span<const Assessment> assessments,
                                                    const std::filesystem::path& path,
                                                    const ReportOptions& options = {});

/// The same pages on a printer or a preview, at the device's own paper size.
[[nodiscard]] Result<void, ReportError> printReport(std::span<const Assessment> assessments, QPagedPaintDevice& device,
                                                    const ReportOptions& options = {});

} // namespace prodrome::ui
