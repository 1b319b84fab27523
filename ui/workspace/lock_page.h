// The page that asks for the passphrase whenever the workspace is locked.
#pragma once

#include "ui/workspace/practice.h"

#include <QPointer>

namespace prodrome::ui {

class LockPage : public QObject {
public:
    /// Shows and drops the page as the practice's state changes.
    explicit LockPage(Practice& practice);

    /// Brings it back after the user went on without the workspace.
    void show();
    /// The same, and saves the opened patients once it is unlocked.
    void showThenSave();

private:
    void drop();
    void finishUnlocking(const WorkspacePointer& workspace, const Secret& secret);

    Practice& m_practice;
    MainWindow& m_window;
    QPointer<QWidget> m_page;
    bool m_saveOnceUnlocked = false;
};

} // namespace prodrome::ui
