#include "ui/window/main_window.h"

#include "ui/session/settings.h"
#include "ui/views/views.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/style.h"
#include "ui/window/banner.h"
#include "ui/window/command_keys.h"
#include "ui/window/patient_panel.h"
#include "ui/window/welcome_page.h"

#include <QApplication>
#include <QDialog>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPointer>
#include <QProgressBar>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QStyleHints>
#include <QTabWidget>
#include <QToolTip>

namespace prodrome::ui {
namespace {

/// A dropped link is never followed.
QStringList localPaths(const QMimeData& dropped) {
    QStringList paths;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

QWidget* makeModelFactsTab(Session& session) {
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->setContentsMargins({});
    layout->addWidget(makeModelFactsView(session.engine()));
    QObject::connect(&session, &Session::engineChanged, tab, [layout, &session] {
        delete layout->itemAt(0)->widget();
        layout->addWidget(makeModelFactsView(session.engine()));
    });
    return tab;
}

} // namespace

MainWindow::MainWindow(Surroundings surroundings)
    : m_surroundings(std::move(surroundings)),
      m_session(m_surroundings.engine, m_surroundings.clock),
      m_opener(m_surroundings.engine),
      m_demoOpener(m_surroundings.engine),
      m_report(m_session, *m_surroundings.dialogs, this) {
    applyTheme();
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, applyTheme);
    // No name in the title: the system shows and logs titles.
    setWindowTitle("Prodrome");
    setWindowIcon(QIcon(":/icons/prodrome.svg"));
    setAcceptDrops(true);
    new CommandKeys(this);
    buildPages();
    buildMenus();
    buildStatusBar();
    addPatientTab(new ResultPage(m_session, makeOverview), Text::tr("Overview"));
    addPatientTab(new ResultPage(m_session, makeGraphView), Text::tr("Visit graph"));
    addPatientTab(new ResultPage(m_session, makeLinksView), Text::tr("Similar patients"));
    addPatientTab(new ResultPage(m_session, makeCoverageView), Text::tr("What was used"));
    addPatientTab(makeModelFactsTab(m_session), Text::tr("Model facts"));
    if (!restoreGeometry(settings::windowGeometry.get())) {
        resize(QSize(1366, 820).boundedTo(screen()->availableSize() - QSize(0, 32)));
    }
    m_workArea->restoreState(settings::splitterState.get());

    connect(m_panel, &PatientPanel::chosen, this, &MainWindow::showPatient);
    connect(&m_session, &Session::recordReplaced, this, [this](const PatientPointer&, const PatientPointer& after) {
        m_patients.replace(std::exchange(m_listed, after), after);
        m_panel->setCurrent(after);
    });
    connect(&m_opener, &Opener::opened, this, [this](const OpenedRecords& records) {
        if (showRecords(records)) {
            Q_EMIT imported(records);
        }
    });
    for (Opener* opener : {&m_opener, &m_demoOpener}) {
        connect(opener, &Opener::failed, this, [this](const QString& cause) {
            dialogs().showError(this, Text::tr("The records could not be opened."), cause);
        });
    }
    connect(m_welcome, &WelcomePage::demoChosen, this,
            [this](const OpenedRecords& demo, const PatientPointer& patient) {
                if (showRecords(demo)) {
                    showPatient(patient);
                }
            });
    connect(&m_demoOpener, &Opener::opened, this,
            [this](const OpenedRecords& demo) { m_welcome->offerDemo(demo, toPartialDate(m_session.now().date())); });
    m_demoOpener.open(demoRequest(m_surroundings.resources, m_session.now().date()));
}

MainWindow::~MainWindow() {
    // The pages refer to the members, which would otherwise go first.
    delete takeCentralWidget();
}

void MainWindow::buildPages() {
    m_tabs = new QTabWidget;
    m_tabs->setObjectName("pages");
    m_tabs->tabBar()->setAccessibleName(Text::tr("Views of the patient"));
    auto* patientArea = new QWidget;
    auto* layout = new QVBoxLayout(patientArea);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new Banner(m_session, m_report.exportPdf));
    m_notices = new QVBoxLayout;
    layout->addLayout(m_notices);
    layout->addWidget(m_tabs, 1);
    auto* patientOrHint = new QStackedWidget;
    patientOrHint->addWidget(
        makeEmptyState(Text::tr("Choose a patient from the list, or type a name and press Enter.")));
    patientOrHint->addWidget(patientArea);

    m_panel = new PatientPanel(m_patients);
    m_workArea = new QSplitter;
    m_workArea->setHandleWidth(1);
    m_workArea->setChildrenCollapsible(false);
    m_workArea->addWidget(m_panel);
    m_workArea->addWidget(patientOrHint);
    m_workArea->setStretchFactor(1, 1);
    m_workArea->setSizes({222, 1144});
    m_welcome = new WelcomePage;
    m_pages = new QStackedWidget;
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_workArea);
    setCentralWidget(m_pages);
    connect(&m_session, &Session::patientChanged, patientOrHint, [this, patientOrHint] {
        patientOrHint->setCurrentIndex(m_session.patient() ? 1 : 0);
        if (!m_session.patient()) {
            m_listed.reset();
        }
        m_panel->setCurrent(m_listed);
    });
}

void MainWindow::buildStatusBar() {
    auto* use = makeLabel(intendedUse(), Tone::Muted);
    use->setWordWrap(false);
    use->setIndent(8);
    auto* progress = new QProgressBar;
    progress->setAccessibleName(Text::tr("Opening records"));
    progress->setFormat(Text::tr("Opening… %p%"));
    progress->setFixedWidth(200);
    auto* cancel = makeButton(Text::tr("Cancel"), "cancelImport");
    cancel->setShortcut(QKeySequence::Cancel);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(0, 0, 8, 0);
    statusBar()->addWidget(use, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{progress, cancel}) {
        statusBar()->addPermanentWidget(widget);
        widget->hide();
        connect(&m_opener, &Opener::busyChanged, widget, &QWidget::setVisible);
    }
    connect(&m_opener, &Opener::progressed, progress, &QProgressBar::setValue);
    connect(cancel, &QPushButton::clicked, &m_opener, &Opener::cancel);
}

bool MainWindow::mayDiscardWork() {
    Q_EMIT aboutToDiscardWork();
    const auto& unsaved = m_session.unsaved();
    if (unsaved.empty()) {
        return true;
    }
    QStringList names;
    for (auto record = unsaved.begin(); record != unsaved.end() && names.size() < 5; ++record) {
        names << nameText(**record).left(80);
    }
    return dialogs().confirm(this,
                             Text::tr("Patients whose edits, marks or notes are not saved: %1. To keep them, cancel "
                                      "and save them to a workspace.")
                                     .arg(countText(unsaved.size())) +
                                 "\n\n" + names.join('\n'),
                             Text::tr("&Discard"));
}

void MainWindow::forgetPatients() {
    m_opener.cancel();
    while (QWidget* popup = QApplication::activePopupWidget()) {
        popup->hide();
    }
    QToolTip::hideText();
    const QList<QDialog*> found = findChildren<QDialog*>();
    // Closing one dialog may delete others, and some have yet to open.
    for (const QPointer<QDialog>& dialog : QList<QPointer<QDialog>>(found.rbegin(), found.rend())) {
        if (dialog) {
            QCoreApplication::removePostedEvents(dialog, QEvent::MetaCall);
            dialog->done(QDialog::Rejected);
        }
    }
    statusBar()->clearMessage();
    replaceRecords({});
}

bool MainWindow::showRecords(const OpenedRecords& records) {
    const bool allowed = mayDiscardWork();
    if (allowed) {
        replaceRecords(records);
    }
    return allowed;
}

void MainWindow::replaceRecords(const OpenedRecords& records) {
    m_session.reset();
    m_panel->clearSearch();
    m_panel->setWarnings(records.warnings);
    m_patients.setPatients(records.patients);
    showPage(nullptr);
    m_panel->focusSearch();
    Q_EMIT recordsReplaced();
    if (records.patients.size() == 1) {
        showPatient(records.patients.front().patient);
    }
}

void MainWindow::showPatient(const PatientPointer& patient) {
    const auto& listed = m_patients.patients();
    if (std::ranges::find(listed, patient, &ListedPatient::patient) == listed.end()) {
        m_patients.replace(nullptr, patient);
        m_session.setUnsaved(patient, true);
    }
    m_listed = patient;
    m_session.setPatient(m_recordLoader ? m_recordLoader(patient) : patient);
    m_panel->setCurrent(patient);
    showPage(nullptr);
}

void MainWindow::addPatientNotice(QWidget* notice) {
    m_notices->addWidget(notice);
}

void MainWindow::addListFooter(QWidget* footer) {
    m_panel->layout()->addWidget(footer);
}

void MainWindow::addPatientTab(QWidget* tab, const QString& title) {
    const int index = m_tabs->addTab(tab, title);
    connect(tab, &QWidget::windowTitleChanged, m_tabs,
            [this, index](const QString& changed) { m_tabs->setTabText(index, changed); });
    m_menus.at(Menu::View)->addAction(title, QKeySequence(QString("Ctrl+%1").arg(index + 1)), this, [this, tab] {
        showPatientTab(tab);
    });
}

void MainWindow::showPatientTab(QWidget* tab) {
    showPage(nullptr);
    m_tabs->setCurrentWidget(tab);
    m_tabs->setFocus();
}

void MainWindow::showPage(QWidget* page) {
    if (page == nullptr) {
        page = m_patients.patients().empty() ? static_cast<QWidget*>(m_welcome) : m_workArea;
    } else if (m_pages->indexOf(page) < 0) {
        m_pages->addWidget(page);
    }
    if (page != m_pages->currentWidget()) {
        m_pages->setCurrentWidget(page);
        if (page == m_workArea) {
            m_panel->focusSearch();
        }
    }
}

QPushButton* MainWindow::makeBackButton(const char* name) {
    QPushButton* button = makeButton(Text::tr("&Back to the patients"), name);
    connect(button, &QPushButton::clicked, this, [this] { showPage(nullptr); });
    return button;
}

void MainWindow::addCommand(Menu menu, QAction* action) {
    m_menus.at(menu)->insertAction(menu == Menu::File ? m_endOfFileMenu : nullptr, action);
}

void MainWindow::addStartAction(QAction* action) {
    m_welcome->addStartAction(action);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localPaths(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    openPaths(localPaths(*event->mimeData()));
    // Never a move, after which the file manager would delete the record.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayDiscardWork()) {
        event->ignore();
        return;
    }
    settings::windowGeometry.set(saveGeometry());
    settings::splitterState.set(m_workArea->saveState());
    QMainWindow::closeEvent(event);
}

} // namespace prodrome::ui
