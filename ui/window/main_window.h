// The window: it places the panels and wires them to the session. A feature attaches itself from a file of its own.
#pragma once

#include "ui/views/result_page.h"
#include "ui/window/opener.h"
#include "ui/window/report_actions.h"

#include <QMainWindow>

class QBoxLayout;
class QPushButton;
class QSplitter;
class QStackedWidget;
class QTabWidget;

namespace prodrome::ui {

class PatientPanel;
class WelcomePage;

/// What the window takes from outside, and tests replace.
struct Surroundings {
    std::filesystem::path resources;
    EngineFuture engine;
    Clock clock = [] { return QDateTime::currentDateTime(); };
    std::shared_ptr<Dialogs> dialogs = std::make_shared<Dialogs>();
};

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum class Menu : std::uint8_t { File, Patient, View, Help };
    using RecordLoader = std::function<PatientPointer(const PatientPointer& listed)>;

    explicit MainWindow(Surroundings surroundings);
    ~MainWindow() override;

    [[nodiscard]] const std::filesystem::path& resources() const { return m_surroundings.resources; }
    [[nodiscard]] Session& session() { return m_session; }
    [[nodiscard]] PatientListModel& patients() { return m_patients; }
    [[nodiscard]] Opener& opener() { return m_opener; }
    [[nodiscard]] Dialogs& dialogs() { return *m_surroundings.dialogs; }

    void openPaths(const QStringList& paths) { m_opener.openPaths(paths); }
    /// Replaces the list and closes the current patient. A list of one opens that patient.
    /// False if the user chose to keep unsaved work instead.
    bool showRecords(const OpenedRecords& records);
    /// True if there is no unsaved work, or the user gives it up.
    [[nodiscard]] bool mayDiscardWork();
    /// Without asking, closes every dialog and lets go of every patient.
    void forgetPatients();
    /// Opens a patient of the list, or adds and opens a new one.
    void showPatient(const PatientPointer& patient);
    /// Turns a list entry into its full record, or null if that fails. Without one, the entry is the record.
    void setRecordLoader(RecordLoader loader) { m_recordLoader = std::move(loader); }

    /// Asked before a report is saved or printed. It refuses by returning false, and says why itself.
    void setExportGuard(ReportActions::Guard guard) { m_report.setGuard(std::move(guard)); }

    /// A strip between the banner and the tabs.
    void addPatientNotice(QWidget* notice);
    /// Goes under the list of patients.
    void addListFooter(QWidget* footer);
    /// A tab under the patient banner, with the next Ctrl+digit shortcut. For results, pass a ResultPage.
    /// The tab may retitle itself with `setWindowTitle`.
    void addPatientTab(QWidget* tab, const QString& title);
    void showPatientTab(QWidget* tab);
    /// Shows a page that fills the window, such as a worklist, adopting it if it is new. Null returns to the patients.
    void showPage(QWidget* page);
    /// For such a page to place.
    [[nodiscard]] QPushButton* makeBackButton(const char* name);
    /// The action goes above Quit. For a whole new menu, use `menuBar()`.
    void addCommand(Menu menu, QAction* action);
    /// A further button on the welcome page, shown while the action is enabled.
    void addStartAction(QAction* action);

Q_SIGNALS:
    /// Files were imported, and are now in `patients()`. The demo patients do not count.
    void imported(const prodrome::ui::OpenedRecords& records);
    /// The last chance to save, before the user is asked about unsaved work.
    void aboutToDiscardWork();
    /// Every earlier patient has left the list, which may now be empty.
    void recordsReplaced();

private:
    void replaceRecords(const OpenedRecords& records);
    void buildPages();
    void buildMenus();
    void buildStatusBar();

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

    Surroundings m_surroundings;
    Session m_session;
    PatientListModel m_patients;
    Opener m_opener;
    Opener m_demoOpener;
    ReportActions m_report;
    RecordLoader m_recordLoader;
    /// The list entry of the current patient.
    PatientPointer m_listed;
    std::map<Menu, QMenu*> m_menus;
    QAction* m_endOfFileMenu = nullptr;
    QStackedWidget* m_pages = nullptr;
    WelcomePage* m_welcome = nullptr;
    QSplitter* m_workArea = nullptr;
    PatientPanel* m_panel = nullptr;
    QBoxLayout* m_notices = nullptr;
    QTabWidget* m_tabs = nullptr;
};

} // namespace prodrome::ui
