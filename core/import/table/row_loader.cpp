#include "import/table/row_loader.h"

#include "import/input_limits.h"
#include "import/large_buffer.h"
#include "import/table/column_values.h"
#include "import/text.h"
#include "import/wording/phrases.h"

#include <algorithm>
#include <set>

namespace prodrome::importing {
namespace {

constexpr auto nobody = std::numeric_limits<std::uint32_t>::max();

struct Description {
    std::string_view text;
    /// What its first words say, as "Rule out" does.
    EntryStatus status = EntryStatus::Affirmed;

    bool operator==(const Description&) const = default;
};

template <typename Function>
auto ofCell(Function function) {
    return [function](const Column&, std::string_view value) { return function(value); };
}

const auto asText = ofCell([](std::string_view value) { return value; });

/// Adds the rows of one table to a cohort.
class RowLoader {
public:
    RowLoader(const Table& table, Cohort& cohort, Job& job) : m_table(table), m_cohort(cohort), m_job(job) {
        for (const Column& column : table.columns) {
            if (column.header.field >= Field::VisitId && column.header.field <= Field::Setting) {
                m_visitColumns.push_back(column.cells.data());
            }
            if (column.header.field == Field::Code) {
                m_codeColumns.push_back({&column, m_values.numbersIn(column)});
            } else if (column.header.field == Field::VisitId) {
                m_visitIds = &column;
            } else if (column.header.field == Field::PatientId && !table.layout.has(Field::Issuer)) {
                m_ids = &column;
                m_patientOfId.assign(column.values.size(), nobody);
                reserveLarge(cohort.patients, std::min(column.values.size(), limits::patients));
            }
        }
    }

    void load(double from, double to) {
        const std::size_t rows = m_table.rowNumbers.size();
        std::vector<std::uint32_t> owners;
        reserveLarge(owners, rows);
        for (std::size_t row = 0; row < rows; ++row) {
            if (row % 65536 == 0) {
                m_job.advance(from);
            }
            owners.push_back(patientOf(row));
        }
        reserveEntries(owners);
        std::int32_t visit = Diagnosis::noVisit;
        for (std::size_t row = 0; row < rows; ++row) {
            if (row % 16384 == 0) {
                m_job.advance(from + (to - from) * static_cast<double>(row) / static_cast<double>(rows));
            }
            if (owners[row] == nobody) {
                warn(row, Wording::tr("The row does not say which patient it belongs to, so it was left out."));
                // A report that names each patient only once continues the row above.
                if (row > 0 && owners[row - 1] != nobody && m_hasDiagnoses && m_namesPatients) {
                    m_cohort.patients[owners[row - 1]].partialExport = true;
                }
                continue;
            }
            if (m_describesPatients) {
                describe(owners[row], row);
            }
            // The rows of one visit mostly follow each other and say the same about it.
            if (row == 0 || owners[row] != owners[row - 1] ||
                std::ranges::any_of(m_visitColumns,
                                    [&](const std::uint32_t* cells) { return cells[row] != cells[row - 1]; })) {
                visit = visitOf(owners[row], row);
            }
            addDiagnoses(m_cohort.patients[owners[row]], visit, row);
        }
    }

private:
    struct CodeColumn {
        const Column* column;
        Numbers numbers;
        /// By stated system, then by value; read when first met.
        std::map<StatedSystem, std::vector<std::optional<std::vector<Diagnosis>>>> entries;
    };

    void warn(std::size_t row, const QString& cause) {
        m_job.warn(ImportProblem::Malformed, m_table.file(), m_table.rowNumbers[row], cause);
    }

    static std::string identityOf(std::string_view id, std::string_view issuer) {
        return std::string(id).append(1, '\0').append(issuer);
    }

    std::uint32_t addPatient(std::string_view id, std::string_view issuer) {
        m_job.countPatient();
        m_cohort.patients.push_back({.id = wordingOf(id), .issuer = wordingOf(issuer)});
        m_cohort.visits.emplace_back();
        return static_cast<std::uint32_t>(m_cohort.patients.size() - 1);
    }

    std::uint32_t patientNamed(std::string key, std::string_view id, std::string_view issuer) {
        for (std::uint32_t& index = m_cohort.indexed; index < m_cohort.patients.size(); ++index) {
            m_cohort.byIdentity.emplace(identityOf(m_cohort.patients[index].id, m_cohort.patients[index].issuer),
                                        index);
        }
        const auto [found, added] = m_cohort.byIdentity.emplace(std::move(key), 0);
        return added ? found->second = addPatient(id, issuer) : found->second;
    }

    /// The first table's identifiers are all new, and later tables mostly follow its order, so few need a search.
    std::uint32_t patientWithId(std::string_view id, std::string_view issuer) {
        if (m_first && m_ids != nullptr && m_ids->values.size() > 2) {
            return addPatient(id, issuer);
        }
        const std::vector<Patient>& known = m_cohort.patients;
        for (std::size_t index = m_expected; index < std::min(m_expected + 8, known.size()); ++index) {
            if (known[index].id == id && known[index].issuer == issuer) {
                m_expected = index + 1;
                return static_cast<std::uint32_t>(index);
            }
        }
        const std::uint32_t index = patientNamed(identityOf(wordingOf(id), wordingOf(issuer)), id, issuer);
        m_expected = index + 1;
        return index;
    }

    std::uint32_t patientOf(std::size_t row) {
        std::uint32_t unused = nobody;
        std::uint32_t& known = m_ids != nullptr ? m_patientOfId[m_ids->cells[row]] : unused;
        if (known != nobody) {
            return known;
        }
        if (m_namesPatients) {
            // Where the table knows only one patient, a row without an identifier is theirs.
            const std::string_view id = m_ids != nullptr && m_ids->values.size() == 2 && !m_describesPatients
                                            ? std::string_view(m_ids->values[1])
                                            : m_id.at(row);
            const std::string_view issuer = m_issuer.at(row);
            return known = id.empty() ? nobody : patientWithId(id, issuer);
        }
        if (m_cohort.byVisit && !m_describesPatients) {
            const auto found = m_cohort.byVisit->find(std::string(m_visitId.at(row)));
            return found == m_cohort.byVisit->end() ? nobody : found->second;
        }
        // With no identifier, rows are one patient's as far as they describe the same person. Sex and age alone
        // describe nobody, so then each row is a patient.
        std::string key = m_table.file();
        for (const Column& column : m_table.columns) {
            if (column.header.field >= Field::FamilyName && column.header.field <= Field::BirthDay) {
                key += '\0' + std::to_string(column.cells[row]);
            }
        }
        const bool named = !m_familyName.at(row).empty() || !m_fullName.at(row).empty() || m_birthDate.at(row).known();
        return patientNamed(named || !m_describesPatients ? key : key + '\1' + std::to_string(row), {}, {});
    }

    /// Lists that grow step by step would cost much of the time and twice the memory. The room is bounded because
    /// the limits have not been checked yet.
    void reserveEntries(const std::vector<std::uint32_t>& owners) {
        std::vector<std::pair<std::uint32_t, std::uint32_t>> counts(m_cohort.patients.size());
        for (std::size_t row = 0, total = 0; row < owners.size() && total < m_job.room.entries; ++row) {
            if (owners[row] == nobody) {
                continue;
            }
            auto& [diagnoses, visits] = counts[owners[row]];
            total -= diagnoses + visits;
            for (const CodeColumn& codes : m_codeColumns) {
                diagnoses += codes.column->cells[row] != 0 ? 1 : 0;
            }
            if (const auto* cells = m_visitIds != nullptr ? m_visitIds->cells.data() : nullptr;
                cells != nullptr && cells[row] != 0) {
                visits += row == 0 || cells[row] != cells[row - 1] || owners[row] != owners[row - 1] ? 1 : 0;
            }
            total += diagnoses + visits;
        }
        for (std::size_t index = 0; index < counts.size(); ++index) {
            if (Patient& patient = m_cohort.patients[index]; patient.diagnoses.empty()) {
                patient.diagnoses.reserve(counts[index].first);
                patient.visits.reserve(counts[index].second);
            }
        }
    }

    /// Rows that disagree leave the value unknown, so that it is asked for rather than guessed.
    template <typename Value>
    void settle(std::uint32_t index, std::size_t row, Field field, Value& known, Value stated, bool agrees) {
        if (!agrees && m_cohort.contradicted.emplace(index, field).second) {
            warn(row, Wording::tr("Patient %1 has another sex or birth date here than in an earlier row. Check that "
                                  "the identifier belongs to one person.")
                          .arg(shown(m_cohort.patients[index].id)));
        }
        known = m_cohort.contradicted.contains({index, field}) ? Value{} : std::max(known, stated);
    }

    void describe(std::uint32_t index, std::size_t row) {
        Patient& patient = m_cohort.patients[index];
        if (patient.familyName.empty() && patient.givenName.empty()) {
            const std::string_view name = m_fullName.at(row);
            const std::size_t comma = std::min(name.find(','), name.size());
            patient.familyName = wordingOf(name.empty() ? m_familyName.at(row) : name.substr(0, comma));
            patient.givenName = wordingOf(comma < name.size() ? name.substr(comma + 1) : m_givenName.at(row));
            m_job.countText(patient.familyName.size() + patient.givenName.size());
        }
        const Sex sex = m_sex.at(row);
        settle(index, row, Field::Sex, patient.sex, sex, mayBeSameSex(patient.sex, sex));

        const std::optional<int> age = m_age.at(row);
        const int ageYear = m_ageYear.at(row);
        PartialDate birth = m_birthDate.at(row);
        if (const int year = age && ageYear != 0 ? ageYear - *age : m_birthYear.at(row); !birth.known() && year != 0) {
            birth = PartialDate::from(year, m_birthMonth.at(row), m_birthDay.at(row))
                        .value_or(PartialDate::from(year).value_or(birth));
        }
        settle(index, row, Field::BirthDate, patient.birthDate, birth, mayBeSameDay(patient.birthDate, birth));
        if (const StatedAge stated{age.value_or(0), m_date.at(row)};
            age && ageYear == 0 &&
            (!patient.statedAge ||
             std::pair(stated.on, stated.years) > std::pair(patient.statedAge->on, patient.statedAge->years))) {
            patient.statedAge = stated;
        }

        patient.deathDate = std::max(patient.deathDate, m_deathDate.at(row));
        patient.deceased = patient.deceased || patient.deathDate.known() || m_deceased.at(row) || m_expired.at(row);
        if (const PartialDate from = m_observedFrom.at(row); from.known()) {
            patient.observedFrom = patient.observedFrom.known() ? std::min(patient.observedFrom, from) : from;
        }
        patient.observedTo = std::max(patient.observedTo, m_observedTo.at(row));
        patient.leftIn = std::max(patient.leftIn, m_leftIn.at(row));
    }

    std::int32_t visitOf(std::uint32_t index, std::size_t row) {
        const std::string_view id = m_visitId.at(row);
        if (id.empty()) {
            return Diagnosis::noVisit;
        }
        if (m_cohort.byVisit && m_namesPatients) {
            const auto [owner, added] = m_cohort.byVisit->emplace(id, index);
            owner->second = owner->second == index ? index : nobody;
        }
        Patient& patient = m_cohort.patients[index];
        const std::int32_t visit = m_cohort.visits[index].find(patient, id, m_job);
        // The date of a diagnosis may be its onset, which must not stretch a visit that has its own dates.
        if (!m_hasDiagnoses || !patient.visits[visit].end.known() || m_visitEnd.at(row).known()) {
            const CareSetting setting = m_table.layout.inpatient ? CareSetting::Inpatient : m_setting.at(row);
            extendVisit(patient.visits[visit], m_date.at(row), m_visitEnd.at(row), setting);
        }
        return visit;
    }

    const std::vector<Diagnosis>& entriesIn(CodeColumn& codes, std::size_t row) {
        const Column& column = *codes.column;
        const StatedSystem stated = m_system.at(row, column.header.number);
        auto& byValue = codes.entries[stated];
        if (byValue.empty()) {
            m_job.countText(column.values.size() * sizeof(byValue[0]));
            byValue.resize(column.values.size());
        }
        auto& entries = byValue[column.cells[row]];
        if (!entries) {
            entries = m_codes.read(column.values[column.cells[row]],
                                   stated == StatedSystem{} ? column.header.system : stated, codes.numbers);
            std::erase_if(*entries, [&](const Diagnosis& entry) {
                return column.header.onlyIcd && !isIcd(entry.system) && !m_codes.isInBothRevisions(entry);
            });
            for (Diagnosis& entry : *entries) {
                entry.status = stated.procedures ? EntryStatus::NotADiagnosis : entry.status;
                m_job.countText(sizeof(entry) + entry.text.size());
            }
        }
        return *entries;
    }

    void addDiagnoses(Patient& patient, std::int32_t visit, std::size_t row) {
        const std::size_t first = patient.diagnoses.size();
        const auto add = [&](const Diagnosis& read, int number) {
            Diagnosis& entry = patient.diagnoses.emplace_back(read);
            entry.visit = visit;
            entry.date = m_date.at(row, number);
            entry.setting = m_setting.at(row, number);
            entry.status = std::max(entry.status, m_status.at(row, number));
            // One description beside several columns of codes is only the first code's.
            if (const auto [text, status] = m_text.at(row, number); !text.empty() && (number <= 1 || m_numberedText)) {
                entry.text = entry.code.empty() && !entry.text.empty() ? std::string_view(entry.text) : text;
                m_codes.qualify(entry, status);
            }
            m_job.countEntry(entry.code.size() + entry.text.size());
        };
        for (CodeColumn& codes : m_codeColumns) {
            for (const Diagnosis& entry : entriesIn(codes, row)) {
                add(entry, codes.column->header.number);
            }
        }
        const bool described = !m_text.at(row).text.empty();
        if (patient.diagnoses.size() == first && described) {
            add({}, 0);
        } else if (patient.diagnoses.size() > first + 1) {
            m_codes.preferIcd10(std::span(patient.diagnoses).subspan(first),
                                described && m_codeColumns.size() == 1 ? Twins::OneDiagnosis : Twins::SameCategory);
        }
    }

    const Table& m_table;
    Cohort& m_cohort;
    Job& m_job;
    const CodeReader m_codes{m_job.terminology};
    const ColumnValues m_values{m_table, m_job};
    const bool m_hasDiagnoses = m_table.layout.hasDiagnoses();
    const bool m_numberedText = std::ranges::any_of(m_table.columns, [](const Column& column) {
        return column.header.field == Field::Text && column.header.number != 0;
    });
    const bool m_describesPatients = m_table.layout.describesPatients();
    const bool m_namesPatients = m_table.layout.has(Field::PatientId);
    /// The wording of `m_text`.
    std::deque<std::string> m_wordings;
    const bool m_first = m_cohort.patients.empty();
    std::size_t m_expected = 0;
    const Column* m_ids = nullptr;
    const Column* m_visitIds = nullptr;
    std::vector<const std::uint32_t*> m_visitColumns;
    std::vector<std::uint32_t> m_patientOfId;
    std::vector<CodeColumn> m_codeColumns;

    using Texts = FieldValues<std::string_view>;
    const Texts m_id = m_values.of<std::string_view>(Field::PatientId, asText);
    const Texts m_issuer = m_values.of<std::string_view>(Field::Issuer, asText);
    const Texts m_familyName = m_values.of<std::string_view>(Field::FamilyName, asText);
    const Texts m_givenName = m_values.of<std::string_view>(Field::GivenName, asText);
    const Texts m_fullName = m_values.of<std::string_view>(Field::FullName, asText);
    const Texts m_visitId = m_values.of<std::string_view>(Field::VisitId, asText);
    const FieldValues<Description> m_text = m_values.of<Description>(
        Field::Text, ofCell([this](std::string_view value) {
            return Description{m_wordings.emplace_back(wordingOf(value)), statusOfWording(value)};
        }));
    const FieldValues<Sex> m_sex = m_values.sexes();
    const FieldValues<PartialDate> m_birthDate = m_values.dates(Field::BirthDate);
    const FieldValues<PartialDate> m_deathDate = m_values.dates(Field::DeathDate);
    const FieldValues<PartialDate> m_observedFrom = m_values.dates(Field::ObservedFrom);
    const FieldValues<PartialDate> m_observedTo = m_values.dates(Field::ObservedTo);
    const FieldValues<PartialDate> m_leftIn = m_values.dates(Field::LeftIn);
    const FieldValues<PartialDate> m_date = m_values.dates(Field::Date);
    const FieldValues<PartialDate> m_visitEnd = m_values.dates(Field::VisitEnd);
    const FieldValues<int> m_birthYear = m_values.of<int>(Field::BirthYear, ofCell(wholeNumber));
    const FieldValues<int> m_birthMonth = m_values.of<int>(Field::BirthMonth, ofCell(wholeNumber));
    const FieldValues<int> m_birthDay = m_values.of<int>(Field::BirthDay, ofCell(wholeNumber));
    const FieldValues<int> m_ageYear = m_values.of<int>(Field::AgeYear, ofCell(wholeNumber));
    const FieldValues<std::optional<int>> m_age =
        m_values.of<std::optional<int>>(Field::Age, ofCell([](std::string_view value) {
                                            const auto age = ageOf(value);
                                            return age ? std::make_optional(age) : std::nullopt;
                                        }));
    const FieldValues<int> m_deceased = m_values.of<int>(Field::Deceased, ofCell(meansDeceased));
    const FieldValues<int> m_expired =
        m_values.of<int>(Field::Disposition, ofCell([](std::string_view value) {
                             return allDigits(value) ? oneOf(value, "11 19 20 21") : meansDeceased(value);
                         }));
    const FieldValues<CareSetting> m_setting = m_values.of<CareSetting>(Field::Setting, ofCell(settingOf));
    const FieldValues<StatedSystem> m_system = m_values.of<StatedSystem>(Field::CodeSystem, ofCell(systemOf));
    const FieldValues<EntryStatus> m_status = m_values.statuses();
};

} // namespace

void loadRows(const Table& table, Cohort& cohort, double from, double to, Job& job) {
    RowLoader(table, cohort, job).load(from, to);
}

} // namespace prodrome::importing
