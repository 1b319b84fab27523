#include "import/table/table_reader.h"

#include "import/table/row_loader.h"
#include "import/text.h"

#include <algorithm>

namespace prodrome::importing {
namespace {

std::string_view folderOf(std::string_view file) {
    return file.substr(0, file.rfind('/') + 1);
}

/// An export's other tables have the same columns as its diagnoses, so only their names tell them apart.
bool isNamedForOtherData(std::string_view file) {
    const std::string name = keyOf(file.substr(folderOf(file).size()));
    const auto startsName = [&](std::string_view start) { return name.starts_with(start); };
    constexpr std::string_view others = "procedure medication prescription drug immunization allerg careplan device "
                                        "supplies imaging observations measurement concept labevents dhcpcs";
    // MIMIC's d_icd_diagnoses is its dictionary of codes.
    return name.starts_with("dicd") ||
           (std::ranges::any_of(split(others, ' '), startsName) && !contains(name, "diagnos"));
}

/// Patients come first, so that they keep their file's order, and visits before the diagnoses that name them.
int stageOf(const Table& table) {
    const Layout& layout = table.layout;
    return layout.hasDemographics() && layout.has(Field::PatientId) ? 0 : layout.hasDiagnoses() ? 2 : 1;
}

bool namesOnlyVisits(const Table& table) {
    return table.layout.has(Field::VisitId) && !table.layout.has(Field::PatientId);
}

} // namespace

void TableReader::read(const std::string& file, const Sheet& sheet) {
    Layout layout = layoutOf(file, sheet, m_job);
    if (layout.answered &&
        std::ranges::all_of(layout.columns, [](const Header& one) { return one.field == Field::Ignored; })) {
        throw Refusal{ImportProblem::UnknownFormat,
                      Wording::tr("It was left out, as none of its columns is to be read.")};
    }
    if (!layout.answered && isNamedForOtherData(file)) {
        throw Refusal{
            ImportProblem::UnknownFormat,
            Wording::tr("Its name says that it holds no diagnoses, so it was left out. If it does, rename it.")};
    }
    if (layout.unclear && layout.hasDiagnoses()) {
        askForColumns(layout.question, m_job);
    }
    const bool describes = layout.describesPatients() || (layout.has(Field::VisitId) && layout.has(Field::Date));
    const bool useful = layout.hasDiagnoses() || (layout.has(Field::PatientId) && describes);
    if (useful) {
        m_tables.push_back(loadTable(layout, sheet, m_job));
    }
    const bool hasUnreadColumns = layout.has(Field::Ignored) && layout.has(Field::PatientId) && !layout.answered;
    if (!layout.hasDiagnoses() && (layout.unclear || (hasUnreadColumns && !useful)) && m_openQuestions.size() < 10) {
        m_openQuestions.push_back(layout.question);
    }
    if (!useful) {
        throw layout.unclear || hasUnreadColumns
            ? Refusal{ImportProblem::UnknownFormat,
                      m_job.withOption(Wording::tr("No column of diagnoses was found, so it was left out."),
                                       Wording::tr("If there is one, name it with --column."))}
            : unknownFormat();
    }
}

void TableReader::finish(Register& patients) {
    if (std::ranges::none_of(m_tables, [](const Table& table) { return table.layout.hasDiagnoses(); })) {
        if (!m_openQuestions.empty() && patients.empty()) {
            askForColumns(m_openQuestions.front(), m_job);
        }
        if (!m_tables.empty() && patients.empty()) {
            m_job.warn(ImportProblem::Incomplete, m_tables.front().file(), 0,
                       m_job.withOption(Wording::tr("No column of diagnoses was found."),
                                        Wording::tr("If there is one, name it with --column.")));
        }
    }
    std::ranges::stable_sort(m_tables, {},
                             [](const Table& table) { return std::pair(folderOf(table.file()), stageOf(table)); });
    double total = 1;
    for (const Table& table : m_tables) {
        total += static_cast<double>(table.rowNumbers.size());
    }
    double done = 0;
    const auto load = [&](Table& table, Cohort& cohort) {
        const double from = std::exchange(done, done + static_cast<double>(table.rowNumbers.size()) / total);
        loadRows(table, cohort, from, done, m_job);
        table.columns.clear();
    };
    for (auto first = m_tables.begin(); first != m_tables.end();) {
        const auto last = std::find_if(first, m_tables.end(), [&](const Table& table) {
            return folderOf(table.file()) != folderOf(first->file());
        });
        Cohort ofFolder;
        if (stageOf(*first) < 2 && std::any_of(first, last, namesOnlyVisits)) {
            ofFolder.byVisit.emplace();
        }
        for (Table& table : std::span(first, last)) {
            // A table that is a whole record may come from another clinic, which uses the same identifiers.
            Cohort alone;
            const bool whole = stageOf(table) == 0 && table.layout.hasDiagnoses() && !ofFolder.byVisit;
            load(table, whole ? alone : ofFolder);
            patients.add(std::move(alone.patients), table.file());
        }
        patients.add(std::move(ofFolder.patients), first->file());
        first = last;
    }
}

} // namespace prodrome::importing
