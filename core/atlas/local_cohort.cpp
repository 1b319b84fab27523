#include "atlas/local_cohort.h"

#include "screening/eligibility.h"

#include <algorithm>

namespace prodrome::atlas {

LocalCohort LocalCohort::of(Records records, std::optional<PartialDate> asOf, PartialDate today) {
    const std::size_t size = records.size();
    const auto read = [all = std::move(records)](std::span<const std::size_t> indices) {
        Records some;
        for (const std::size_t index : indices) {
            some.push_back(all[index]);
        }
        return some;
    };
    return {size, read, asOf, today};
}

std::vector<CohortMember> readMembers(const LocalCohort& cohort, std::span<const std::size_t> indices,
                                      const Terminology& terminology) {
    const LocalCohort::Records records = cohort.read(indices);
    std::vector<CohortMember> members;
    for (std::size_t place = 0; place < records.size(); ++place) {
        const auto& record = records[place];
        if (!record) {
            continue;
        }
        Subject subject = subjectOf(record, cohort.asOf, cohort.today, terminology);
        if (faultInRecord(subject)) {
            continue;
        }
        CohortMember member{indices[place], subject.assessment.asOf, *subject.assessment.age, record->sex,
                            std::move(subject.current)};
        for (const HistoryEntry& entry : member.current) {
            member.categories.push_back(entry.meaning->category());
        }
        std::ranges::sort(member.categories);
        member.categories.erase(std::ranges::unique(member.categories).begin(), member.categories.end());
        members.push_back(std::move(member));
    }
    return members;
}

} // namespace prodrome::atlas
