#include "ui/widgets/parts.h"

#include <QActionGroup>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QTabBar>
#include <algorithm>

namespace prodrome::ui {

QLabel* makeLabel(const QString& text, Tone tone) {
    struct Look {
        const char* role;
        double scale;
        QFont::Weight weight;
    };
    constexpr std::array<Look, 7> looks{{{"body", 1, QFont::Normal},
                                         {"muted", 0.93, QFont::Normal},
                                         {"body", 1, QFont::Medium},
                                         {"heading", 1.1, QFont::Medium},
                                         {"body", 1.4, QFont::Medium},
                                         {"body", 2.3, QFont::Medium},
                                         {"caution", 1, QFont::Normal}}};
    const Look& look = looks.at(static_cast<std::size_t>(tone));
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    // Without this, one very long word from a record would widen the window.
    label->setMinimumWidth(1);
    label->setProperty("role", look.role);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * look.scale);
    font.setWeight(look.weight);
    label->setFont(font);
    return label;
}

QPushButton* makeButton(const QString& text, const char* name, bool primary) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("role", primary ? "primary" : "plain");
    return button;
}

QLineEdit* makeField(const char* name, const QString& accessibleName, const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setProperty("role", "field");
    field->setAccessibleName(accessibleName);
    field->setPlaceholderText(placeholder);
    return field;
}

QTabBar* makeTabBar(const char* name, const QString& accessibleName, const QStringList& titles) {
    auto* bar = new QTabBar;
    bar->setObjectName(name);
    bar->setAccessibleName(accessibleName);
    bar->setExpanding(false);
    bar->setUsesScrollButtons(false);
    for (const QString& title : titles) {
        bar->addTab(title);
    }
    return bar;
}

void addZoomButtons(QBoxLayout* row, double step, const QString& fitTitle, const std::function<void(double)>& zoomBy) {
    const auto add = [&](const QString& text, const QString& title, const QKeySequence& keys, double factor) {
        QPushButton* button = makeButton(text, "zoom");
        button->setAccessibleName(title);
        button->setToolTip(title);
        button->setShortcut(keys);
        QObject::connect(button, &QPushButton::clicked, button, [zoomBy, factor] { zoomBy(factor); });
        row->addWidget(button, 0, Qt::AlignTop);
    };
    add("−", Text::tr("Zoom out"), QKeySequence::ZoomOut, 1 / step);
    add("+", Text::tr("Zoom in"), QKeySequence::ZoomIn, step);
    add(Text::tr("Fit"), fitTitle, Qt::CTRL | Qt::Key_0, 0);
}

QAction* addMenuChoice(QMenu* menu, const QString& title, bool ticked, const std::function<void()>& chosen) {
    auto* group = menu->findChild<QActionGroup*>(QString(), Qt::FindDirectChildrenOnly);
    QAction* action = menu->addAction(title, menu, chosen);
    action->setCheckable(true);
    action->setChecked(ticked);
    action->setActionGroup(group != nullptr ? group : new QActionGroup(menu));
    return action;
}

QVBoxLayout* addCard(QBoxLayout* parent, int stretch) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    parent->addWidget(card, stretch);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->setSpacing(5);
    return layout;
}

QScrollArea* makeScrollArea(QWidget* parent) {
    auto* area = new QScrollArea(parent);
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    return area;
}

QWidget* scrolling(QWidget* content) {
    QScrollArea* area = makeScrollArea(nullptr);
    area->setWidget(content);
    area->setAccessibleName(content->accessibleName());
    return area;
}

QString plainToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QVBoxLayout* openSheet(QWidget* owner, const QString& title) {
    auto* dialog = new QDialog(owner);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(860, 580);
    auto* content = new QVBoxLayout;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addLayout(content, 1);
    layout->addWidget(buttons);
    QMetaObject::invokeMethod(dialog, &QDialog::open, Qt::QueuedConnection);
    return content;
}

QVBoxLayout* openPatientSheet(QWidget* owner, const Patient& patient, const QString& title) {
    QVBoxLayout* sheet = openSheet(owner, title);
    sheet->addWidget(makeLabel(dotJoined({nameText(patient), identifierText(patient)}).left(300), Tone::Strong));
    return sheet;
}

QWidget* makeEmptyState(const QString& text) {
    auto* label = makeLabel(text);
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(40);
    return label;
}

class TableView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(Table replacement) {
        beginResetModel();
        table = std::move(replacement);
        endResetModel();
    }
    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table.rows.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table.columns.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        const QString text = table.rows.at(index.row()).value(index.column());
        if (role == Qt::ToolTipRole && text.size() > 20) {
            return plainToolTip(text.left(2000));
        }
        return role == Qt::DisplayRole ? text.left(400) : alignment(index.column(), role);
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical || section >= columnCount({})) {
            return {};
        }
        return role == Qt::DisplayRole ? table.columns[section].heading : alignment(section, role);
    }

    Table table;

private:
    QVariant alignment(int column, int role) const {
        const Qt::Alignment side = table.columns.at(column).numeric ? Qt::AlignRight : Qt::AlignLeft;
        return role == Qt::TextAlignmentRole ? QVariant((side | Qt::AlignVCenter).toInt()) : QVariant();
    }
};

void styleAsList(QTableView& view) {
    view.setShowGrid(false);
    view.setWordWrap(false);
    view.setTabKeyNavigation(false);
    view.setSelectionBehavior(QTableView::SelectRows);
    view.setSelectionMode(QTableView::SingleSelection);
    view.verticalHeader()->hide();
    view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() + 10);
    view.horizontalHeader()->setHighlightSections(false);
}

TableView::TableView(Table table, QWidget* parent) : QTableView(parent), m_model(new Model(this)) {
    setModel(m_model);
    styleAsList(*this);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setResizeContentsPrecision(100);
    setTable(std::move(table));
}

void TableView::setTable(Table table) {
    setAccessibleName(table.title);
    m_model->reset(std::move(table));
    const auto& columns = m_model->table.columns;
    for (int column = 0; column < std::ssize(columns); ++column) {
        const bool widest = columns[column].share == std::ranges::max(columns, {}, &Table::Column::share).share;
        horizontalHeader()->setSectionResizeMode(column, widest ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
    }
}

void TableView::setCell(int row, int column, const QString& text) {
    m_model->table.rows.at(row)[column] = text;
    Q_EMIT m_model->dataChanged(m_model->index(row, column), m_model->index(row, column));
}

TableView* TableView::fitToRows() {
    ensurePolished();
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setFixedHeight(verticalHeader()->defaultSectionSize());
    setFixedHeight((m_model->rowCount({}) + 1) * verticalHeader()->defaultSectionSize() + 2);
    return this;
}

void addTitledTable(QBoxLayout* layout, const Table& table) {
    if (!table.rows.empty()) {
        layout->addSpacing(8);
        layout->addWidget(makeLabel(table.title, Tone::Heading));
        layout->addWidget((new TableView(table))->fitToRows());
    }
}

} // namespace prodrome::ui
