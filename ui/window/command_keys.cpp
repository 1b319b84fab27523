#include "ui/window/command_keys.h"

#include <QAction>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QWidget>
#include <algorithm>

namespace prodrome::ui {

CommandKeys::CommandKeys(QWidget* window) : QObject(window) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool CommandKeys::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !watched->isWidgetType() ||
        static_cast<QWidget*>(watched)->window() != parent()) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    if (!key->modifiers().testFlag(Qt::ControlModifier) || key->matches(QKeySequence::Undo) ||
        key->matches(QKeySequence::Redo)) {
        return false;
    }
    // A field that never sees the event cannot claim the key.
    return std::ranges::any_of(parent()->findChildren<QAction*>(), [key](const QAction* command) {
        return command->isEnabled() && command->shortcuts().contains(QKeySequence(key->keyCombination()));
    });
}

} // namespace prodrome::ui
