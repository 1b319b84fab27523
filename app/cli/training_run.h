// What the studio's jobs and the papers' protocols both need on the command line.
#pragma once

#include "app/cli/commands.h"
#include "training/trainer.h"

namespace prodrome::cli {

/// Each path is read on its own, since two cohorts may use the same patient numbers.
[[nodiscard]] std::vector<Cohort> cohortPerPath(const RecordArguments& records);

/// Stops if it cannot.
void makeFolder(const std::filesystem::path& folder);

/// An older file is replaced only by a complete one. Stops if it cannot.
void saveFile(const std::filesystem::path& path, std::string_view bytes);

/// A line on stderr when a stage ends, and one every ten seconds of a long stage.
[[nodiscard]] TrainingProgress stagePrinter();

/// Each step frees and asks again for the same large tensors. Left alone, glibc hands them back to the kernel.
void keepFreedMemory();

} // namespace prodrome::cli
