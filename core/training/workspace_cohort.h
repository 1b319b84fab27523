// Reads a workspace's patients as a cohort. It is all in this header, so that the training library links no Qt.
#pragma once

#include "store/workspace.h"
#include "training/trainer.h"

namespace prodrome {

struct WorkspaceCohort {
    Cohort patients;
    /// Left out, because their stored records cannot be read.
    int damaged = 0;
};

/// Each patient is logged as exported before being read, since what is learned from them leaves the encrypted file.
/// If cancelled, the patients so far.
[[nodiscard]] inline StoreResult<WorkspaceCohort> readCohort(Workspace& workspace, const Progress& progress = {}) {
    constexpr std::size_t batchSize = 250;
    const std::vector<PatientNumber> numbers = workspace.patientNumbers();
    WorkspaceCohort cohort{.damaged = workspace.damagedPatients()};
    for (std::size_t first = 0;
         first < numbers.size() && carryOn(progress, static_cast<double>(first) / static_cast<double>(numbers.size()));
         first += batchSize) {
        const auto batch = std::span(numbers).subspan(first, std::min(batchSize, numbers.size() - first));
        const auto records = workspace.logExport(batch).and_then([&] { return workspace.recordsToScreen(batch); });
        if (!records) {
            return tl::unexpected(records.error());
        }
        for (const NumberedRecord& read : *records) {
            if (read.record) {
                cohort.patients.push_back(*read.record);
            } else {
                ++cohort.damaged;
            }
        }
    }
    return cohort;
}

} // namespace prodrome
