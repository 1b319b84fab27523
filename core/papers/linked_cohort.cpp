#include "papers/linked_cohort.h"

#include "terminology/code_groups.h"

namespace prodrome::papers {
namespace {

/// As in the paper, ICD-9 and ICD-10 codes stay apart.
using FullCode = std::pair<CodeSystem, std::string_view>;

FullCode fullCodeOf(const Diagnosis& diagnosis) {
    return {diagnosis.system, diagnosis.code};
}

/// A code such as Z82.3, family history of stroke, is the patient's own, unlike a relative's I63.
bool isOwnCode(const Diagnosis& diagnosis, const Terminology& terminology) {
    static const CodeList familyHistory("Z80-Z84");
    const Meaning* meaning = terminology.find(diagnosis.system, diagnosis.code);
    return meaning != nullptr && (diagnosis.status == EntryStatus::Affirmed ||
                                  (diagnosis.status == EntryStatus::FamilyHistory && familyHistory.contains(*meaning)));
}

/// The first entry of each code, by date and then in the record's order.
std::vector<const Diagnosis*> firstEntriesOf(const Patient& patient, const Terminology& terminology) {
    std::vector<const Diagnosis*> entries;
    for (const Diagnosis& diagnosis : patient.diagnoses) {
        if (isOwnCode(diagnosis, terminology)) {
            entries.push_back(&diagnosis);
        }
    }
    const auto timeOf = [&](const Diagnosis* entry) { return std::pair(patient.dateOf(*entry), entry); };
    const auto codeOf = [](const Diagnosis* entry) { return fullCodeOf(*entry); };
    std::ranges::sort(entries, {}, [&](const Diagnosis* entry) { return std::pair(codeOf(entry), timeOf(entry)); });
    entries.erase(std::ranges::unique(entries, {}, codeOf).begin(), entries.end());
    std::ranges::sort(entries, {}, timeOf);
    return entries;
}

std::optional<int> ageGroupOf(std::optional<int> age) {
    return age ? std::optional(*age > 89 ? ageGroupCount - 1 : std::max(*age - 11, 0) / 10) : std::nullopt;
}

} // namespace

LinkedCohort linkedCohortOf(const Cohort& patients, Experiment& experiment) {
    std::vector<std::pair<const Patient*, std::vector<const Diagnosis*>>> admitted;
    std::map<FullCode, int> patientsWith;
    for (const Patient& patient : patients) {
        if (!experiment.excludesByAdmissions(wholeHistoryOf(patient, experiment.terminology))) {
            admitted.emplace_back(&patient, firstEntriesOf(patient, experiment.terminology));
            for (const Diagnosis* entry : admitted.back().second) {
                ++patientsWith[fullCodeOf(*entry)];
            }
        }
    }
    const std::map<FullCode, int> diseaseOf = ranksOfMostFrequent(patientsWith, experiment.settings.codes);

    LinkedCohort cohort{.diseaseCount = static_cast<int>(diseaseOf.size())};
    std::int64_t knownLinks = 0;
    std::int64_t hiddenLinks = 0;
    std::int64_t tested = 0;
    for (const auto& [patient, entries] : admitted) {
        LinkedPatient linked{.sex = patient->sex};
        for (const Diagnosis* entry : entries) {
            if (const auto found = diseaseOf.find(fullCodeOf(*entry)); found != diseaseOf.end()) {
                linked.diseases.push_back(found->second);
                linked.ageGroup =
                    linked.ageGroup ? linked.ageGroup : ageGroupOf(patient->ageOn(patient->dateOf(*entry)));
            }
        }
        if (experiment.excludes(linked.diseases.empty(), "none of the most frequent codes")) {
            continue;
        }
        // The margin keeps a product such as 0.7 x 10 from being rounded down to 6.
        const double known = (1 - experiment.settings.hiddenShare) * static_cast<double>(linked.diseases.size()) + 1e-9;
        linked.knownCount = std::max(static_cast<int>(known), 1);
        knownLinks += linked.knownCount;
        hiddenLinks += std::ssize(linked.hidden());
        tested += linked.hidden().empty() ? 0 : 1;
        cohort.patients.push_back(std::move(linked));
    }
    experiment.requireEnough("patients", std::ssize(cohort.patients), experiment.adviceOnAdmissions());
    experiment.count("codes", cohort.diseaseCount);
    experiment.count("links trained on", knownLinks);
    experiment.count("links hidden", hiddenLinks);
    experiment.count("patients with a hidden link", tested);
    return cohort;
}

} // namespace prodrome::papers
