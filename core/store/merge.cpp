#include "store/merge.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace prodrome {

namespace {

/// Pairs each incoming item with at most one stored item, over passes that ask for less and less.
class Pairing {
public:
    static constexpr int none = -1;

    Pairing(std::size_t stored, std::size_t incoming) : m_taken(stored), m_partners(incoming, none) {}

    /// Each function gives the optional key of an index. Items without a key sit this pass out.
    void pass(const auto& storedKey, const auto& incomingKey) {
        std::multimap<typename decltype(storedKey(0))::value_type, int> waiting;
        for (int index = 0; index < std::ssize(m_taken); ++index) {
            if (auto key = m_taken[index] ? std::nullopt : storedKey(index)) {
                waiting.emplace(std::move(*key), index);
            }
        }
        for (int index = 0; index < std::ssize(m_partners); ++index) {
            const auto key = m_partners[index] == none ? incomingKey(index) : std::nullopt;
            const auto found = key ? waiting.lower_bound(*key) : waiting.end();
            if (found != waiting.end() && found->first == *key) {
                m_partners[index] = found->second;
                m_taken[found->second] = true;
                waiting.erase(found);
            }
        }
    }

    [[nodiscard]] int partnerOf(int incoming) const { return m_partners[incoming]; }
    [[nodiscard]] bool taken(int stored) const { return m_taken[stored]; }

private:
    std::vector<bool> m_taken;
    std::vector<int> m_partners;
};

template <typename Value>
std::optional<Value> onlyIf(bool condition, Value value) {
    return condition ? std::optional(std::move(value)) : std::nullopt;
}

bool isDay(PartialDate date) {
    return date.precision() == PartialDate::Precision::Day;
}

/// Returns the stored index of each incoming visit.
std::vector<int> mergeVisits(std::vector<Visit>& stored, const std::vector<Visit>& incoming) {
    Pairing pairing(stored.size(), incoming.size());
    const auto pass = [&](const auto& key) {
        pairing.pass([&](int index) { return key(stored[index]); }, [&](int index) { return key(incoming[index]); });
    };
    pass([](const Visit& visit) { return std::optional(std::tuple(visit.id, visit.start, visit.setting)); });
    pass([](const Visit& visit) { return onlyIf(!visit.id.empty(), std::tuple(visit.id, visit.start)); });
    // Another system, or another export of the same one, numbers the same visit differently.
    pass([](const Visit& visit) { return onlyIf(isDay(visit.start), std::tuple(visit.start, visit.setting)); });

    std::vector<int> indices;
    for (int index = 0; index < std::ssize(incoming); ++index) {
        int partner = pairing.partnerOf(index);
        if (partner == Pairing::none) {
            partner = static_cast<int>(stored.size());
            stored.push_back(incoming[index]);
        }
        stored[partner].end = std::max(stored[partner].end, incoming[index].end);
        stored[partner].setting = std::max(stored[partner].setting, incoming[index].setting);
        indices.push_back(partner);
    }
    return indices;
}

/// What makes two entries the same: the record's own code (else wording) and the day, or a vaguer date and the visit.
auto identityOf(const Patient& patient, const Diagnosis& entry) {
    const PartialDate date = patient.dateOf(entry);
    const bool byVisit = !isDay(date) && entry.visit != Diagnosis::noVisit;
    const OriginalCode recorded = patient.originalOf(entry);
    return std::tuple(recorded.system, recorded.code, recorded.code.empty() ? entry.text : std::string(), date,
                      byVisit ? patient.visits[entry.visit].id : std::string());
}

/// A later word on whether the patient has the disease. A suspicion or a relative's disease is an entry of its own.
bool isVerdict(EntryStatus status) {
    return status == EntryStatus::Affirmed || status == EntryStatus::Refuted || status == EntryStatus::EnteredInError ||
           status == EntryStatus::ExcludedByClinician;
}

void update(Patient& patient, Diagnosis& known, const Diagnosis& incoming) {
    if (known.origin == CodeOrigin::Clinician || known.status == EntryStatus::ExcludedByClinician) {
        return;
    }
    known.status = incoming.status;
    if (incoming.original != Diagnosis::noOriginal && incoming.code != known.code) {
        patient.recode(known, incoming.system, incoming.code, incoming.origin);
    }
}

void mergeEntries(StoredRecord& stored, const Patient& incoming) {
    Patient& patient = stored.patient;
    const std::vector<int> visits = mergeVisits(patient.visits, incoming.visits);
    std::vector<Diagnosis> originals = patient.diagnoses;
    std::vector<bool> corrected(originals.size());
    for (const Correction& correction : stored.corrections) {
        originals[correction.entry] = correction.before;
        corrected[correction.entry] = true;
    }

    Pairing pairing(originals.size(), incoming.diagnoses.size());
    const auto exact = [](const Patient& owner, const Diagnosis& entry) {
        return std::optional(std::pair(identityOf(owner, entry), entry.status));
    };
    pairing.pass([&](int index) { return exact(patient, originals[index]); },
                 [&](int index) { return exact(incoming, incoming.diagnoses[index]); });
    pairing.pass(
        [&](int index) {
            const Diagnosis& entry = originals[index];
            return onlyIf(isVerdict(entry.status) || entry.status == EntryStatus::Suspected,
                          identityOf(patient, entry));
        },
        [&](int index) {
            const Diagnosis& entry = incoming.diagnoses[index];
            return onlyIf(isVerdict(entry.status), identityOf(incoming, entry));
        });

    bool coversStored = true;
    for (int index = 0; index < std::ssize(originals); ++index) {
        coversStored &= pairing.taken(index) || originals[index].origin == CodeOrigin::Clinician;
    }
    for (int index = 0; index < std::ssize(incoming.diagnoses); ++index) {
        const Diagnosis& entry = incoming.diagnoses[index];
        const int partner = pairing.partnerOf(index);
        if (partner == Pairing::none) {
            Diagnosis& added = patient.diagnoses.emplace_back(entry);
            added.visit = entry.visit == Diagnosis::noVisit ? entry.visit : visits[entry.visit];
            if (entry.original != Diagnosis::noOriginal) {
                added.original = static_cast<std::int32_t>(patient.originalCodes.size());
                patient.originalCodes.push_back(incoming.originalOf(entry));
            }
        } else if (!corrected[partner]) {
            update(patient, patient.diagnoses[partner], entry);
        }
    }

    const bool grew = patient.diagnoses.size() > originals.size();
    patient.reviewed = patient.reviewed && !grew;
    patient.partialExport =
        incoming.partialExport ? patient.partialExport || grew : patient.partialExport && !coversStored;
}

/// The incoming date, unless it is only a vaguer form of the stored one.
void mergeDate(PartialDate& stored, PartialDate incoming) {
    if (!mayBeSameDay(stored, incoming) || incoming.precision() > stored.precision()) {
        stored = incoming;
    }
}

void mergePerson(Patient& patient, const Patient& incoming) {
    if (patient.id.empty() || (patient.id == incoming.id && patient.issuer.empty())) {
        patient.id = incoming.id;
        patient.issuer = incoming.issuer;
    }
    patient.familyName = incoming.familyName.empty() ? patient.familyName : incoming.familyName;
    patient.givenName = incoming.givenName.empty() ? patient.givenName : incoming.givenName;
    patient.sex = incoming.sex == Sex::Unknown ? patient.sex : incoming.sex;
    patient.statedAge = incoming.statedAge ? incoming.statedAge : patient.statedAge;
    patient.deceased = patient.deceased || incoming.deceased;
    mergeDate(patient.birthDate, incoming.birthDate);
    mergeDate(patient.deathDate, incoming.deathDate);
    mergeDate(patient.leftIn, incoming.leftIn);
    if (incoming.observedFrom.known()) {
        patient.observedFrom = patient.observedFrom.known() ? std::min(patient.observedFrom, incoming.observedFrom)
                                                            : incoming.observedFrom;
    }
    if (patient.observedTo.known() || incoming.observedTo.known()) {
        const auto end = [](const Patient& record) {
            return record.observedTo.known() ? record.observedTo : record.lastEntryDate();
        };
        patient.observedTo = std::ranges::max(end(patient), end(incoming), {}, &PartialDate::latest);
    }
}

} // namespace

void merge(StoredRecord& stored, const Patient& incoming) {
    mergePerson(stored.patient, incoming);
    mergeEntries(stored, incoming);
}

void correct(StoredRecord& stored, Patient edited) {
    std::vector<Diagnosis> originals = std::move(stored.patient.diagnoses);
    for (Correction& correction : std::exchange(stored.corrections, {})) {
        originals[correction.entry] = std::move(correction.before);
    }
    for (int index = 0; index < std::ssize(originals); ++index) {
        if (edited.diagnoses[index] != originals[index]) {
            stored.corrections.push_back({index, std::move(originals[index])});
        }
    }
    stored.patient = std::move(edited);
}

} // namespace prodrome
