#include "import/register.h"

#include <algorithm>

namespace prodrome::importing {
namespace {

std::string identityOf(const Patient& patient) {
    return patient.issuer + '\0' + patient.id;
}

PartialDate earlier(PartialDate one, PartialDate other) {
    return one.known() && other.known() ? std::min(one, other) : std::max(one, other);
}

} // namespace

std::int32_t VisitIndex::find(Patient& patient, std::string_view id, Job& job) {
    std::vector<Visit>& visits = patient.visits;
    const auto count = static_cast<std::int32_t>(visits.size());
    if (count > 0 && visits.back().id == id) {
        return count - 1;
    }
    const bool ascending = !m_byId && m_checked == visits.size() &&
                           (count == 0 || std::pair(id.size(), id) >
                                              std::pair(visits.back().id.size(), std::string_view(visits.back().id)));
    if (ascending) {
        ++m_checked;
    } else if (constexpr std::int32_t few = 32; count <= few) {
        if (const auto found = std::ranges::find(visits, id, &Visit::id); found != visits.end()) {
            return static_cast<std::int32_t>(found - visits.begin());
        }
    } else {
        if (!m_byId) {
            m_byId = std::make_unique<std::unordered_map<std::string, std::int32_t>>();
            for (std::int32_t index = 0; index < count; ++index) {
                m_byId->emplace(visits[index].id, index);
            }
        }
        if (const auto [found, added] = m_byId->emplace(id, count); !added) {
            return found->second;
        }
        job.countText(id.size() + 64);
    }
    job.countEntry(id.size());
    visits.push_back({.id = std::string(id)});
    return count;
}

void extendVisit(Visit& visit, PartialDate start, PartialDate end, CareSetting setting) {
    const PartialDate last = std::max({visit.start, visit.end, start, end});
    visit.start = earlier(visit.start, start);
    if (last != visit.start || end.known()) {
        visit.end = last;
    }
    visit.setting = std::max(visit.setting, setting);
}

bool couldBeOnePerson(const Patient& one, const Patient& other) {
    return mayBeSameSex(one.sex, other.sex) && mayBeSameDay(one.birthDate, other.birthDate);
}

void adoptIdentity(Patient& merged, const Patient& survivor) {
    merged.id = survivor.id;
    merged.issuer = survivor.issuer;
    merged.familyName = survivor.familyName;
    merged.givenName = survivor.givenName;
    merged.sex = survivor.sex != Sex::Unknown ? survivor.sex : merged.sex;
    merged.birthDate = survivor.birthDate.known() ? survivor.birthDate : merged.birthDate;
}

void Register::add(Patient patient, const std::string& file) {
    for (; m_indexed < m_patients.size(); ++m_indexed) {
        // A few namesakes are enough to compare with, and keep the search short.
        if (auto& namesakes = m_byIdentity[identityOf(m_patients[m_indexed])]; namesakes.size() < 16) {
            namesakes.push_back(m_indexed);
        }
    }
    if (const auto known = m_byIdentity.find(identityOf(patient)); known != m_byIdentity.end() && !patient.id.empty()) {
        for (const std::size_t index : known->second) {
            if (couldBeOnePerson(m_patients[index], patient)) {
                join(index, std::move(patient));
                return;
            }
        }
        m_job.warn(ImportProblem::Ambiguous, file, 0,
                   Wording::tr("Patient %1 has another sex or birth date than in an earlier record, so the two "
                               "were kept apart.")
                       .arg(shown(patient.id)));
    }
    m_patients.push_back(std::move(patient));
}

void Register::add(std::vector<Patient> patients, const std::string& file) {
    if (m_patients.empty()) {
        m_patients = std::move(patients);
        return;
    }
    for (Patient& patient : patients) {
        add(std::move(patient), file);
    }
}

void Register::join(std::size_t index, Patient other) {
    Patient& patient = m_patients[index];
    if (patient.familyName.empty() && patient.givenName.empty()) {
        patient.familyName = std::move(other.familyName);
        patient.givenName = std::move(other.givenName);
    }
    patient.sex = std::max(patient.sex, other.sex);
    patient.birthDate = std::max(patient.birthDate, other.birthDate);
    patient.statedAge = patient.statedAge ? patient.statedAge : other.statedAge;
    patient.deceased = patient.deceased || other.deceased;
    patient.deathDate = earlier(patient.deathDate, other.deathDate);
    patient.observedFrom = earlier(patient.observedFrom, other.observedFrom);
    patient.observedTo = std::max(patient.observedTo, other.observedTo);
    patient.leftIn = earlier(patient.leftIn, other.leftIn);
    patient.partialExport = patient.partialExport || other.partialExport;

    std::vector<std::int32_t> renumbered;
    for (const Visit& visit : other.visits) {
        VisitIndex& visits = m_visits[index];
        std::int32_t found = visits.find(patient, visit.id, m_job);
        // Exports that number their visits from 1 use one identifier for different visits.
        if (const Visit& known = patient.visits[found];
            visit.start.known() && known.start.known() &&
            (visit.start.earliest() > std::max(known.start, known.end).latest() ||
             known.start.earliest() > std::max(visit.start, visit.end).latest())) {
            found = visits.find(patient, visit.id + '@' + visit.start.iso(), m_job);
        }
        extendVisit(patient.visits[found], visit.start, visit.end, visit.setting);
        renumbered.push_back(found);
    }
    for (Diagnosis& entry : other.diagnoses) {
        entry.visit = entry.visit == Diagnosis::noVisit ? entry.visit : renumbered[entry.visit];
        patient.diagnoses.push_back(std::move(entry));
    }
}

} // namespace prodrome::importing
