#include "graph/history.h"

#include "terminology/code_groups.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_set>

namespace prodrome {
namespace {

bool isFullDate(PartialDate date) {
    return date.precision() == PartialDate::Precision::Day;
}

bool isAfter(const HistoryEntry& entry, PartialDate date) {
    return !entry.lastCoded.known() || entry.lastCoded > date;
}

/// A visit before hospital stays have absorbed those inside them.
using Encounter = HistoryVisit;

/// Gives each entry its encounter: the record's own visit, else one for its day, else none.
std::vector<Encounter> groupIntoEncounters(const Patient& patient, History& history) {
    std::vector<Encounter> encounters;
    std::vector<int> ofVisit(patient.visits.size(), Diagnosis::noVisit);
    std::map<PartialDate, int> ofDay;
    const auto add = [&](PartialDate start, PartialDate end) {
        const int index = static_cast<int>(encounters.size());
        encounters.push_back({start, end});
        if (isFullDate(start)) {
            ofDay.emplace(start, index);
        }
        return index;
    };

    for (HistoryEntry& entry : history.entries) {
        const int own = patient.diagnoses[entry.diagnosis].visit;
        if (own == Diagnosis::noVisit || entry.setting == CareSetting::ProblemList) {
            continue;
        }
        const Visit& visit = patient.visits[own];
        if (visit.start.earliest() <= history.asOf) {
            if (ofVisit[own] == Diagnosis::noVisit) {
                ofVisit[own] = add(visit.start.known() ? visit.start : entry.date, visit.end);
            }
            entry.visit = ofVisit[own];
        }
    }
    for (HistoryEntry& entry : history.entries) {
        if (entry.visit == Diagnosis::noVisit && entry.setting != CareSetting::ProblemList && isFullDate(entry.date)) {
            const auto found = ofDay.find(entry.date);
            entry.visit = found != ofDay.end() ? found->second : add(entry.date, {});
        }
        if (entry.visit != Diagnosis::noVisit) {
            Encounter& encounter = encounters[entry.visit];
            encounter.setting = std::max(encounter.setting, entry.setting);
            entry.lastCoded = std::max(entry.lastCoded, encounter.date.latest());
        }
    }
    return encounters;
}

/// Orders the encounters into visits, folding those inside a hospital stay into it.
void arrangeVisits(const std::vector<Encounter>& encounters, History& history) {
    std::vector<int> order(encounters.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) {
        return std::pair(encounters[index].date, encounters[index].setting != CareSetting::Inpatient);
    });

    std::vector<int> visitOf(encounters.size());
    int stay = Diagnosis::noVisit;
    PartialDate stayEnd;
    for (const int index : order) {
        const Encounter& encounter = encounters[index];
        const bool isStay = encounter.setting == CareSetting::Inpatient;
        if (!isStay && isFullDate(encounter.date) && encounter.date <= stayEnd) {
            visitOf[index] = stay;
            continue;
        }
        visitOf[index] = static_cast<int>(history.visits.size());
        history.visits.push_back(encounter);
        const PartialDate end = isFullDate(encounter.end) ? std::max(encounter.date, encounter.end) : encounter.date;
        if (isStay && isFullDate(encounter.date) && end >= stayEnd) {
            stay = visitOf[index];
            stayEnd = end;
        }
    }
    for (HistoryEntry& entry : history.entries) {
        if (entry.visit != Diagnosis::noVisit) {
            entry.visit = visitOf[entry.visit];
        }
    }
    std::ranges::stable_sort(history.entries, {}, &HistoryEntry::visit);
}

} // namespace

History historyOf(const Patient& patient, PartialDate asOf, const Terminology& terminology) {
    History history{.asOf = asOf};
    history.use.reserve(patient.diagnoses.size());
    history.entries.reserve(patient.diagnoses.size());
    for (const Diagnosis& diagnosis : patient.diagnoses) {
        const PartialDate date = patient.dateOf(diagnosis);
        const Meaning* meaning = terminology.find(diagnosis.system, diagnosis.code);
        EntryUse use = EntryUse::Used;
        if (date.earliest() > asOf) {
            use = EntryUse::Future;
        } else if (diagnosis.status != EntryStatus::Affirmed) {
            use = EntryUse::NotAffirmed;
        } else if (meaning == nullptr) {
            use = EntryUse::NotUnderstood;
        } else {
            history.entries.push_back({.diagnosis = static_cast<int>(history.use.size()),
                                       .meaning = meaning,
                                       .date = date,
                                       .setting = patient.settingOf(diagnosis),
                                       .lastCoded = date.latest(),
                                       .lasting = meaning->chronic || riskFactorsOf(*meaning).any()});
        }
        history.use.push_back(use);
    }
    arrangeVisits(groupIntoEncounters(patient, history), history);
    for (const HistoryEntry& entry : history.entries) {
        if (!entry.lasting && !isRecent(entry, asOf)) {
            history.use[entry.diagnosis] = EntryUse::Past;
        }
    }
    return history;
}

bool isRecent(const HistoryEntry& entry, PartialDate asOf) {
    return isAfter(entry, asOf.plusYears(-1));
}

std::vector<HistoryEntry> currentEntries(std::span<const HistoryEntry> entries, PartialDate asOf) {
    std::vector<HistoryEntry> current;
    current.reserve(entries.size());
    std::unordered_set<const Meaning*> listed;
    const auto isOfThisYear = [start = asOf.plusYears(-1)](const HistoryEntry& entry) { return isAfter(entry, start); };
    for (const HistoryEntry& entry : entries) {
        if (entry.lasting && !isOfThisYear(entry) && listed.insert(entry.meaning).second) {
            current.push_back(entry);
            current.back().visit = Diagnosis::noVisit;
            current.back().setting = CareSetting::ProblemList;
        }
    }
    std::ranges::copy_if(entries, std::back_inserter(current), isOfThisYear);
    return current;
}

void replay(const History& history,
            const std::function<void(PartialDate asOf, std::span<const HistoryEntry> current)>& step) {
    const auto firstVisited = std::ranges::upper_bound(history.entries, Diagnosis::noVisit, {}, &HistoryEntry::visit);
    std::vector<HistoryEntry> problems(history.entries.begin(), firstVisited);
    std::ranges::stable_sort(problems, {}, [](const HistoryEntry& entry) { return entry.date.earliest(); });

    // Each step starts from the last one's entries, so the work follows a year's entries, not the whole history.
    std::vector<HistoryEntry> known;
    auto problem = problems.begin();
    auto visited = firstVisited;
    for (int visit = 0; visit < std::ssize(history.visits); ++visit) {
        const PartialDate date = history.visits[visit].date;
        const PartialDate asOf = date.known() ? std::min(date.latest(), history.asOf) : history.asOf;
        for (; problem != problems.end() && problem->date.earliest() <= date.latest(); ++problem) {
            known.insert(known.begin(), *problem);
        }
        for (; visited != history.entries.end() && visited->visit == visit; ++visited) {
            known.push_back(*visited);
        }
        if (date.known()) {
            known = currentEntries(known, asOf);
        }
        step(asOf, known);
    }
}

} // namespace prodrome
