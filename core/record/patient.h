// A patient's record as it was imported: plain values, with nothing interpreted.
#pragma once

#include "record/partial_date.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace prodrome {

enum class Sex : std::uint8_t { Unknown, Female, Male };

enum class CodeSystem : std::uint8_t { Unknown, Icd9, Icd10, Snomed, Other };

/// In rising order of acuity.
enum class CareSetting : std::uint8_t { Unknown, ProblemList, Home, Office, Outpatient, Emergency, Inpatient };

/// Only an affirmed entry is the patient's own diagnosis.
enum class EntryStatus : std::uint8_t {
    Affirmed,
    Suspected,
    Refuted,
    FamilyHistory,
    EnteredInError,
    Duplicate,
    NotADiagnosis,
    ExcludedByClinician,
};

/// Where an entry's ICD code came from.
enum class CodeOrigin : std::uint8_t { Recorded, MappedFromText, MappedFromSnomed, Clinician };

struct Visit {
    std::string id;
    PartialDate start;
    PartialDate end;
    CareSetting setting = CareSetting::Unknown;

    bool operator==(const Visit&) const = default;
};

/// What the record itself said, where an entry's ICD code was found for it later. The code may be empty.
struct OriginalCode {
    CodeSystem system = CodeSystem::Unknown;
    std::string code;

    bool operator==(const OriginalCode&) const = default;
};

struct Diagnosis {
    static constexpr std::int32_t noVisit = -1;
    static constexpr std::int32_t noOriginal = -1;

    /// As recorded, in upper case, without spaces, dot, marks or certainty letter.
    std::string code;
    /// The record's own wording, if it has any.
    std::string text;
    PartialDate date;
    /// Index into `Patient::visits`. Without one, the entries of one day form a visit.
    std::int32_t visit = noVisit;
    CodeSystem system = CodeSystem::Unknown;
    EntryStatus status = EntryStatus::Affirmed;
    CareSetting setting = CareSetting::Unknown;
    CodeOrigin origin = CodeOrigin::Recorded;
    /// Index into `Patient::originalCodes`, once `code` and `system` no longer are the record's own.
    std::int32_t original = noOriginal;

    bool operator==(const Diagnosis&) const = default;
};

/// An age given in place of a birth date; for an age band, its middle.
struct StatedAge {
    int years = 0;
    /// When the patient was that old. Unknown means on whichever date is screened.
    PartialDate on;

    bool operator==(const StatedAge&) const = default;
};

struct Patient {
    /// Identity is `issuer` plus `id`, never a name.
    std::string id;
    std::string issuer;
    std::string familyName;
    std::string givenName;
    Sex sex = Sex::Unknown;
    PartialDate birthDate;
    std::optional<StatedAge> statedAge;
    /// True also when the record gives no date of death.
    bool deceased = false;
    PartialDate deathDate;
    /// The period in which a diagnosis would have been recorded, where the source states it.
    PartialDate observedFrom;
    PartialDate observedTo;
    /// When a cohort lost sight of the patient, for whatever reason.
    PartialDate leftIn;
    /// The source is known to hold only part of the record, such as one page of a search.
    bool partialExport = false;
    /// The clinician has looked through the entries that could not be used.
    bool reviewed = false;
    std::vector<Visit> visits;
    std::vector<Diagnosis> diagnoses;
    std::vector<OriginalCode> originalCodes;

    /// The system and code that the record itself gave for the entry.
    [[nodiscard]] OriginalCode originalOf(const Diagnosis& diagnosis) const;
    /// Gives one of this patient's entries another code, and keeps the record's own.
    void recode(Diagnosis& diagnosis, CodeSystem system, std::string_view code, CodeOrigin origin);
    /// The entry's own date, else its visit's.
    [[nodiscard]] PartialDate dateOf(const Diagnosis& diagnosis) const;
    /// The entry's own setting, else its visit's.
    [[nodiscard]] CareSetting settingOf(const Diagnosis& diagnosis) const;
    [[nodiscard]] PartialDate lastEntryDate() const;
    /// The last day of `observedTo`, else of the last entry; unknown if nothing is dated.
    [[nodiscard]] PartialDate recordEnd() const;
    [[nodiscard]] std::optional<int> ageOn(PartialDate date) const;

    bool operator==(const Patient&) const = default;
};

/// False only if both are known and differ.
[[nodiscard]] constexpr bool mayBeSameSex(Sex first, Sex second) {
    return first == second || first == Sex::Unknown || second == Sex::Unknown;
}

/// The spellings used in the native table and in JSON. An unknown value is empty.
[[nodiscard]] std::string_view nameOf(Sex sex);
[[nodiscard]] std::string_view nameOf(CodeSystem system);
[[nodiscard]] std::string_view nameOf(CareSetting setting);
[[nodiscard]] std::string_view nameOf(EntryStatus status);
[[nodiscard]] std::string_view nameOf(CodeOrigin origin);

} // namespace prodrome
