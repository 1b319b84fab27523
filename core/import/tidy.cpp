#include "import/tidy.h"

#include "import/code_finder.h"
#include "import/codes.h"
#include "import/snomed_map.h"
#include "import/wording/phrases.h"

#include <algorithm>
#include <bit>

namespace prodrome::importing {
namespace {

/// Which revisions a set of entries uses.
struct Revisions {
    bool icd9 = false;
    bool icd10 = false;

    void add(const Diagnosis& entry) {
        icd9 = icd9 || entry.system == CodeSystem::Icd9;
        icd10 = icd10 || entry.system == CodeSystem::Icd10;
    }
    [[nodiscard]] CodeSystem only() const {
        if (icd9 == icd10) {
            return CodeSystem::Unknown;
        }
        return icd9 ? CodeSystem::Icd9 : CodeSystem::Icd10;
    }
};

/// No country used ICD-10 before 1994, and the United States was the last to change to it.
CodeSystem revisionInUseOn(PartialDate date) {
    if (date.known() && date.year() < 1994) {
        return CodeSystem::Icd9;
    }
    const bool shifted = date.year() >= 2100;
    return date.earliest() >= PartialDate::from(2015, 10, 1) && !shifted ? CodeSystem::Icd10 : CodeSystem::Unknown;
}

/// Gives E and V codes that both revisions have the revision of their neighbours, or of their date.
void settleRevisions(Patient& patient, const std::function<CodeSystem()>& revisionOfImport, Job& job) {
    const CodeReader codes(job.terminology);
    const auto isOpen = [&](const Diagnosis& entry) {
        return entry.system == CodeSystem::Unknown && codes.isInBothRevisions(entry);
    };
    if (std::ranges::none_of(patient.diagnoses, isOpen)) {
        return;
    }
    Revisions ofPatient;
    std::map<std::pair<std::int32_t, PartialDate>, Revisions> ofVisit;
    for (const Diagnosis& entry : patient.diagnoses) {
        ofPatient.add(entry);
        ofVisit[{entry.visit, entry.date}].add(entry);
    }
    for (Diagnosis& entry : patient.diagnoses) {
        if (!isOpen(entry)) {
            continue;
        }
        for (const CodeSystem revision :
             {job.options.revision, ofVisit[{entry.visit, entry.date}].only(), ofPatient.only(),
              revisionInUseOn(patient.dateOf(entry)), revisionOfImport()}) {
            entry.system = entry.system == CodeSystem::Unknown ? revision : entry.system;
        }
        if (entry.system == CodeSystem::Unknown) {
            job.warn(ImportProblem::Ambiguous, {}, 0,
                     job.withOption(Wording::tr("Code %1 of patient %2 exists in both ICD-9 and ICD-10, so it was not "
                                                "used. Correct it in the record.")
                                        .arg(shown(entry.code), shown(patient.id)),
                                    Wording::tr("Or pass --revision 9 or --revision 10.")));
        }
    }
}

/// A repeat has the same code, visit, date and setting. `slots` is a hash table that is reused between patients.
void markDuplicates(Patient& patient, std::vector<const Diagnosis*>& slots) {
    const auto identity = [&](const Diagnosis& entry) {
        return std::tuple(entry.visit, patient.dateOf(entry), patient.settingOf(entry), entry.system,
                          std::string_view(entry.code.empty() ? entry.text : entry.code));
    };
    slots.assign(std::bit_ceil(2 * patient.diagnoses.size()), nullptr);
    for (Diagnosis& entry : patient.diagnoses) {
        if (entry.status != EntryStatus::Affirmed) {
            continue;
        }
        const auto key = identity(entry);
        const auto& [visit, date, setting, system, name] = key;
        const std::size_t day = (date.year() * 13 + date.month()) * 32 + date.day();
        std::size_t slot =
            std::hash<std::string_view>()(name) + ((day * 1'000'003 + visit) * 0x9E3779B97F4A7C15 >> 32U);
        while (slots[slot &= slots.size() - 1] != nullptr && identity(*slots[slot]) != key) {
            ++slot;
        }
        if (slots[slot] != nullptr) {
            entry.status = EntryStatus::Duplicate;
        } else {
            slots[slot] = &entry;
        }
    }
}

/// Finds ICD codes for the entries that were recorded without one.
class CodeMapper {
public:
    explicit CodeMapper(Job& job)
        : m_job(job),
          m_finder(job.options.codeFinder ? job.options.codeFinder : std::make_shared<CodeFinder>(job.terminology)) {}

    void map(Patient& patient) {
        const auto lacksCode = [](const Diagnosis& entry) {
            return !isIcd(entry.system) && entry.status == EntryStatus::Affirmed &&
                   (entry.system != CodeSystem::Unknown || entry.code.empty());
        };
        if (std::ranges::none_of(patient.diagnoses, lacksCode)) {
            return;
        }
        // A record often words a SNOMED concept once and then repeats the bare code.
        std::map<std::string, std::string> wordings;
        for (const Diagnosis& entry : patient.diagnoses) {
            if (entry.system == CodeSystem::Snomed && lacksCode(entry) && !entry.text.empty()) {
                wordings.emplace(entry.code, entry.text);
            }
        }
        std::vector<Diagnosis> further;
        for (Diagnosis& entry : patient.diagnoses) {
            if (lacksCode(entry)) {
                if (entry.text.empty() && entry.system == CodeSystem::Snomed) {
                    entry.text = wordings[entry.code];
                    m_job.countText(entry.text.size());
                }
                mapEntry(patient, entry, further);
            }
        }
        std::ranges::move(further, std::back_inserter(patient.diagnoses));
    }

private:
    void mapEntry(Patient& patient, Diagnosis& entry, std::vector<Diagnosis>& further) {
        const bool hasMap = m_job.options.snomedMap && entry.system == CodeSystem::Snomed;
        const auto codes =
            hasMap ? m_job.options.snomedMap->codesFor(entry.code, patient.sex, patient.ageOn(patient.dateOf(entry)))
                   : std::vector<std::string>();
        if (!codes.empty()) {
            // The wording can still say that this is only suspected.
            const EntryStatus status = statusOfWording(entry.text);
            patient.recode(entry, CodeSystem::Icd10, codes.front(), CodeOrigin::MappedFromSnomed);
            CodeReader(m_job.terminology).qualify(entry, status);
            for (const std::string& code : std::span(codes).subspan(1)) {
                m_job.countEntry(entry.text.size());
                further.emplace_back(entry).code = code;
            }
            return;
        }
        auto known = m_matches.find(entry.text);
        if (known == m_matches.end()) {
            m_job.advance(0);
            m_job.countText(entry.text.size() + 100);
            known = m_matches.emplace(entry.text, m_finder->match(entry.text)).first;
        }
        entry.status = known->second.status;
        if (const Meaning* meaning = known->second.meaning) {
            patient.recode(entry, CodeSystem::Icd10, meaning->code, CodeOrigin::MappedFromText);
        }
    }

    Job& m_job;
    std::shared_ptr<const CodeFinder> m_finder;
    std::unordered_map<std::string, TextMatch> m_matches;
};

} // namespace

void tidy(std::vector<Patient>& patients, Job& job) {
    std::optional<Revisions> ofImport;
    const std::function revisionOfImport = [&] {
        if (!ofImport) {
            ofImport.emplace();
            for (const Patient& patient : patients) {
                std::ranges::for_each(patient.diagnoses, [&](const Diagnosis& entry) { ofImport->add(entry); });
            }
        }
        return ofImport->only();
    };
    std::vector<const Diagnosis*> slots;
    CodeMapper mapper(job);
    for (std::size_t index = 0; index < patients.size(); ++index) {
        if (index % 1024 == 0) {
            job.advance(static_cast<double>(index) / static_cast<double>(patients.size()));
        }
        settleRevisions(patients[index], revisionOfImport, job);
        markDuplicates(patients[index], slots);
        mapper.map(patients[index]);
    }
}

} // namespace prodrome::importing
