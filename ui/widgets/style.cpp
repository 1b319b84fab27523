#include "ui/widgets/style.h"

#include "ui/session/settings.h"

#include <QApplication>
#include <QFontInfo>
#include <QPalette>
#include <QStyleHints>

namespace prodrome::ui {
namespace {

const Theme* appliedTheme = nullptr;

constexpr auto styleTemplate = R"(
QLabel[role="muted"] { color: @muted; }
QLabel[role="heading"] { color: @accent; }
QLabel[role="caution"] { color: @caution; background: @cautionSurface; border-radius: 5px; padding: 5px 9px; }
QFrame[role="card"] { background: @surface; border: 1px solid @border; border-radius: 8px; }
QFrame[role="bar"] { background: @surface; border-bottom: 1px solid @border; }
QFrame[role="side"] { background: @surface; }
QSplitter::handle { background: @border; }
QMenuBar { background: @surface; border-bottom: 1px solid @border; }
QMenuBar::item { background: transparent; padding: 4px 9px; }
QMenuBar::item:selected { background: @selection; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QTabWidget::pane { border: none; }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { color: @muted; border: none; border-bottom: 2px solid transparent; padding: 6px 12px; }
QTabWidget#pages::tab-bar { left: 12px; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { color: @accent; border-bottom-color: @accent; }
QTabBar::tab:selected:focus { background: @selection; }
QPushButton { background: @surface; border: 1px solid @neutral; border-radius: 5px; padding: 4px 12px; }
QPushButton[role="tile"] { border-radius: 8px; }
QPushButton[role="caution"] { color: @caution; background: @cautionSurface; border-color: @caution; }
QPushButton:hover { background: @selection; }
QPushButton:checked, QPushButton[role="primary"] { background: @accent; border-color: @accent; color: @surface; }
QPushButton:focus { border: 2px solid @text; padding: 3px 11px; outline: none; }
QPushButton:disabled { background: @window; border-color: @border; color: @neutral; }
QLineEdit[role="field"] { background: @surface; border: 1px solid @neutral; border-radius: 5px; padding: 4px 6px; }
QLineEdit[role="field"]:focus { border: 2px solid @accent; padding: 3px 5px; }
QCheckBox::indicator:unchecked { border: 1px solid @neutral; border-radius: 2px; width: 12px; height: 12px; }
QRadioButton::indicator:unchecked { border: 1px solid @muted; border-radius: 7px; width: 12px; height: 12px; }
QTableView { border: 1px solid @surface; background: @surface; outline: none; }
QTableView:focus { border-color: @accent; }
QTableView::item { border-bottom: 1px solid @border; padding: 0 4px; }
QTableView::item:selected { background: @selection; color: @text; }
QHeaderView { background: @surface; }
QHeaderView::section { background: @surface; color: @muted; border: none; border-bottom: 1px solid @neutral;
                       padding: 4px 7px; }
QSlider { min-height: 20px; }
QSlider::groove:horizontal { background: @neutral; height: 4px; border-radius: 2px; }
QSlider::sub-page:horizontal { background: @accent; border-radius: 2px; }
QSlider::handle:horizontal { background: @surface; border: 2px solid @accent; width: 14px; margin: -7px 0;
                             border-radius: 9px; }
QSlider::handle:horizontal:focus { background: @text; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: @neutral; border-radius: 3px; margin: 3px; }
QScrollBar::handle:vertical { min-height: 30px; }
QScrollBar::handle:horizontal { min-width: 30px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QToolTip { background: @surface; color: @text; border: 1px solid @neutral; padding: 4px; }
)";

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.surface, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.neutral);
    }
    for (const auto role : {QPalette::Base, QPalette::Button, QPalette::ToolTipBase, QPalette::HighlightedText}) {
        palette.setColor(role, theme.surface);
    }
    for (const auto role : {QPalette::Highlight, QPalette::Accent, QPalette::Link}) {
        palette.setColor(role, theme.accent);
    }
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    return palette;
}

} // namespace

const Theme& currentTheme() {
    return appliedTheme != nullptr ? *appliedTheme : lightTheme();
}

void applyTheme() {
    const QString choice = settings::theme.get();
    const bool dark =
        choice.isEmpty() ? QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark : choice == "dark";
    const Theme& theme = dark ? darkTheme() : lightTheme();
    if (appliedTheme == nullptr) {
        QApplication::setStyle("Fusion");
        // DejaVu Sans is what a Linux system falls back on when no font was chosen, and is too wide for tables.
        if (QFont font = QApplication::font(); QFontInfo(font).family() == "DejaVu Sans") {
            font.setFamilies(preferredFontFamilies());
            font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
            QApplication::setFont(font);
        }
    }
    if (std::exchange(appliedTheme, &theme) == &theme) {
        return;
    }
    QString sheet = styleTemplate;
    for (const auto& [name, colour] : {std::pair("@window", theme.window),
                                       {"@surface", theme.surface},
                                       {"@selection", theme.selection},
                                       {"@border", theme.border},
                                       {"@text", theme.text},
                                       {"@muted", theme.muted},
                                       {"@accent", theme.accent},
                                       {"@neutral", theme.neutral},
                                       {"@cautionSurface", theme.cautionSurface},
                                       {"@caution", theme.caution}}) {
        sheet.replace(name, colour.name());
    }
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(sheet);
}

} // namespace prodrome::ui
