#include "ui/charts/charts.h"
#include "ui/views/views.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTabWidget>

namespace prodrome::ui {
namespace {

/// One ranking as a table and a chart, and below them the selected disease.
class RankingPane : public QWidget {
public:
    RankingPane(Session& session, ModelId model, Listing listing, QWidget* parent)
        : QWidget(parent),
          m_session(session),
          m_assessment(session.assessment()),
          m_model(model),
          m_diseases(suggestionsOf(*m_assessment, model, mostSuggestions, listing)) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 6, 0, 0);
        layout->setSpacing(4);
        if (const auto withheld = rankingOf(*m_assessment, model).withheld; withheld || m_diseases.empty()) {
            layout->addWidget(makeLabel(withheld ? textOf(*withheld) : rankingCaveat()));
            layout->addStretch();
            return;
        }
        auto* caption = new QHBoxLayout;
        caption->addWidget(makeLabel(meaningOf(model) + ' ' + rankingCaveat(), Tone::Muted), 1);
        if (m_assessment->incomplete) {
            caption->addWidget(makeLabel(Text::tr("incomplete"), Tone::Caution), 0, Qt::AlignVCenter);
        }
        layout->addLayout(caption);
        addRanking(layout);
        addSelected(layout);
        layout->addStretch();
        connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] { showSelected(); });
        connect(&session, &Session::marksChanged, this, [this] { showMarks(); });
        m_table->selectRow(0);
    }

private:
    void addRanking(QBoxLayout* layout) {
        Table table = suggestionsTable(m_diseases, m_model);
        table.columns.push_back({Text::tr("Your mark")});
        for (QStringList& row : table.rows) {
            row << QString();
        }
        m_table = (new TableView(table, this))->fitToRows();
        m_table->setObjectName(toQString(nameOf(m_model)));
        m_table->hideColumn(0);
        auto* row = new QHBoxLayout;
        row->setSpacing(0);
        row->addWidget(m_table, 1, Qt::AlignTop);
        row->addWidget(makeRankingChart(m_diseases, m_model, m_table->verticalHeader()->defaultSectionSize()), 0,
                       Qt::AlignTop);
        layout->addLayout(row);
    }

    void addSelected(QBoxLayout* layout) {
        m_title = makeLabel({}, Tone::Heading);
        m_check = makeLabel({});
        m_drivers = makeLabel({});
        m_links = makeLabel({});
        const QString noteTitle = Text::tr("Note for the report");
        m_note = makeField("note", noteTitle, noteTitle);
        layout->addWidget(m_title);
        auto* marks = new QHBoxLayout;
        marks->setSpacing(6);
        for (const Decision decision : {Decision::WillCheck, Decision::AlreadyKnown, Decision::NotRelevant}) {
            auto* button = makeButton(textOf(decision), "decision");
            button->setCheckable(true);
            connect(button, &QPushButton::clicked, this,
                    [this, decision](bool on) { saveMark(on ? decision : Decision::None); });
            m_decisions[decision] = button;
            marks->addWidget(button);
        }
        m_note->setMaxLength(500);
        connect(m_note, &QLineEdit::textEdited, this,
                [this] { saveMark(m_session.marks()[selected().category].decision); });
        marks->addWidget(m_note, 1);
        layout->addLayout(marks);
        auto* reasons = new QGridLayout;
        reasons->setContentsMargins(0, 4, 0, 0);
        reasons->setHorizontalSpacing(12);
        reasons->setColumnStretch(1, 1);
        for (const auto& [heading, value] : {std::pair(Text::tr("Usual first check"), m_check),
                                             {Text::tr("Main drivers"), m_drivers},
                                             {Text::tr("Similar patients"), m_links}}) {
            auto* label = makeLabel(heading, Tone::Muted);
            label->setWordWrap(false);
            value->setAlignment(Qt::AlignTop);
            const int row = reasons->rowCount();
            reasons->addWidget(label, row, 0, Qt::AlignTop);
            reasons->addWidget(value, row, 1);
        }
        layout->addLayout(reasons);
    }

    [[nodiscard]] const RankedDisease& selected() const {
        return *m_diseases.at(std::max(0, m_table->currentIndex().row()));
    }

    void showSelected() {
        const RankedDisease& disease = selected();
        const QString check = firstCheckOf(disease.category);
        m_title->setText(diseaseText(disease.category, disease.title));
        m_check->setText(check.isEmpty() ? Text::tr("None listed.") : Text::tr("%1 (model-written)").arg(check));
        m_drivers->setText(driversText(disease.explanation, 3));
        m_links->setText(disease.links.empty() ? Text::tr("No strong link.")
                                               : linkText(disease.links.front(), m_model));
        showMarks();
    }

    void showMarks() {
        Marks marks = m_session.marks();
        for (int row = 0; row < std::ssize(m_diseases); ++row) {
            const Mark& mark = marks[m_diseases[row]->category];
            m_table->setCell(row, m_table->model()->columnCount() - 1,
                             mark.decision == Decision::None && !mark.empty() ? Text::tr("Note")
                                                                              : textOf(mark.decision));
        }
        const Mark& mark = marks[selected().category];
        for (const auto& [decision, button] : m_decisions) {
            button->setChecked(decision == mark.decision);
        }
        if (m_note->text() != mark.note) {
            m_note->setText(mark.note);
        }
    }

    void saveMark(Decision decision) {
        // A pane that is waiting to be deleted must not mark the next patient.
        if (m_session.assessment() == m_assessment) {
            m_session.setMark(selected().category, {decision, m_note->text(), toQString(selected().title)});
        }
    }

    Session& m_session;
    AssessmentPointer m_assessment;
    ModelId m_model;
    std::vector<const RankedDisease*> m_diseases;
    TableView* m_table = nullptr;
    QLabel* m_title = nullptr;
    QLabel* m_check = nullptr;
    QLabel* m_drivers = nullptr;
    QLabel* m_links = nullptr;
    QLineEdit* m_note = nullptr;
    std::map<Decision, QPushButton*> m_decisions;
};

} // namespace

QWidget* makeSuggestionsPanel(Session& session, QWidget* parent) {
    auto* tabs = new QTabWidget(parent);
    tabs->setObjectName("rankings");
    tabs->setAccessibleName(Text::tr("Suggested diseases"));
    tabs->tabBar()->setAccessibleName(tabs->accessibleName());
    auto* everything = new QCheckBox(Text::tr("Not only chronic"));
    everything->setObjectName("everything");
    everything->setToolTip(Text::tr("Also list acute diseases, and those that have no simple check."));
    tabs->setCornerWidget(everything);
    constexpr std::array models{ModelId::NextYear, ModelId::Coexisting};
    for (const ModelId model : models) {
        auto* holder = new QWidget;
        (new QVBoxLayout(holder))->setContentsMargins({});
        tabs->addTab(holder, titleOf(model));
    }
    // A ranking is built when it is first looked at, which spares opening a patient the hidden one.
    const auto fill = [=, &session, assessment = session.assessment()] {
        QWidget* holder = tabs->currentWidget();
        if (holder->layout()->count() == 0 && session.assessment() == assessment) {
            const Listing listing = everything->isChecked() ? Listing::Everything : Listing::Chronic;
            holder->layout()->addWidget(new RankingPane(session, models.at(tabs->currentIndex()), listing, holder));
        }
    };
    QObject::connect(tabs, &QTabWidget::currentChanged, everything, fill);
    QObject::connect(everything, &QCheckBox::toggled, tabs, [=] {
        for (int tab = 0; tab < tabs->count(); ++tab) {
            qDeleteAll(tabs->widget(tab)->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
        }
        fill();
    });
    fill();
    return tabs;
}

} // namespace prodrome::ui
