#include "ui/atlas/atlas_context.h"

#include "ui/atlas/pictures/atlas_wording.h"
#include "ui/content/findings.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace prodrome::ui {

std::vector<int> AtlasData::search(std::span<const CategoryFacts* const> diseases, const QString& words) const {
    std::vector<int> found;
    for (int index = 0; index < std::ssize(diseases); ++index) {
        if (hasEachWord(diseaseText(*diseases[index]) + ' ' + textOf(diseases[index]->bodySystem), words)) {
            found.push_back(index);
        }
    }
    if (found.empty()) {
        for (const Meaning* meaning : finder->search(words.toStdString())) {
            const auto disease = std::ranges::find(diseases, meaning->category(), &CategoryFacts::category);
            const auto index = static_cast<int>(disease - diseases.begin());
            if (disease != diseases.end() && std::ranges::count(found, index) == 0) {
                found.push_back(index);
            }
        }
    }
    return found;
}

ListedCohort AtlasContext::listedCohort() const {
    const Practice* stored = practice();
    std::vector<PatientPointer> listed;
    std::vector<std::optional<PatientNumber>> numbers;
    for (const ListedPatient& entry : window.patients().patients()) {
        listed.push_back(entry.patient);
        numbers.push_back(stored != nullptr ? stored->numberOf(entry.patient) : std::nullopt);
    }
    const auto read = [listed, numbers = std::move(numbers),
                       workspace =
                           stored != nullptr ? stored->workspace() : nullptr](std::span<const std::size_t> indices) {
        std::vector<PatientNumber> wanted;
        for (const std::size_t index : indices) {
            if (numbers[index]) {
                wanted.push_back(*numbers[index]);
            }
        }
        std::map<PatientNumber, PatientPointer> loaded;
        if (!wanted.empty()) {
            const auto records = workspace->recordsToScreen(wanted);
            if (!records) {
                throw std::runtime_error(records.error().message);
            }
            for (const NumberedRecord& one : *records) {
                loaded[one.number] = one.record;
            }
        }
        atlas::LocalCohort::Records records;
        for (const std::size_t index : indices) {
            records.push_back(numbers[index] ? loaded[*numbers[index]] : listed[index]);
        }
        return records;
    };
    const PartialDate today = toPartialDate(window.session().now().date());
    return {listed, {listed.size(), read, atRecordEnd ? std::nullopt : std::optional(today), today}};
}

atlas::Standings AtlasContext::standings() const {
    atlas::Standings standings;
    if (const AssessmentPointer& assessment = window.session().assessment(); assessment && data) {
        for (const AssessedEntry& entry : assessment->entries) {
            if (entry.category && (entry.use == EntryUse::Used || entry.use == EntryUse::Past)) {
                standings[*entry.category] = atlas::Standing::Diagnosed;
            }
        }
        for (const RankedDisease* disease : suggestionsOf(*assessment, data->facts->model, mostSuggestions)) {
            standings.emplace(disease->category, atlas::Standing::Suggested);
        }
    }
    return standings;
}

QString AtlasContext::whose() const {
    const Session& session = window.session();
    const PatientPointer& patient = session.patient();
    if (!patient) {
        return {};
    }
    QStringList parts = QStringList{nameText(*patient)} + identityFacts(*patient, session.asOfDate());
    for (QString& part : parts) {
        part.truncate(100);
    }
    if (const AssessmentPointer& assessment = session.assessment()) {
        parts << Text::tr("As of %1").arg(dateText(assessment->asOf))
              << (assessment->incomplete ? Text::tr("Incomplete record") : QString());
    }
    return dotJoined(parts);
}

bool hasEachWord(const QString& text, const QString& words) {
    return std::ranges::all_of(words.split(' ', Qt::SkipEmptyParts),
                               [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QComboBox* addChoice(QBoxLayout* row, const QString& label, const char* name, const QStringList& items) {
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->addItems(items);
    auto* title = new QLabel(label);
    title->setBuddy(choice);
    choice->setAccessibleName(QString(label).remove('&'));
    row->addWidget(title);
    row->addWidget(choice);
    row->addSpacing(8);
    return choice;
}

QLineEdit* makeSearchField(const QString& title, const char* name) {
    QLineEdit* field = makeField(name, title, title);
    field->setClearButtonEnabled(true);
    field->setMaxLength(100);
    return field;
}

} // namespace prodrome::ui
