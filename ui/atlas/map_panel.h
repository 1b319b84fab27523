// A map beside its table, with one search and one selection for both.
#pragma once

#include "ui/atlas/atlas_context.h"
#include "ui/atlas/map_canvas.h"
#include "ui/widgets/parts.h"

namespace prodrome::ui {

class MapPanel : public AtlasTab {
protected:
    /// The widgets are named `name`Map, `name`Search, `name`Table, `name`Selection and `name`Notes.
    MapPanel(const QByteArray& name, const QString& title, const QString& searchTitle);

    /// The table has a row for each dot. The search and the selection stay, unless there are no dots.
    void setMap(Scatter scatter, Table table, const QStringList& notes);
    [[nodiscard]] const QStringList& rowOf(int dot) const { return m_rows.rows[dot]; }

    /// In the table's order. No words find every dot.
    [[nodiscard]] virtual std::vector<int> search(const QString& words) const = 0;
    /// Fills `m_details`, and returns the dots to join to this one.
    virtual std::vector<int> showDetails(std::optional<int> dot) = 0;
    virtual void activate(int dot) = 0;
    void select(std::optional<int> dot);

    MapCanvas* m_canvas;
    QLineEdit* m_search;
    /// Says what is selected, at the top of `m_details`.
    QLabel* m_selection;
    /// Its button, which the tab names and places.
    QPushButton* m_activate;
    /// Under the table.
    QVBoxLayout* m_details;
    /// Above the map, before the zoom buttons.
    QHBoxLayout* m_tools;
    /// The tab puts the canvas in it.
    QVBoxLayout* m_stage;

private:
    void filter();

    TableView* m_table;
    QLabel* m_found;
    QLabel* m_notes;
    Table m_rows;
    /// The dot of each row that is shown.
    std::vector<int> m_shown;
    bool m_selecting = false;
};

} // namespace prodrome::ui
