#include "ui/atlas/map_panel.h"

#include <QLineEdit>
#include <QScopedValueRollback>

namespace prodrome::ui {

MapPanel::MapPanel(const QByteArray& name, const QString& title, const QString& searchTitle)
    : m_canvas(new MapCanvas),
      m_search(makeSearchField(searchTitle, QByteArray(name + "Search").constData())),
      m_selection(makeLabel({}, Tone::Strong)),
      m_activate(makeButton({}, QByteArray(name + "Activate").constData())),
      m_details(new QVBoxLayout),
      m_tools(new QHBoxLayout),
      m_stage(new QVBoxLayout),
      m_table(new TableView),
      m_found(makeLabel({}, Tone::Muted)),
      m_notes(makeLabel({}, Tone::Muted)) {
    m_canvas->setObjectName(name + "Map");
    m_canvas->setAccessibleName(title);
    m_table->setObjectName(name + "Table");
    m_selection->setObjectName(name + "Selection");
    m_notes->setObjectName(name + "Notes");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    QVBoxLayout* side = addCard(layout);
    side->parentWidget()->setFixedWidth(390);
    side->addWidget(m_search);
    side->addWidget(m_table, 1);
    side->addWidget(m_found);
    side->addSpacing(4);
    side->addLayout(m_details);
    m_details->addWidget(m_selection);
    QVBoxLayout* card = addCard(layout, 1);
    auto* row = new QHBoxLayout;
    card->addLayout(row);
    row->addLayout(m_tools);
    row->addStretch();
    addZoomButtons(row, 1.6, Text::tr("Show the whole map"), [this](double factor) { m_canvas->zoomBy(factor); });
    card->addLayout(m_stage, 1);
    card->addWidget(m_notes);
    setFocusProxy(m_search);

    m_canvas->chosen = [this](std::optional<int> dot) { select(dot); };
    m_canvas->activated = [this] { m_activate->click(); };
    m_canvas->describe = [this](int dot) { return dotJoined(rowOf(dot)); };
    connect(m_activate, &QPushButton::clicked, this, [this] { activate(*m_canvas->view().selected); });
    connect(m_search, &QLineEdit::textChanged, this, &MapPanel::filter);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!m_shown.empty()) {
            select(m_shown.front());
            m_table->setFocus();
        }
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!m_selecting && !rows.isEmpty()) {
                    select(m_shown[rows.front().top()]);
                }
            });
    connect(m_table, &QTableView::doubleClicked, m_activate, &QPushButton::click);
}

void MapPanel::setMap(Scatter scatter, Table table, const QStringList& notes) {
    const bool empty = scatter.dots.empty();
    const std::optional<int> selected = empty ? std::nullopt : m_canvas->view().selected;
    m_rows = std::move(table);
    m_canvas->setScatter(std::move(scatter));
    m_notes->setText(notes.join(' '));
    if (empty) {
        const QSignalBlocker quiet(m_search);
        // Not `clear`, which could be undone to show a name after a lock.
        m_search->setText({});
        m_canvas->zoomBy(0);
    }
    filter();
    select(selected);
}

void MapPanel::filter() {
    m_shown = m_rows.rows.empty() ? std::vector<int>() : search(m_search->text());
    Table shown{m_rows.title, m_rows.columns};
    std::vector<bool> lit(m_rows.rows.size());
    for (const int dot : m_shown) {
        shown.rows.push_back(rowOf(dot));
        lit[dot] = true;
    }
    m_table->setTable(std::move(shown));
    m_canvas->setLit(std::move(lit));
    m_found->setText(
        Text::tr("Found: %1 of %2 on this map.").arg(countText(m_shown.size()), countText(m_rows.rows.size())));
    m_found->setVisible(m_shown.size() < m_rows.rows.size());
}

void MapPanel::select(std::optional<int> dot) {
    const QScopedValueRollback selecting(m_selecting, true);
    if (const auto row = std::ranges::find(m_shown, dot.value_or(-1)); row != m_shown.end()) {
        m_table->selectRow(static_cast<int>(row - m_shown.begin()));
    } else {
        m_table->clearSelection();
    }
    m_canvas->setSelection(dot, showDetails(dot));
    m_canvas->setAccessibleDescription(m_selection->text());
    m_activate->setEnabled(dot.has_value());
}

} // namespace prodrome::ui
