#include "ui/workspace/workspace_menu.h"

#include "ui/session/settings.h"
#include "ui/widgets/parts.h"
#include "ui/workspace/audit_dialog.h"
#include "ui/workspace/changes.h"
#include "ui/workspace/idle_watch.h"
#include "ui/workspace/lock_page.h"
#include "ui/workspace/worklist_page.h"
#include "ui/workspace/workspace_commands.h"

#include <QMenuBar>
#include <QStatusBar>

namespace prodrome::ui {
namespace {

class WorkspaceMenu : public QObject {
    using State = Practice::State;

public:
    explicit WorkspaceMenu(Practice& practice)
        : QObject(&practice), m_practice(practice), m_window(practice.window()), m_lockPage(practice) {
        buildMenu();
        buildPatientCommands();
        buildIndicators();
        connect(&practice, &Practice::stateChanged, this, &WorkspaceMenu::refresh);
        connect(&practice, &Practice::relisted, this, &WorkspaceMenu::refresh);
        connect(&practice, &Practice::currentUnreadable, this, &WorkspaceMenu::refresh);
        connect(&practice.job(), &Job::started, this, &WorkspaceMenu::refresh);
        connect(&practice.job(), &Job::stopped, this, &WorkspaceMenu::refresh);
        connect(&m_window.patients(), &QAbstractItemModel::modelReset, this, &WorkspaceMenu::refresh);
        connect(&m_window.session(), &Session::patientChanged, this, &WorkspaceMenu::refresh);
        refresh();
    }

private:
    /// Enabled while `allowed` holds.
    QAction* command(const QString& text, const char* name, std::function<bool()> allowed, std::function<void()> run,
                     const QKeySequence& keys = {}) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcut(keys);
        connect(action, &QAction::triggered, this, std::move(run));
        m_refreshers.emplace_back([=] { action->setEnabled(allowed()); });
        return action;
    }

    void refresh() {
        for (const auto& refresher : m_refreshers) {
            refresher();
        }
    }

    [[nodiscard]] std::function<bool()> in(State state) const {
        return [this, state] { return m_practice.state() == state; };
    }

    void buildMenu() {
        const auto always = [] { return true; };
        const auto unlocked = in(State::Unlocked);
        auto* menu = new QMenu(Text::tr("W&orkspace"), &m_window);
        m_window.menuBar()->insertMenu(m_window.menuBar()->actions().at(1), menu);
        m_save = command(
            Text::tr("&Save to workspace"), "saveToWorkspace", [this] { return !m_practice.job().busy(); },
            [this] { save(); }, QKeySequence::Save);
        menu->addActions(
            {command(Text::tr("&New workspace..."), "newWorkspace", always, [this] { createWorkspace(m_practice); }),
             command(Text::tr("&Open workspace..."), "openWorkspace", always, [this] { openWorkspace(m_practice); }),
             command(
                 Text::tr("&Close workspace"), "closeWorkspace", [this] { return m_practice.workspace() != nullptr; },
                 [this] { std::ignore = m_practice.close(); }),
             m_save});
        menu->addSeparator();
        QAction* unlock = command(Text::tr("&Unlock workspace..."), "unlockWorkspace", in(State::Locked),
                                  [this] { m_lockPage.show(); });
        m_lock =
            command(Text::tr("&Lock"), "lockWorkspace", unlocked, [this] { m_practice.lock(); }, Qt::CTRL | Qt::Key_L);
        menu->addActions({m_lock, unlock});
        addIdleChoices(menu->addMenu(Text::tr("Lock when &idle for")));
        menu->addActions({command(Text::tr("Change &passphrase..."), "changePassphrase", unlocked,
                                  [this] { changePassphrase(m_practice); }),
                          command(Text::tr("New recovery &key..."), "newRecoveryKey", unlocked,
                                  [this] { replaceRecoveryKey(m_practice); })});
        menu->addSeparator();
        menu->addActions(
            {command(Text::tr("&Audit log"), "showAuditLog", unlocked, [this] { openAuditLog(m_practice); }),
             command(
                 Text::tr("&Back up..."), "backUp", [=, this] { return unlocked() && !m_practice.job().busy(); },
                 [this] { backUp(m_practice); }),
             command(Text::tr("&Restore a backup..."), "restoreBackup", always,
                     [this] { restoreBackup(m_practice); })});
        m_window.addStartAction(unlock);
        m_window.addStartAction(command(Text::tr("New workspace..."), "startNew", in(State::None),
                                        [this] { createWorkspace(m_practice); }));
        m_window.addStartAction(command(Text::tr("Open workspace..."), "startOpen", in(State::None),
                                        [this] { openWorkspace(m_practice); }));
    }

    static void addIdleChoices(QMenu* menu) {
        for (const int minutes : {2, 5, 10, 30, 60}) {
            addMenuChoice(menu, Text::tr("%1 minutes").arg(minutes), minutes == settings::idleMinutes.get(),
                          [minutes] { settings::idleMinutes.set(minutes); });
        }
    }

    void buildPatientCommands() {
        auto* worklist = new WorklistPage(m_practice);
        m_window.showPage(worklist);
        m_window.showPage(nullptr);
        m_worklist = command(
            Text::tr("&Worklist"), "showWorklist", [this] { return !m_window.patients().patients().empty(); },
            [this, worklist] {
                m_window.showPage(worklist);
                worklist->setFocus();
            },
            Qt::CTRL | Qt::SHIFT | Qt::Key_L);
        const auto stored = [this] { return m_practice.current().has_value(); };
        QAction* exporting = command(Text::tr("E&xport all data..."), "exportPatient", stored,
                                     [this] { exportCurrentPatient(m_practice); });
        QAction* deleting = command(Text::tr("&Delete from workspace..."), "deletePatient", stored,
                                    [this] { deleteCurrentPatient(m_practice); });
        for (QAction* action : {m_worklist, exporting, deleting}) {
            m_window.addCommand(MainWindow::Menu::Patient, action);
        }
    }

    QPushButton* buttonFor(QAction* action, const char* name, bool primary = false) {
        auto* button = makeButton(action->iconText(), name, primary);
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        return button;
    }

    void buildIndicators() {
        auto* unsaved = makeLabel({}, Tone::Muted);
        unsaved->setObjectName("unsavedCount");
        auto* save = buttonFor(m_save, "saveOpened");
        auto* name = makeLabel({}, Tone::Muted);
        name->setWordWrap(false);
        auto* lock = buttonFor(m_lock, "lockNow");
        for (QWidget* widget : std::initializer_list<QWidget*>{unsaved, save, buttonFor(m_worklist, "openWorklist")}) {
            m_window.addListFooter(widget);
        }
        for (QWidget* widget :
             std::initializer_list<QWidget*>{makeJobBar(m_practice.job(), "cancelSaving"), name, lock}) {
            m_window.statusBar()->addPermanentWidget(widget);
        }
        m_refreshers.emplace_back([=, this] {
            const std::size_t count = m_window.patients().unstoredCount();
            unsaved->setText(Text::tr("Not saved: %1").arg(countText(count)));
            unsaved->setVisible(count > 0);
            save->setVisible(count > 0);
            const bool unlocked = m_practice.state() == State::Unlocked;
            name->setText(unlocked ? Text::tr("Workspace: %1").arg(workspaceName(m_practice)) : QString());
            lock->setVisible(unlocked);
        });
    }

    void save() {
        if (m_practice.state() == State::Unlocked) {
            m_practice.saveOpened();
        } else if (m_window.patients().unstoredCount() == 0) {
            return;
        } else if (m_practice.state() == State::Locked) {
            m_lockPage.showThenSave();
        } else {
            createWorkspace(m_practice, true);
        }
    }

    Practice& m_practice;
    MainWindow& m_window;
    LockPage m_lockPage;
    std::vector<std::function<void()>> m_refreshers;
    QAction* m_save = nullptr;
    QAction* m_lock = nullptr;
    QAction* m_worklist = nullptr;
};

} // namespace

Practice& addWorkspace(MainWindow& window, WorkspaceOptions options) {
    auto* practice = new Practice(window, std::move(options));
    addScreeningHistory(*practice);
    new WorkspaceMenu(*practice);
    new IdleWatch([&window] { return window.session().now(); }, [practice] { practice->lock(); }, practice);
    if (const QString last = settings::workspacePath.get(); !last.isEmpty()) {
        // A second window, or a disk that is not there today, is no reason to greet the user with an error.
        if (auto workspace = Workspace::open(last, practice->options())) {
            practice->adopt(std::move(*workspace));
        }
    }
    return *practice;
}

} // namespace prodrome::ui
