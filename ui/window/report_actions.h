// The commands that save, preview and print the current patient's report, and set how it looks.
#pragma once

#include "ui/report/report.h"
#include "ui/session/session.h"
#include "ui/window/dialogs.h"

class QAction;
class QMainWindow;

namespace prodrome::ui {

/// Paper, letterhead and pages as the user last set them.
[[nodiscard]] ReportOptions rememberedReportOptions(const QDateTime& now);
/// Holds the identifier and the date, no name, and nothing that a file system treats specially.
[[nodiscard]] QString reportFileName(const Assessment& assessment);

class ReportActions : public QObject {
public:
    /// `path` is empty for a printer.
    using Guard = std::function<bool(const PatientPointer& patient, const QString& path)>;

    ReportActions(Session& session, Dialogs& dialogs, QMainWindow* window);

    void setGuard(Guard guard) { m_guard = std::move(guard); }

    QAction* const exportPdf;
    QAction* const print;
    QAction* const preview;
    QAction* const setUp;

private:
    [[nodiscard]] ReportOptions currentOptions() const;
    void save();
    void sendToPrinter(bool previewFirst);
    void openSetUp();

    Session& m_session;
    Dialogs& m_dialogs;
    QMainWindow* m_window;
    Guard m_guard = [](const PatientPointer&, const QString&) { return true; };
    /// Print was asked for while this patient was still being screened.
    bool m_printWhenReady = false;
    /// Last, so that a report that is being written is finished before the window goes.
    QThreadPool m_worker;
};

} // namespace prodrome::ui
