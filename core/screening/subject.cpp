#include "screening/subject.h"

#include <algorithm>

namespace prodrome {

Subject subjectOf(const std::shared_ptr<const Patient>& patient, std::optional<PartialDate> wanted, PartialDate today,
                  const Terminology& terminology) {
    const PartialDate end = wanted ? wanted->latest() : patient->recordEnd();
    const PartialDate asOf = end.known() ? end : today;
    Subject subject{terminology,
                    {.patient = patient, .asOf = asOf, .age = patient->ageOn(asOf)},
                    historyOf(*patient, asOf, terminology)};
    subject.current = currentEntries(subject.history.entries, asOf);
    Assessment& assessment = subject.assessment;
    assessment.entriesNotUnderstood =
        static_cast<int>(std::ranges::count(subject.history.use, EntryUse::NotUnderstood));
    assessment.incomplete = assessment.entriesNotUnderstood > 0 || patient->partialExport;
    return subject;
}

} // namespace prodrome
