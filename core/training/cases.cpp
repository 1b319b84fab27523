#include "training/cases.h"

#include <algorithm>
#include <map>
#include <set>

namespace prodrome {
namespace {

using Entries = std::span<const HistoryEntry>;

/// Stands in for the date of a record that has none.
const PartialDate anyDate = PartialDate::from(2000, 12, 31).value();

PartialDate endOf(int year) {
    return PartialDate::from(year, 12, 31).value_or(anyDate);
}

bool isAcute(const HistoryEntry& entry) {
    return entry.setting >= CareSetting::Emergency;
}

bool hasAny(Entries entries, const CodeList& list, bool onlyAcute = false) {
    return std::ranges::any_of(entries, [&](const HistoryEntry& entry) {
        return (!onlyAcute || isAcute(entry)) && list.contains(*entry.meaning);
    });
}

void setLabel(Case& target, Outcome outcome, bool happened, bool known = true) {
    target.labels[static_cast<std::size_t>(outcome)] = !known ? Label::Unknown : happened ? Label::Yes : Label::No;
}

/// Counts into a flow, if there is one.
class Tally {
public:
    explicit Tally(CohortFlow* flow) : m_flow(flow) {}

    void add(int CohortFlow::* count) const {
        if (m_flow != nullptr) {
            ++(m_flow->*count);
        }
    }
    /// Returns `holds`.
    [[nodiscard]] bool excludes(bool holds, Exclusion exclusion) const {
        if (holds && m_flow != nullptr) {
            ++m_flow->excluded[exclusion];
        }
        return holds;
    }

private:
    CohortFlow* m_flow;
};

/// Calls `add(patient, blank, tally)` for each patient whose sex and age are known, with a case that says whose it is.
template <typename Add>
void forEachPatient(std::span<const Cohort> cohorts, const CaseOptions& options, const Add& add) {
    constexpr int patientsBetweenReports = 256;
    double total = 0;
    for (const Cohort& cohort : cohorts) {
        total += static_cast<double>(cohort.size());
    }
    std::uint32_t person = 0;
    int done = 0;
    for (const Cohort& cohort : cohorts) {
        const bool isMain = &cohort == cohorts.data();
        const Tally tally(isMain ? options.flow : nullptr);
        for (const Patient& patient : cohort) {
            if (done++ % patientsBetweenReports == 0 && !carryOn(options.progress, (done - 1) / total)) {
                return;
            }
            tally.add(&CohortFlow::patients);
            if (tally.excludes(patient.sex == Sex::Unknown, Exclusion::NoSex)) {
                continue;
            }
            ++person;
            if (!tally.excludes(!patient.ageOn(anyDate), Exclusion::NoAge)) {
                add(patient, Case{.person = person, .ofMainCohort = isMain}, tally);
            }
        }
    }
}

/// How a cohort was recorded in one year.
struct Recording {
    std::int64_t icd10Lead = 0;
    bool hasVisits = false;
    bool hasAcuteCare = false;

    [[nodiscard]] bool isIcd10() const { return icd10Lead >= 0; }
};

std::map<int, Recording> recordingByYear(std::span<const Cohort> cohorts) {
    std::map<int, Recording> years;
    forEachPatient(cohorts, {}, [&](const Patient& patient, const Case&, const Tally&) {
        for (const Diagnosis& diagnosis : patient.diagnoses) {
            const PartialDate date = patient.dateOf(diagnosis);
            Recording& year = years[date.year()];
            year.icd10Lead += diagnosis.system == CodeSystem::Icd9 ? -1 : 1;
            year.hasVisits |= diagnosis.visit != Diagnosis::noVisit || date.day() != 0;
            year.hasAcuteCare |= patient.settingOf(diagnosis) >= CareSetting::Emergency;
        }
    });
    years.erase(0);
    return years;
}

std::vector<const Meaning*> distinctCodesOf(Entries entries) {
    std::vector<const Meaning*> codes;
    for (const HistoryEntry& entry : entries) {
        if (std::ranges::find(codes, entry.meaning) == codes.end()) {
            codes.push_back(entry.meaning);
        }
    }
    return codes;
}

/// The outcomes that only a patient without any of their codes can have.
std::array<std::pair<Outcome, const CodeList*>, 3> firstDiagnoses() {
    return {{{Outcome::Cardiovascular, &codes::cardiovascular()},
             {Outcome::Pulmonary, &codes::pulmonary()},
             {Outcome::FirstStrokeCode, &codes::strokeOrTia()}}};
}

void labelRisks(Case& target, Entries before, Entries next, bool acuteCareKnown) {
    static const CodeList heart("410-414 428 I20-I25 I50");
    setLabel(target, Outcome::AcuteCare, std::ranges::any_of(next, isAcute), acuteCareKnown);
    if (target.encoding.age < youngestAdult) {
        return;
    }
    setLabel(target, Outcome::Stroke, hasAny(next, codes::strokeOrTia(), true), acuteCareKnown);
    setLabel(target, Outcome::AcuteHeartCare, hasAny(next, heart, true), acuteCareKnown);
    for (const auto& [outcome, list] : firstDiagnoses()) {
        if (!hasAny(before, *list)) {
            setLabel(target, outcome, hasAny(next, *list));
        }
    }
}

std::vector<Link> newLinks(const Encoding& before, Entries next, PartialDate end) {
    std::vector<Link> links = codedHistoryOf(next, end).links;
    std::erase_if(links, [&](const Link& link) {
        return std::ranges::binary_search(before.all.links, link.category, {}, &Link::category);
    });
    return links;
}

/// The entries as they stood at the end of `year`. They are those of the whole history, unless an entry and its visit
/// lie on different sides of that day, which changes the visits.
std::vector<HistoryEntry> entriesUpTo(int year, const History& whole, const Patient& patient,
                                      const Terminology& terminology) {
    std::vector<HistoryEntry> entries;
    for (const HistoryEntry& entry : whole.entries) {
        const bool isKnownThen = entry.date.year() <= year;
        const int visit = patient.diagnoses[entry.diagnosis].visit;
        if (visit != Diagnosis::noVisit && (patient.visits[visit].start.year() <= year) != isKnownThen) {
            return historyOf(patient, endOf(year), terminology).entries;
        }
        if (isKnownThen) {
            entries.push_back(entry);
        }
    }
    return entries;
}

/// A date long after the cohort's last entry is not that of its export, and would add years in which nobody fell ill.
PartialDate believableEnd(PartialDate stated, std::span<const Cohort> cohorts) {
    constexpr int november = 11;
    PartialDate last;
    for (const Cohort& cohort : cohorts) {
        for (const Patient& patient : cohort) {
            last = std::max(last, patient.lastEntryDate().latest());
        }
    }
    return std::min(stated.latest(), last.month() >= november ? endOf(last.year()) : last);
}

std::set<int> yearsOf(Entries entries) {
    std::set<int> years;
    for (const HistoryEntry& entry : entries) {
        years.insert(entry.date.year());
    }
    years.erase(0);
    return years;
}

} // namespace

std::vector<Case> followUpCases(std::span<const Cohort> cohorts, const Terminology& terminology,
                                const CaseOptions& options) {
    std::map<int, Recording> years = recordingByYear(cohorts);
    const bool endsInIcd10 = years.empty() || years.rbegin()->second.isIcd10();
    const PartialDate sharedEnd =
        options.observedTo.known() ? believableEnd(options.observedTo, cohorts) : PartialDate();

    std::vector<Case> cases;
    forEachPatient(cohorts, options, [&](const Patient& patient, const Case& blank, const Tally& tally) {
        const PartialDate end = patient.observedTo.known() || !sharedEnd.known() ? patient.recordEnd() : sharedEnd;
        const History whole = historyOf(patient, end.known() ? end : anyDate, terminology);
        const std::set<int> indexYears = yearsOf(whole.entries);
        if (tally.excludes(whole.entries.empty(), Exclusion::NoUsableEntry) ||
            tally.excludes(indexYears.empty(), Exclusion::NoDatedEntry)) {
            return;
        }
        if (!patient.observedTo.known() && !sharedEnd.known()) {
            tally.add(&CohortFlow::withoutObservedTo);
        }
        for (const int year : indexYears) {
            const auto hadLeft = [&](PartialDate date) { return date.known() && date.year() <= year; };
            const int age = patient.ageOn(endOf(year)).value();
            tally.add(&CohortFlow::candidates);
            if (tally.excludes(age < 0 || year < patient.observedFrom.year(), Exclusion::BeforeObservation) ||
                tally.excludes(hadLeft(patient.leftIn) || hadLeft(patient.deathDate), Exclusion::LeftOrDied) ||
                tally.excludes(year >= end.year() || endOf(year + 1) > end, Exclusion::NotFollowed)) {
                continue;
            }
            const std::vector<HistoryEntry> before = entriesUpTo(year, whole, patient, terminology);
            std::vector<HistoryEntry> next;
            std::ranges::copy_if(whole.entries, std::back_inserter(next),
                                 [&](const HistoryEntry& entry) { return entry.date.year() == year + 1; });

            Case& added = cases.emplace_back(blank);
            const std::vector<HistoryEntry> current = currentEntries(before, endOf(year));
            added.encoding = encode(current, endOf(year), age, patient.sex);
            added.codes = distinctCodesOf(current);
            // Without visits, an entry of the index year cannot be told from one reported after the outcome.
            labelRisks(added, before, next, years[year].hasVisits && years[year + 1].hasAcuteCare);
            // When the revision changes, every disease whose code changes with it would look new.
            if (years[year].isIcd10() == years[year + 1].isIcd10()) {
                added.diseaseYear = year;
                added.olderRevision = years[year].isIcd10() != endsInIcd10;
                added.newDiseases = newLinks(added.encoding, next, endOf(year + 1));
            }
        }
    });
    return cases;
}

Case recallCaseOf(const Case& followed, std::mt19937_64& random) {
    constexpr int hiddenOneIn = 4;
    Case recall{.encoding = {.age = followed.encoding.age, .female = followed.encoding.female},
                .isRecall = true,
                .diseaseYear = followed.diseaseYear,
                .olderRevision = followed.olderRevision};
    std::vector<const Meaning*> hidden;
    std::vector<Category> hiddenReadings;
    for (const Meaning* code : followed.codes) {
        const bool isHidden = random() % hiddenOneIn == 0;
        (isHidden ? hidden : recall.codes).push_back(code);
        for (const Equivalent& reading : code->equivalents.first(isHidden ? code->equivalents.size() : 0)) {
            hiddenReadings.push_back(reading.category);
        }
    }
    for (const Link& link : followed.encoding.all.links) {
        (std::ranges::count(hiddenReadings, link.category) > 0 ? recall.newDiseases : recall.encoding.all.links)
            .push_back(link);
    }
    for (const auto& [outcome, list] : firstDiagnoses()) {
        const auto isListed = [&](const Meaning* code) { return list->contains(*code); };
        if (recall.encoding.age >= youngestAdult && std::ranges::none_of(recall.codes, isListed)) {
            setLabel(recall, outcome, std::ranges::any_of(hidden, isListed));
        }
    }
    return recall;
}

std::vector<Case> stayCases(std::span<const Cohort> cohorts, const Terminology& terminology,
                            const CaseOptions& options) {
    std::vector<Case> cases;
    forEachPatient(cohorts, options, [&](const Patient& patient, const Case& blank, const Tally& tally) {
        const PartialDate end = patient.recordEnd().known() ? patient.recordEnd() : anyDate;
        const History history = historyOf(patient, end, terminology);
        if (tally.excludes(history.entries.empty(), Exclusion::NoUsableEntry) ||
            tally.excludes(std::ranges::count(history.visits, CareSetting::Inpatient, &HistoryVisit::setting) == 0,
                           Exclusion::NoStay)) {
            return;
        }
        for (int visit = 0; visit < std::ssize(history.visits); ++visit) {
            const HistoryVisit& stay = history.visits[visit];
            if (stay.setting != CareSetting::Inpatient) {
                continue;
            }
            const PartialDate date = stay.date.known() ? stay.date.latest() : end;
            const std::optional<int> age = patient.ageOn(date);
            const Entries entries = std::ranges::equal_range(history.entries, visit, {}, &HistoryEntry::visit);
            const std::vector<HistoryEntry> conditions = conditionsBeforeStroke(entries, terminology);
            tally.add(&CohortFlow::candidates);
            if (tally.excludes(age < youngestAdult, Exclusion::Child) ||
                tally.excludes(conditions.empty(), Exclusion::NoChronicCondition)) {
                continue;
            }
            const bool died = patient.deceased && visit + 1 == std::ssize(history.visits) &&
                              patient.deathDate.earliest() <= std::max(date, stay.end.latest());
            Case& added = cases.emplace_back(blank);
            added.encoding = encode(conditions, date, *age, patient.sex);
            setLabel(added, Outcome::DeathInHospital, died);
            setLabel(added, Outcome::DeathAfterStroke, died, hasAny(entries, codes::acuteStroke()));
        }
    });
    return cases;
}

std::vector<Case> recordCases(std::span<const Cohort> cohorts, const Terminology& terminology,
                              const CaseOptions& options) {
    std::vector<Case> cases;
    forEachPatient(cohorts, options, [&](const Patient& patient, Case added, const Tally& tally) {
        const PartialDate end = patient.recordEnd().known() ? patient.recordEnd() : anyDate;
        const History history = historyOf(patient, end, terminology);
        if (tally.excludes(history.entries.empty(), Exclusion::NoUsableEntry)) {
            return;
        }
        const int age = patient.ageOn(end).value();
        const auto current = currentEntries(history.entries, end);
        added.codes = distinctCodesOf(current);
        tally.add(&CohortFlow::candidates);
        if (!tally.excludes(age < youngestAdult, Exclusion::Child) &&
            !tally.excludes(added.codes.size() < 2, Exclusion::SingleDiagnosis)) {
            added.encoding = {.age = age, .female = patient.sex == Sex::Female, .all = codedHistoryOf(current, end)};
            cases.push_back(std::move(added));
        }
    });
    return cases;
}

std::optional<Exclusion> exclusionOf(const Case& one, ModelId model) {
    if (isRanking(model)) {
        const bool isUnclear = model == ModelId::NextYear && (one.diseaseYear == 0 || one.olderRevision);
        return isUnclear ? std::optional(Exclusion::OlderRevision) : std::nullopt;
    }
    switch (one.label(outcomeOf(model))) {
    case Label::NotAtRisk:
        return one.encoding.age < youngestAdult ? Exclusion::Child : Exclusion::AlreadyDiagnosed;
    case Label::Unknown:
        return model == ModelId::Stroke ? Exclusion::NoCareSettings : Exclusion::NoStroke;
    default:
        return std::nullopt;
    }
}

CohortFlow flowOf(ModelId model, CohortFlow shared, std::span<const Case> cases, const Terminology& terminology) {
    const auto isChronicDisease = [&](const Link& link) {
        const CategoryFacts* facts = terminology.facts(link.category);
        return link.share >= 0.5 && facts != nullptr && facts->disease && facts->chronic;
    };
    CohortFlow flow = std::move(shared);
    flow.model = model;
    for (const Case& one : cases) {
        if (!one.ofMainCohort) {
            continue;
        }
        if (const std::optional<Exclusion> exclusion = exclusionOf(one, model)) {
            ++flow.excluded[*exclusion];
        } else {
            ++flow.cases;
            flow.events += isRanking(model) ? std::ranges::any_of(one.newDiseases, isChronicDisease)
                                            : one.label(outcomeOf(model)) == Label::Yes;
        }
    }
    return flow;
}

} // namespace prodrome
