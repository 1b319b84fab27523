#include "import/table/column_values.h"

#include "import/dates.h"
#include "import/text.h"

#include <algorithm>
#include <set>

namespace prodrome::importing {
namespace {

bool holdsDates(Field field) {
    using enum Field;
    return field == BirthDate || field == DeathDate || field == ObservedFrom || field == ObservedTo ||
           field == LeftIn || field == Date || field == VisitEnd;
}

DateOrder onlyOrder(std::set<DateOrder> orders) {
    orders.erase(DateOrder::Unknown);
    return orders.size() == 1 ? *orders.begin() : DateOrder::Unknown;
}

/// From a header such as "Date (DD/MM/YYYY)" or "Datum (TT.MM.JJJJ)".
DateOrder orderNamedIn(std::string_view header) {
    const std::string key = keyOf(header);
    if (contains(key, "ddmm") || contains(key, "ttmm")) {
        return DateOrder::DayFirst;
    }
    return contains(key, "mmddy") ? DateOrder::MonthFirst : DateOrder::Unknown;
}

std::size_t firstRowOf(const Column& column, std::string_view value) {
    return column.firstRows[std::ranges::find(column.values, value) - column.values.begin()];
}

} // namespace

ColumnValues::ColumnValues(const Table& table, Job& job) : m_table(table), m_job(job) {
    std::set<DateOrder> ofTable;
    for (const Column& column : table.columns) {
        if (holdsDates(column.header.field)) {
            std::set orders{orderNamedIn(column.name)};
            for (const std::string& value : column.values) {
                orders.insert(readingsOf(value).order());
            }
            m_orders[&column] = onlyOrder(orders);
            ofTable.merge(orders);
        }
    }
    m_order = onlyOrder(ofTable);
}

FieldValues<PartialDate> ColumnValues::dates(Field field) const {
    bool warnedOfCentury = false;
    return of<PartialDate>(field, [&](const Column& column, std::string_view value) {
        const DateReadings readings = readingsOf(value);
        if (readings.centuryGuessed && field == Field::BirthDate && !std::exchange(warnedOfCentury, true)) {
            m_job.warn(
                ImportProblem::Ambiguous, m_table.file(), firstRowOf(column, value),
                Wording::tr("Birth years have two digits, as in \"%1\". They were read as less than 100 years ago.")
                    .arg(shown(value)));
        }
        if (!readings.ambiguous()) {
            return readings.dayFirst ? readings.dayFirst : readings.monthFirst;
        }
        for (const DateOrder order : {m_orders.at(&column), m_table.layout.question.guess.dateOrder,
                                      readings.dotted ? DateOrder::DayFirst : m_order}) {
            if (order != DateOrder::Unknown) {
                return order == DateOrder::DayFirst ? readings.dayFirst : readings.monthFirst;
            }
        }
        ask(TableQuestion::Topic::DateOrder, column, value,
            Wording::tr("The date \"%1\" could have the day or the month first. Say which with --date-order day-first "
                        "or --date-order month-first."));
    });
}

FieldValues<Sex> ColumnValues::sexes() const {
    std::map<const Column*, std::set<std::string>> keys;
    return of<Sex>(Field::Sex, [&](const Column& column, std::string_view value) -> std::optional<Sex> {
        std::set<std::string>& seen = keys[&column];
        if (seen.empty()) {
            std::ranges::transform(column.values, std::inserter(seen, seen.end()), keyOf);
        }
        const std::string key = keyOf(value);
        const bool spanish = contains(keyOf(column.name), "sexo") || contains(keyOf(column.name), "genero");
        const bool hungarian = keyOf(column.name).starts_with("nem");
        // M is "mujer" beside H for "hombre", and F is "férfi" beside N for "nő".
        if (key == "m" && (seen.contains("h") || seen.contains("v") || (spanish && !seen.contains("f")))) {
            return seen.contains("h") || seen.contains("v") ? std::optional(Sex::Female) : std::nullopt;
        }
        if (hungarian && (key == "n" || (key == "f" && !seen.contains("m")))) {
            return key == "n"           ? std::optional(Sex::Female)
                   : seen.contains("n") ? std::optional(Sex::Male)
                                        : std::nullopt;
        }
        // Columns of 0 and 1 follow no standard.
        if (key == "1" && seen.contains("0") && !seen.contains("2")) {
            return std::nullopt;
        }
        return key == "v" && spanish ? Sex::Male : sexOf(value);
    });
}

FieldValues<EntryStatus> ColumnValues::statuses() const {
    return of<EntryStatus>(Field::Status, [](const Column& column, std::string_view value) {
        // A column that is named for a status, such as "Deleted", holds yes or no.
        if (const auto named = statusOf(column.name); named && answerOf(value)) {
            return answerOf(value) == true ? named : EntryStatus::Affirmed;
        }
        // A is "ausgeschlossen" beside G or under a German header for certainty, but may be "active" elsewhere.
        const std::string header = keyOf(column.name);
        const auto certainty = [&] {
            return contains(header, "sicherheit") || header == "zusatzkennzeichen" ||
                   std::ranges::count(column.values, "G") > 0;
        };
        return keyOf(value) == "a" && certainty() ? EntryStatus::Refuted : statusOf(value);
    });
}

Numbers ColumnValues::numbersIn(const Column& column) const {
    const CodeReader codes(m_job.terminology);
    std::vector<std::string_view> numbers;
    for (const std::string& value : column.values) {
        const std::size_t dot = value.find_first_of(".,");
        const bool number = allDigits(value) && value.size() <= 5 && wholeNumber(value) != 0;
        if ((dot <= 3 && allDigits(value.substr(0, dot)) && !wholeNumber(value)) ||
            (number && value.starts_with('0') && !column.holdsNumbers)) {
            return Numbers::Dotted;
        }
        if (number) {
            numbers.emplace_back(value);
        }
    }
    const auto needsZeros = [&](std::string_view value) {
        return !codes.knows(CodeSystem::Icd9, value) &&
               !codes.paddedReadings(value, Numbers::UndottedWithoutZeros).empty();
    };
    const LeadingZeros answer = m_table.layout.question.guess.leadingZeros;
    const bool onlyCategories = std::ranges::all_of(numbers, [](std::string_view value) { return value.size() <= 3; });
    if (answer == LeadingZeros::Kept || onlyCategories ||
        (answer == LeadingZeros::Unknown && !column.holdsNumbers && std::ranges::none_of(numbers, needsZeros))) {
        return Numbers::Dotted;
    }
    const auto complete = std::ranges::count_if(numbers, [&](std::string_view value) {
        return !codes.paddedReadings(value, Numbers::CompleteWithoutZeros).empty();
    });
    const bool billed = numbers.size() >= 20 && complete * 100 >= std::ssize(numbers) * 95;
    const Numbers result = billed ? Numbers::CompleteWithoutZeros : Numbers::UndottedWithoutZeros;
    const auto doubtful = std::ranges::find_if(
        numbers, [&](std::string_view value) { return codes.paddedReadings(value, result).size() > 1; });
    if (doubtful != numbers.end() && answer == LeadingZeros::Unknown && column.holdsNumbers) {
        ask(TableQuestion::Topic::LeadingZeros, column, *doubtful,
            Wording::tr("Codes were saved as numbers, so \"%1\" may have lost leading zeros and be another disease. "
                        "Export them as text, or pass --leading-zeros kept to read them as they stand, or "
                        "--leading-zeros dropped to leave the doubtful ones unused."));
    }
    if (doubtful != numbers.end()) {
        m_job.warn(
            ImportProblem::Ambiguous, m_table.file(), firstRowOf(column, *doubtful),
            m_job.withOption(Wording::tr("The ICD-9 codes have lost their leading zeros. They were restored where only "
                                         "one reading is possible. Codes with two readings, such as \"%1\", were not "
                                         "used: correct them in the record, or export the codes as text.")
                                 .arg(shown(*doubtful)),
                             Wording::tr("Or pass --leading-zeros kept to read every code as it stands.")));
    }
    return result;
}

void ColumnValues::warnOfValue(const Column& column, std::size_t index) const {
    m_job.warn(ImportProblem::Malformed, m_table.file(), column.firstRows[index],
               (holdsDates(column.header.field)
                    ? Wording::tr("\"%1\" in column \"%2\" is not a date, and was left out wherever it occurs.")
                    : Wording::tr("\"%1\" in column \"%2\" was not understood, and was left out wherever it occurs."))
                   .arg(shown(column.values[index]), shown(column.name)));
}

void ColumnValues::ask(TableQuestion::Topic topic, const Column& column, std::string_view value,
                       const QString& cause) const {
    TableQuestion question = m_table.layout.question;
    question.topic = topic;
    question.example = value;
    m_job.ask(std::move(question), firstRowOf(column, value), cause.arg(shown(value)));
}

} // namespace prodrome::importing
