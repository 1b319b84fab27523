#include "ui/record/mapping_dialogs.h"

#include "import/dates.h"
#include "ui/record/form.h"
#include "ui/record/record_editor.h"
#include "ui/record/remembered_layouts.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QRadioButton>
#include <QStandardItemModel>

namespace prodrome::ui {
namespace {

using Topic = TableQuestion::Topic;

/// The usual ones first.
std::array<std::pair<Field, QString>, fieldCount> fieldTitles() {
    return {{{Field::Ignored, Text::tr("Do not read")},
             {Field::PatientId, Text::tr("Patient ID")},
             {Field::Code, Text::tr("Diagnosis code")},
             {Field::Text, Text::tr("Diagnosis in words")},
             {Field::Date, Text::tr("Date of diagnosis")},
             {Field::Sex, Text::tr("Sex")},
             {Field::BirthDate, Text::tr("Birth date")},
             {Field::FamilyName, Text::tr("Family name")},
             {Field::GivenName, Text::tr("Given name")},
             {Field::FullName, Text::tr("Full name")},
             {Field::Age, Text::tr("Age")},
             {Field::CodeSystem, Text::tr("Code system")},
             {Field::Status, Text::tr("Certainty or status")},
             {Field::VisitId, Text::tr("Visit ID")},
             {Field::VisitEnd, Text::tr("End of visit")},
             {Field::Setting, Text::tr("Care setting")},
             {Field::Issuer, Text::tr("Issuer of the ID")},
             {Field::BirthYear, Text::tr("Year of birth")},
             {Field::BirthMonth, Text::tr("Month of birth")},
             {Field::BirthDay, Text::tr("Day of birth")},
             {Field::AgeYear, Text::tr("Year of that age")},
             {Field::DeathDate, Text::tr("Date of death")},
             {Field::Deceased, Text::tr("Has died")},
             {Field::Disposition, Text::tr("Discharge status")},
             {Field::ObservedFrom, Text::tr("Observed from")},
             {Field::ObservedTo, Text::tr("Observed until")},
             {Field::LeftIn, Text::tr("Left the practice")}}};
}

Table previewOf(const TableQuestion& question) {
    Table table{Text::tr("The table's first rows")};
    for (const std::string& name : question.header) {
        table.columns.push_back({name.empty() ? Text::tr("Column %1").arg(table.columns.size() + 1) : toQString(name)});
    }
    if (question.topic == Topic::Columns) {
        // Left empty for the choices.
        table.rows.emplace_back();
    }
    for (const auto& cells : question.preview) {
        std::ranges::transform(cells, std::back_inserter(table.rows.emplace_back()), toQString);
    }
    return table;
}

/// Returns the first box.
QWidget* addFieldChoices(TableView& preview, Form& form, const std::shared_ptr<TableLayout>& answer) {
    const auto titles = fieldTitles();
    auto* choices = new QStandardItemModel(&form);
    std::ranges::for_each(titles, [&](const auto& title) { choices->appendRow(new QStandardItem(title.second)); });
    for (int column = 0; column < std::ssize(answer->columns); ++column) {
        auto* box = new QComboBox;
        box->setObjectName("field");
        box->setModel(choices);
        box->setAccessibleName(preview.model()->headerData(column, Qt::Horizontal).toString());
        const auto guess = std::ranges::find(titles, answer->columns[column], &std::pair<Field, QString>::first);
        box->setCurrentIndex(static_cast<int>(guess - titles.begin()));
        preview.setIndexWidget(preview.model()->index(0, column), box);
        preview.setRowHeight(0, box->sizeHint().height() + 8);
        QObject::connect(box, &QComboBox::currentIndexChanged, &form, [&form, answer, column](int index) {
            answer->columns[column] = fieldTitles().at(index).first;
            form.revise();
        });
    }
    return preview.indexWidget(preview.model()->index(0, 0));
}

/// Nothing is chosen at first, so that Enter cannot guess. The ids count from 1.
QButtonGroup* addAlternatives(Form& form, const QStringList& texts) {
    auto* group = new QButtonGroup(&form);
    for (const QString& text : texts) {
        auto* button = new QRadioButton(text);
        button->setObjectName("alternative");
        group->addButton(button, static_cast<int>(group->buttons().size()) + 1);
        form.body->addWidget(button);
    }
    return group;
}

QString lostZerosText(const std::string& example, const Terminology& terminology) {
    QStringList lines{Text::tr("The codes were saved as numbers, which drops leading zeros. \"%1\" could be:")
                          .arg(toQString(example))};
    for (const Meaning* reading : CodeFinder(terminology).suggestions({.code = example})) {
        lines << "    " + codeAndTitle(*reading);
    }
    return lines.join('\n');
}

bool hasField(const TableLayout& layout, std::initializer_list<Field> fields) {
    return std::ranges::find_first_of(layout.columns, fields) != layout.columns.end();
}

QString columnsAdvice(const TableLayout& layout) {
    if (!hasField(layout, {Field::Code, Field::Text})) {
        return Text::tr("No column is read as the diagnosis.");
    }
    if (!hasField(layout, {Field::PatientId, Field::VisitId, Field::FamilyName, Field::FullName})) {
        return Text::tr("No column names the patient. Go on only if the whole table is about one person.");
    }
    return hasField(layout, {Field::Date}) ? QString() : Text::tr("No column is read as the date of the diagnosis.");
}

} // namespace

QString answerText(const TableQuestion& question, const TableLayout& answer) {
    if (question.topic == Topic::Columns) {
        return Text::tr("The columns were read as you chose for an earlier table with the same header.");
    }
    if (question.topic == Topic::LeadingZeros) {
        return Text::tr("Codes that may have lost a zero were left for review, as you chose earlier.");
    }
    return answer.dateOrder == DateOrder::DayFirst ? Text::tr("Dates were read day first, as you chose earlier.")
                                                   : Text::tr("Dates were read month first, as you chose earlier.");
}

QDialog* openTableQuestion(QWidget* owner, const TableQuestion& question, const Terminology& terminology,
                           const std::function<void(const TableLayout& answer, bool remember)>& answered) {
    const Topic topic = question.topic;
    auto* form = new Form(owner,
                          topic == Topic::Columns     ? Text::tr("What does each column hold?")
                          : topic == Topic::DateOrder ? Text::tr("Does the day or the month come first?")
                                                      : Text::tr("Have the codes lost leading zeros?"),
                          Text::tr("Import"));
    form->resize(900, 540);
    form->body->addWidget(makeLabel(toQString(question.file).right(200), Tone::Muted));
    const auto answer = std::make_shared<TableLayout>(question.guess);
    auto* preview = new TableView(previewOf(question));
    preview->setObjectName("tablePreview");
    preview->setSelectionMode(QAbstractItemView::NoSelection);
    preview->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    preview->horizontalHeader()->setDefaultSectionSize(22 * preview->fontMetrics().horizontalAdvance('0'));
    form->body->addWidget(preview, 1);

    QWidget* focus = preview;
    QButtonGroup* alternatives = nullptr;
    QLabel* advice = makeLabel({}, Tone::Caution);
    form->body->addWidget(advice);
    if (topic == Topic::Columns) {
        form->body->insertWidget(2,
                                 makeLabel(Text::tr("The choices above the columns are guesses. Please check each.")));
        focus = addFieldChoices(*preview, *form, answer);
        QObject::connect(form->addButton(Text::tr("&Leave this table out"), "leaveOut"), &QPushButton::clicked, form,
                         [form, answer] {
                             std::ranges::fill(answer->columns, Field::Ignored);
                             form->revise();
                             form->accept();
                         });
    } else if (topic == Topic::DateOrder) {
        const importing::DateReadings readings = importing::readingsOf(question.example);
        form->body->addWidget(makeLabel(
            Text::tr("No date in the table settles it. Which date is \"%1\"?").arg(toQString(question.example))));
        alternatives = addAlternatives(
            *form, {Text::tr("&Day first: %1").arg(dateText(readings.dayFirst.value_or(PartialDate()))),
                    Text::tr("&Month first: %1").arg(dateText(readings.monthFirst.value_or(PartialDate())))});
    } else {
        form->body->addWidget(makeLabel(lostZerosText(question.example, terminology)));
        alternatives = addAlternatives(*form, {Text::tr("&Zeros may be lost: leave such codes for me to check"),
                                               Text::tr("&No zero was lost: read every code as it stands")});
    }
    if (alternatives != nullptr) {
        QObject::connect(alternatives, &QButtonGroup::idClicked, form, [form, answer, topic](int id) {
            if (topic == Topic::DateOrder) {
                answer->dateOrder = id == 1 ? DateOrder::DayFirst : DateOrder::MonthFirst;
            } else {
                answer->leadingZeros = id == 1 ? LeadingZeros::Dropped : LeadingZeros::Kept;
            }
            form->revise();
        });
    }
    auto* remember = new QCheckBox(Text::tr("&Remember this for tables with the same header"));
    remember->setObjectName("remember");
    remember->setChecked(true);
    form->body->addSpacing(4);
    form->body->addWidget(remember);

    QObject::connect(form, &QDialog::accepted, form,
                     [=] { answered(*answer, remember->isChecked() && isSafeToRemember(question, *answer)); });
    form->present(focus, [=] {
        advice->setText(topic == Topic::Columns ? columnsAdvice(*answer) : QString());
        advice->setVisible(!advice->text().isEmpty());
        remember->setVisible(isSafeToRemember(question, *answer));
        return alternatives != nullptr ? alternatives->checkedId() > 0
                                       : hasField(*answer, {Field::Code, Field::Text, Field::PatientId});
    });
    return form;
}

QDialog* openRevisionQuestion(QWidget* owner, const std::vector<std::string>& codes, const Terminology& terminology,
                              const std::function<void(CodeSystem)>& answered) {
    auto* form = new Form(owner, Text::tr("Are these codes ICD-9 or ICD-10?"), Text::tr("Import again"));
    form->resize(900, 420);
    form->body->addWidget(makeLabel(Text::tr("They exist in both revisions, and the records do not say which is meant. "
                                             "If you cancel, they stay unused, for you to check in the Record tab.")));
    Table table{form->windowTitle(),
                {{Text::tr("Code"), 0.2}, {Text::tr("Meaning in ICD-9")}, {Text::tr("Meaning in ICD-10")}}};
    for (const std::string& code : codes) {
        table.rows.push_back({toQString(code), toQString(terminology.find(CodeSystem::Icd9, code)->title),
                              toQString(terminology.find(CodeSystem::Icd10, code)->title)});
    }
    auto* preview = new TableView(table);
    form->body->addWidget(preview, 1);
    QButtonGroup* revisions = addAlternatives(*form, {"ICD-&9", "ICD-&10"});
    QObject::connect(revisions, &QButtonGroup::idClicked, form, &Form::revise);
    QObject::connect(form, &QDialog::accepted, form,
                     [=] { answered(revisions->checkedId() == 1 ? CodeSystem::Icd9 : CodeSystem::Icd10); });
    form->present(preview, [revisions] { return revisions->checkedId() > 0; });
    return form;
}

} // namespace prodrome::ui
