// The small pieces that every view is built from. None of them reads its text as markup.
#pragma once

#include "ui/content/tables.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <functional>

class QLineEdit;
class QMenu;
class QScrollArea;
class QTabBar;

namespace prodrome::ui {

enum class Tone : std::uint8_t { Body, Muted, Strong, Heading, Title, Figure, Caution };

/// Plain text that wraps.
[[nodiscard]] QLabel* makeLabel(const QString& text, Tone tone = Tone::Body);
/// `name` is the object name, by which tests find it.
[[nodiscard]] QPushButton* makeButton(const QString& text, const char* name, bool primary = false);
[[nodiscard]] QLineEdit* makeField(const char* name, const QString& accessibleName, const QString& placeholder = {});
/// Tabs that switch a view in place, with no pages of their own.
[[nodiscard]] QTabBar* makeTabBar(const char* name, const QString& accessibleName, const QStringList& titles);
/// Out, in and Fit, with their keys. `zoomBy` is given `1 / step`, `step` and 0.
void addZoomButtons(QBoxLayout* row, double step, const QString& fitTitle, const std::function<void(double)>& zoomBy);
/// Adds one of the menu's choices, of which only one is ticked at a time.
QAction* addMenuChoice(QMenu* menu, const QString& title, bool ticked, const std::function<void()>& chosen);
/// Adds a raised panel to `parent`, and returns the layout inside it.
QVBoxLayout* addCard(QBoxLayout* parent, int stretch = 0);
/// Scrolls up and down only.
[[nodiscard]] QScrollArea* makeScrollArea(QWidget* parent);
[[nodiscard]] QWidget* scrolling(QWidget* content);
/// Qt reads a tooltip as markup if it looks like markup; this one shows as written.
[[nodiscard]] QString plainToolTip(const QString& text);
/// Opens a dialog with a Close button that dies with `owner`, and returns the layout to fill.
QVBoxLayout* openSheet(QWidget* owner, const QString& title);
/// The same under the patient's name, because it covers the banner.
QVBoxLayout* openPatientSheet(QWidget* owner, const Patient& patient, const QString& title);
/// Says why there is nothing to show.
[[nodiscard]] QWidget* makeEmptyState(const QString& text);

/// One line a row, no grid, and whole rows selected.
void styleAsList(QTableView& view);

class TableView : public QTableView {
public:
    explicit TableView(Table table = {}, QWidget* parent = nullptr);

    void setTable(Table table);
    void setCell(int row, int column, const QString& text);
    /// As tall as its rows, for use inside a page that scrolls.
    TableView* fitToRows();

private:
    class Model;
    Model* m_model;
};

/// A heading and the whole table, or nothing if it has no rows.
void addTitledTable(QBoxLayout* layout, const Table& table);

} // namespace prodrome::ui
