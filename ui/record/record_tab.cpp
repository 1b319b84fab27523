#include "ui/record/record_tab.h"

#include "ui/record/entry_dialogs.h"
#include "ui/record/form.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>
#include <QShortcut>

namespace prodrome::ui {
namespace {

QPushButton* buttonFor(QAction* action, const QString& text, bool primary = false) {
    QPushButton* button = makeButton(text, qPrintable(action->objectName() + "Button"), primary);
    const auto follow = [action, button] {
        button->setEnabled(action->isEnabled());
        button->setToolTip(
            plainToolTip(dotJoined({action->iconText(), action->shortcut().toString(QKeySequence::NativeText)})));
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QWidget* addNoticeRow(QBoxLayout* layout, QLabel* text, QWidget* control) {
    auto* row = new QWidget;
    layout->addWidget(row);
    auto* inner = new QHBoxLayout(row);
    inner->setContentsMargins({});
    inner->setSpacing(12);
    inner->addWidget(text, 1);
    inner->addWidget(control);
    return row;
}

QString missingDetailsText(const Patient& patient) {
    const bool noAge = !patient.birthDate.known() && !patient.statedAge;
    if (patient.sex == Sex::Unknown) {
        return noAge ? Text::tr("The record gives neither the patient's sex nor a birth date. Results need both.")
                     : textOf(Withheld::MissingSex);
    }
    return noAge ? textOf(Withheld::MissingBirthDate) : QString();
}

} // namespace

RecordTab::RecordTab(RecordEditor& editor, const RecordActions& actions)
    : m_editor(editor), m_model(new EntryModel(editor, this)) {
    setObjectName("record");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->setSpacing(8);
    buildNotices(layout, actions);
    buildList(layout, actions);
    buildEntryCard(layout);

    connect(&editor.session(), &Session::patientChanged, this, &RecordTab::startPatient);
    connect(&editor.session(), &Session::resultChanged, this, [this] { keepPlace([this] { m_model->refresh(); }); });
    connect(&editor, &RecordEditor::edited, this, [this](const QString&, int entry) {
        // After a change to many entries, the selected one is as good an example as the first.
        const std::vector<int> alike = currentEntry() < 0 ? std::vector<int>() : m_editor.alike(currentEntry());
        if (m_model->rowOf(entry) >= 0 &&
            (wasTypedIn(m_model->record()->diagnoses[entry]) ? entry != currentEntry()
                                                             : std::ranges::count(alike, entry) == 0)) {
            m_list->selectRow(m_model->rowOf(entry));
        }
    });
}

void RecordTab::buildNotices(QBoxLayout* layout, const RecordActions& actions) {
    m_missing = makeLabel({}, Tone::Caution);
    m_missing->setObjectName("missingDetails");
    m_missingRow = addNoticeRow(layout, m_missing, buttonFor(actions.details, Text::tr("&Enter details…"), true));
    m_unread = makeLabel({}, Tone::Caution);
    m_unread->setObjectName("unread");
    m_reviewed = new QCheckBox(Text::tr("I have &reviewed these"));
    m_reviewed->setObjectName("reviewed");
    m_reviewRow = addNoticeRow(layout, m_unread, m_reviewed);
    connect(m_reviewed, &QCheckBox::clicked, &m_editor, &RecordEditor::setReviewed);
}

void RecordTab::buildList(QBoxLayout* layout, const RecordActions& actions) {
    QVBoxLayout* card = addCard(layout, 1);
    auto* tools = new QHBoxLayout;
    card->addLayout(tools);
    tools->setSpacing(6);
    tools->addWidget(buttonFor(actions.add, Text::tr("Add diagnosis…"), true));
    tools->addWidget(buttonFor(actions.paste, Text::tr("Paste a list…")));
    tools->addSpacing(10);
    tools->addWidget(buttonFor(actions.undo, Text::tr("Undo")));
    tools->addWidget(buttonFor(actions.redo, Text::tr("Redo")));
    tools->addStretch(1);
    m_show = new QComboBox;
    m_show->setObjectName("show");
    m_show->setAccessibleName(Text::tr("Entries to show"));
    m_show->addItems({Text::tr("All entries"), Text::tr("To check"), Text::tr("Not used"), Text::tr("Used"),
                      Text::tr("Mapped"), Text::tr("Changed by clinician")});
    m_filter = makeField("entryFilter", Text::tr("Filter the entries"), Text::tr("Wording, code or date"));
    m_filter->setMaximumWidth(240);
    tools->addWidget(makeCaption(Text::tr("&Show"), m_show));
    tools->addWidget(m_show);
    tools->addSpacing(6);
    tools->addWidget(makeCaption(Text::tr("Fi&lter"), m_filter));
    tools->addWidget(m_filter, 1);

    m_list = new TableView;
    m_list->setModel(m_model);
    m_list->setObjectName("entries");
    m_list->setAccessibleName(Text::tr("Entries of the record"));
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    // Sized by the rows in view, the columns would jump as the list is edited.
    const int letter = fontMetrics().horizontalAdvance('0');
    for (const auto& [column, letters] : {std::pair(EntryModel::Use, 31),
                                          {EntryModel::Date, 12},
                                          {EntryModel::OwnCode, 20},
                                          {EntryModel::Source, 19}}) {
        m_list->setColumnWidth(column, letters * letter + 12);
    }
    m_list->horizontalHeader()->setSectionResizeMode(EntryModel::Wording, QHeaderView::Stretch);
    m_list->horizontalHeader()->setSectionResizeMode(EntryModel::Reading, QHeaderView::Stretch);
    card->addWidget(m_list, 1);
    setFocusProxy(m_list);
    m_empty = makeLabel({}, Tone::Muted);
    m_empty->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_empty);
    m_coverage = makeLabel({}, Tone::Muted);
    m_coverage->setObjectName("recordCoverage");
    card->addWidget(m_coverage);

    const auto filter = [this] {
        keepPlace([this] { m_model->setFilter(EntryModel::Show(m_show->currentIndex()), m_filter->text()); });
        m_list->scrollTo(m_list->currentIndex());
    };
    connect(m_show, &QComboBox::currentIndexChanged, this, filter);
    connect(m_filter, &QLineEdit::textChanged, this, filter);
    connect(m_filter, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        m_allAlike->setChecked(true);
        showEntry();
    });
}

void RecordTab::buildEntryCard(QBoxLayout* layout) {
    QVBoxLayout* card = addCard(layout);
    auto* halves = new QHBoxLayout;
    auto* left = new QVBoxLayout;
    auto* right = new QVBoxLayout;
    card->addLayout(halves);
    halves->setSpacing(20);
    halves->addLayout(left, 1);
    halves->addLayout(right, 1);
    left->setSpacing(4);
    right->setSpacing(4);

    m_entryTitle = makeLabel({}, Tone::Heading);
    m_entryFacts = makeLabel({});
    m_entryFacts->setAlignment(Qt::AlignTop);
    // The card keeps its height from entry to entry, so the list does not move.
    m_entryFacts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_correct = makeButton(Text::tr("&Correct…"), "correct");
    m_exclude = makeButton({}, "exclude");
    m_allAlike = new QCheckBox;
    m_allAlike->setObjectName("allAlike");
    m_allAlike->setChecked(true);
    auto* buttons = new QHBoxLayout;
    left->addWidget(m_entryTitle);
    left->addWidget(m_entryFacts, 1);
    left->addLayout(buttons);
    buttons->setSpacing(6);
    buttons->addWidget(m_correct);
    buttons->addWidget(m_exclude);
    buttons->addSpacing(6);
    buttons->addWidget(m_allAlike);
    buttons->addStretch();

    m_offer = makeLabel({}, Tone::Muted);
    right->addWidget(m_offer);
    for (std::size_t rank = 0; rank < EntryModel::mostSuggestions; ++rank) {
        QPushButton* button = m_suggestions.emplace_back(makeButton({}, "suggestion"));
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        policy.setRetainSizeWhenHidden(true);
        button->setSizePolicy(policy);
        button->setStyleSheet("QPushButton { text-align: left; }");
        right->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, rank] {
            m_list->setFocus();
            if (const auto codes = m_model->suggestionsFor(currentEntry()); rank < codes.size()) {
                m_editor.recode(entriesToChange(), *codes[rank]);
            }
        });
    }

    connect(m_correct, &QPushButton::clicked, this, [this] {
        const int entry = currentEntry();
        openCorrectDialog(this, m_editor, entriesToChange(),
                          dotJoined({m_model->textOf(entry, EntryModel::OwnCode), m_entryTitle->text()}));
    });
    connect(m_exclude, &QPushButton::clicked, this, [this] {
        m_editor.setExcluded(entriesToChange(),
                             m_model->record()->diagnoses.at(currentEntry()).status == EntryStatus::Affirmed);
    });
    connect(m_list, &QTableView::doubleClicked, m_correct, &QPushButton::click);
    for (const auto& [key, button] : {std::pair(Qt::Key_Return, m_correct),
                                      {Qt::Key_Enter, m_correct},
                                      {Qt::Key_F2, m_correct},
                                      {Qt::Key_Delete, m_exclude}}) {
        (new QShortcut(key, m_list, button, &QPushButton::click, Qt::WidgetShortcut))->setAutoRepeat(false);
    }
}

void RecordTab::startPatient() {
    m_model->clear();
    // Unlike clear(), this leaves nothing of the last patient for Undo to bring back.
    m_filter->setText({});
    m_show->setCurrentIndex(0);
    m_list->scrollToTop();
}

void RecordTab::keepPlace(const std::function<void()>& change) {
    const int entry = currentEntry();
    const int row = m_list->currentIndex().row();
    const int top = m_model->entryAt(m_list->verticalScrollBar()->value());
    change();
    if (!m_list->currentIndex().isValid() && m_model->rowCount() > 0) {
        const bool stillListed = m_model->rowOf(entry) >= 0;
        const bool allAlike = m_allAlike->isChecked() || !stillListed;
        m_list->doItemsLayout();
        m_list->selectRow(stillListed ? m_model->rowOf(entry) : row < m_model->rowCount() ? std::max(row, 0) : 0);
        m_allAlike->setChecked(allAlike);
        m_list->verticalScrollBar()->setValue(m_model->rowOf(top));
    }
    showSummary();
    showEntry();
}

void RecordTab::showSummary() {
    const Session& session = m_editor.session();
    const PatientPointer& record = m_model->record();
    const std::size_t unread = m_model->countOf(EntryUse::NotUnderstood);
    m_missing->setText(record ? missingDetailsText(*record) : QString());
    m_missingRow->setVisible(!m_missing->text().isEmpty());
    m_reviewRow->setVisible(unread > 0);
    m_reviewed->setChecked(record && record->reviewed);
    const auto hasWording = [](const Diagnosis& entry) { return !entry.text.empty(); };
    m_list->setColumnHidden(EntryModel::Wording, !record || std::ranges::none_of(record->diagnoses, hasWording));
    m_empty->setVisible(m_model->rowCount() == 0);
    m_empty->setText(m_filter->text().isEmpty() && m_show->currentIndex() == 0
                         ? Text::tr("The record has no entry yet. Add a diagnosis, or paste a list.")
                         : Text::tr("No entry matches."));

    const AssessmentPointer& assessment = session.assessment();
    const bool waits = assessment && riskOf(*assessment, ModelId::Stroke).withheld == Withheld::NeedsReview;
    m_unread->setText((waits ? Text::tr("Entries with no recognised ICD code: %1. There is no result until you have "
                                        "coded or reviewed them.")
                             : Text::tr("Entries with no recognised ICD code: %1. Results are incomplete until each "
                                        "is coded or excluded."))
                          .arg(countText(unread)));
    QString coverage = session.state() == Session::State::Working
                           ? Text::tr("Screening…")
                           : Text::tr("Not screened. The list shows what the models would read.");
    if (assessment) {
        coverage = coverageText(*assessment);
    }
    m_coverage->setText(coverage);
    setWindowTitle(!m_missing->text().isEmpty()      ? Text::tr("Record (details missing)")
                   : unread > 0 && !record->reviewed ? Text::tr("Record (%1 to check)").arg(countText(unread))
                                                     : Text::tr("Record"));
}

void RecordTab::showEntry() {
    const int entry = currentEntry();
    const auto text = [&](EntryModel::Column column) { return entry < 0 ? QString() : m_model->textOf(entry, column); };
    const EntryStatus status = entry < 0 ? EntryStatus::NotADiagnosis : m_model->record()->diagnoses[entry].status;
    const QString wording = text(EntryModel::Wording);
    const QString reading = text(EntryModel::Reading);
    const QString title = !wording.isEmpty() ? wording : !reading.isEmpty() ? reading : text(EntryModel::OwnCode);
    m_entryTitle->setText(title.size() > 140 ? title.left(140) + "…" : title);
    m_entryFacts->setText(
        dotJoined({text(EntryModel::Use), text(EntryModel::OwnCode), text(EntryModel::Source)}) +
        (reading.isEmpty() || reading == title ? QString() : '\n' + Text::tr("Read as %1").arg(reading)));

    const bool excluded = status == EntryStatus::ExcludedByClinician;
    m_correct->setEnabled(status == EntryStatus::Affirmed);
    m_exclude->setEnabled(status == EntryStatus::Affirmed || excluded);
    m_exclude->setText(excluded ? Text::tr("Incl&ude again") : Text::tr("Excl&ude"));
    const std::size_t alike = m_exclude->isEnabled() ? m_editor.alike(entry).size() : 0;
    m_allAlike->setText(Text::tr("Apply to the %1 entries li&ke this").arg(countText(alike)));
    m_allAlike->setVisible(alike > 1);

    const auto codes = m_model->suggestionsFor(entry);
    m_offer->setText(!codes.empty() ? Text::tr("Possible codes. Choose one only if it is right:")
                     : status == EntryStatus::Affirmed && reading.isEmpty()
                         ? Text::tr("No code resembles this entry. Correct it to search for one, or exclude it.")
                         : QString());
    for (std::size_t rank = 0; rank < m_suggestions.size(); ++rank) {
        const QString code = rank < codes.size() ? codeAndTitle(*codes[rank]) : QString();
        m_suggestions[rank]->setText(QString("&%1    %2").arg(rank + 1).arg(QString(code).replace('&', "&&")));
        m_suggestions[rank]->setToolTip(plainToolTip(code));
        m_suggestions[rank]->setVisible(!code.isEmpty());
    }
}

int RecordTab::currentEntry() const {
    return m_model->entryAt(m_list->currentIndex().row());
}

std::vector<int> RecordTab::entriesToChange() const {
    return m_allAlike->isChecked() ? m_editor.alike(currentEntry()) : std::vector{currentEntry()};
}

} // namespace prodrome::ui
