// Lets the window's commands have their keys while a text field has the focus.
#pragma once

#include <QObject>

class QWidget;

namespace prodrome::ui {

/// On X11 a field claims keys such as Ctrl+E for moving its cursor. Undo and Redo stay the field's own.
class CommandKeys : public QObject {
public:
    /// Dies with the window.
    explicit CommandKeys(QWidget* window);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace prodrome::ui
