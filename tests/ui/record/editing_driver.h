// The real window with record editing, used by keyboard as a clinician would.
#pragma once

#include "tests/ui/window_driver.h"
#include "ui/record/entry_model.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QTableView>

namespace prodrome::ui::test {

struct EditingDriver : WindowDriver {
    [[nodiscard]] const Patient& record() { return *window.session().patient(); }
    void command(const QString& name) { window.findChild<QAction*>(name)->trigger(); }

    /// To whichever widget has the focus, in the window or in its dialog.
    void key(QKeyCombination keys) { QTest::keyClick(focus(), keys.key(), keys.keyboardModifiers()); }
    void type(const QString& text) {
        for (const QChar letter : text) {
            QTest::keyClicks(focus(), letter);
        }
    }
    [[nodiscard]] bool awaitDialog() {
        return await([&] { return find<QDialog>() != nullptr; });
    }

    void showRecordTab() {
        for (QAction* action : window.findChildren<QAction*>()) {
            if (action->text() == "Record") {
                key(action->shortcut()[0]);
            }
        }
        list()->setFocus();
    }
    [[nodiscard]] QTableView* list() { return window.findChild<QTableView*>("entries"); }
    [[nodiscard]] QStringList column(EntryModel::Column column) {
        QStringList cells;
        for (int row = 0; row < list()->model()->rowCount(); ++row) {
            cells << list()->model()->index(row, column).data().toString();
        }
        return cells;
    }

private:
    QWidget* focus() {
        QWidget* top = find<QDialog>();
        top = top != nullptr ? top : &window;
        top->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(top);
        return top->focusWidget() != nullptr ? top->focusWidget() : top;
    }
};

} // namespace prodrome::ui::test
