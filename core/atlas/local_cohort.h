// The user's own patients, read a batch at a time, each as the models would read them.
#pragma once

#include "graph/history.h"
#include "models/model_facts.h"
#include "record/progress.h"

namespace prodrome::atlas {

struct LocalCohort {
    using Records = std::vector<std::shared_ptr<const Patient>>;

    std::size_t size = 0;
    /// One record for each index; null for one that cannot be read. It may throw.
    std::function<Records(std::span<const std::size_t> indices)> read;
    /// As in `ScreeningRequest`.
    std::optional<PartialDate> asOf;
    PartialDate today;

    [[nodiscard]] static LocalCohort of(Records records, std::optional<PartialDate> asOf, PartialDate today);
};

struct CohortMember {
    std::size_t index = 0;
    PartialDate asOf;
    int age = 0;
    Sex sex = Sex::Unknown;
    std::vector<HistoryEntry> current;
    /// Those of `current`, each once and in code order.
    std::vector<Category> categories;
};

/// Leaves out those whose screening would be withheld for a fault in the record, or because they have died.
[[nodiscard]] std::vector<CohortMember> readMembers(const LocalCohort& cohort, std::span<const std::size_t> indices,
                                                    const Terminology& terminology);

/// Few enough that a lock or a cancel waits only a moment.
inline constexpr std::size_t membersAtOnce = 256;

} // namespace prodrome::atlas
