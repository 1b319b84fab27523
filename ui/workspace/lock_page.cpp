#include "ui/workspace/lock_page.h"

#include "ui/widgets/parts.h"
#include "ui/workspace/secret_form.h"
#include "ui/workspace/workspace_commands.h"

namespace prodrome::ui {

LockPage::LockPage(Practice& practice) : m_practice(practice), m_window(practice.window()) {
    connect(&practice, &Practice::stateChanged, this, [this] {
        if (m_practice.state() == Practice::State::Unlocked && m_page) {
            // It stays until the patients are listed, so that no other page flashes by.
            m_page->setDisabled(true);
        } else {
            drop();
            m_practice.state() == Practice::State::Locked ? show() : m_window.showPage(nullptr);
        }
    });
    connect(&practice, &Practice::relisted, this, &LockPage::drop);
    connect(&m_window, &MainWindow::recordsReplaced, this, [this] { m_saveOnceUnlocked = false; });
}

void LockPage::drop() {
    if (m_page) {
        m_window.showPage(nullptr);
        std::exchange(m_page, nullptr)->deleteLater();
    }
}

void LockPage::show() {
    if (!m_page) {
        QString explanation = Text::tr("Workspace: %1").arg(workspaceName(m_practice));
        if (m_practice.workspace()->hasDrafts()) {
            explanation += "\n" + Text::tr("Unsaved edits, marks and notes will be back when you unlock it.");
        }
        // Weakly, so that closing the workspace frees its file at once.
        auto* form = new SecretForm(
            {Text::tr("Locked"), explanation, Text::tr("&Unlock"), true, false,
             [this, held = std::weak_ptr(m_practice.workspace())](const Secret& secret, const QString&) {
                 const WorkspacePointer workspace = held.lock();
                 return (workspace ? workspace->unlock(secret) : tl::unexpected(describe(StoreError::NotFound)))
                     .map([&] {
                         return Job::Ending([this, secret, workspace] { finishUnlocking(workspace, secret); });
                     });
             }});
        auto* without = makeButton(Text::tr("Go on &without it"), "leaveLockPage");
        connect(without, &QPushButton::clicked, this, [this] {
            m_saveOnceUnlocked = false;
            m_window.showPage(nullptr);
        });
        form->addButton(without);
        m_page = makeSecretPage(form);
    }
    m_window.showPage(m_page);
    m_page->setFocus();
}

void LockPage::showThenSave() {
    m_saveOnceUnlocked = true;
    show();
}

void LockPage::finishUnlocking(const WorkspacePointer& workspace, const Secret& secret) {
    if (workspace != m_practice.workspace()) {
        return;
    }
    m_practice.unlocked();
    if (std::exchange(m_saveOnceUnlocked, false)) {
        m_practice.saveOpened();
    }
    if (secret.kind == Secret::Kind::RecoveryKey) {
        changePassphrase(m_practice, secret);
    }
}

} // namespace prodrome::ui
