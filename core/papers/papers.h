// Reruns the experiment of one of the four papers on a cohort.
#pragma once

#include "papers/findings.h"
#include "papers/settings.h"

namespace prodrome::papers {

enum class PaperError : std::uint8_t { BadSetting, TooFewPatients, Diverged, Cancelled };

/// Takes the records over, and frees them before it trains.
[[nodiscard]] Result<Findings, PaperError> rerun(Cohort patients, const Terminology& terminology,
                                                 const Settings& settings);

} // namespace prodrome::papers
