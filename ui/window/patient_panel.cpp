#include "ui/window/patient_panel.h"

#include "ui/widgets/parts.h"
#include "ui/widgets/style.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>

namespace prodrome::ui {
namespace {

class PatientDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = currentTheme();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, theme.selection);
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), theme.accent);
        }
        const QRect area = option.rect.adjusted(10, 6, -4, -6);
        const auto line = [&](int role, const QFont& font, const QColor& colour, Qt::AlignmentFlag where) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(area, where,
                              QFontMetrics(font).elidedText(index.data(role).toString(), Qt::ElideRight, area.width()));
        };
        QFont strong = option.font;
        strong.setWeight(QFont::Medium);
        QFont small = option.font;
        small.setPointSizeF(small.pointSizeF() * 0.9);
        line(Qt::DisplayRole, strong, theme.text, Qt::AlignTop);
        line(PatientListModel::detailRole, small, theme.muted, Qt::AlignBottom);
    }
};

} // namespace

PatientPanel::PatientPanel(PatientListModel& patients, QWidget* parent)
    : QFrame(parent),
      m_patients(patients),
      m_search(makeField("search", Text::tr("Find a patient"), Text::tr("Name, ID or birth date"))),
      // A QListView lays out every row; a table with one column does not.
      m_list(new QTableView),
      m_count(makeLabel({}, Tone::Muted)),
      m_warningsButton(makeButton({}, "warnings")) {
    setProperty("role", "side");
    m_search->installEventFilter(this);
    m_list->setObjectName("patients");
    m_list->setAccessibleName(Text::tr("Patients"));
    m_list->setModel(&patients);
    m_list->setItemDelegate(new PatientDelegate(this));
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_list->setShowGrid(false);
    m_list->setTabKeyNavigation(false);
    m_list->verticalHeader()->hide();
    m_list->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 15);
    m_list->horizontalHeader()->hide();
    m_list->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_warningsButton->setProperty("role", "caution");
    m_warningsButton->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 10, 8, 8);
    layout->addWidget(m_search);
    layout->addWidget(m_warningsButton);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_count);

    connect(m_search, &QLineEdit::textChanged, &patients, &PatientListModel::setSearch);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { m_list->selectRow(0); });
    connect(&patients, &QAbstractItemModel::modelReset, this, &PatientPanel::refresh);
    connect(m_warningsButton, &QPushButton::clicked, this, &PatientPanel::openWarnings);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        if (const PatientPointer patient = now.isEmpty() ? nullptr : m_patients.patientAt(now.front().top());
            patient && patient != m_current) {
            m_current = patient;
            Q_EMIT chosen(patient);
        }
    });
}

void PatientPanel::setCurrent(PatientPointer patient) {
    m_current = std::move(patient);
    refresh();
}

void PatientPanel::refresh() {
    m_list->setCurrentIndex(m_patients.indexOf(m_current));
    const QString all = countText(m_patients.patients().size());
    m_count->setText(m_search->text().isEmpty()
                         ? Text::tr("Patients: %1").arg(all)
                         : Text::tr("Found: %1 of %2").arg(countText(m_patients.rowCount()), all));
}

void PatientPanel::setWarnings(std::vector<Diagnostic> warnings) {
    m_warnings = std::move(warnings);
    m_warningsButton->setText(Text::tr("Import &warnings (%1)").arg(countText(m_warnings.size())));
    m_warningsButton->setVisible(!m_warnings.empty());
}

void PatientPanel::openWarnings() {
    Table table{Text::tr("Import warnings"), {{Text::tr("File, row and cause")}}};
    for (const Diagnostic& warning : m_warnings) {
        table.rows.push_back({toQString(warning.text())});
    }
    auto* view = new TableView(table);
    view->setWordWrap(true);
    view->setTextElideMode(Qt::ElideMiddle);
    view->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 12);
    openSheet(this, table.title)->addWidget(view);
}

void PatientPanel::clearSearch() {
    // Unlike clear(), this leaves nothing for Undo to bring back.
    m_search->setText({});
}

void PatientPanel::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

bool PatientPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Down) {
        return false;
    }
    m_list->setFocus();
    m_list->selectRow(std::max(0, m_list->currentIndex().row()));
    return true;
}

} // namespace prodrome::ui
