// What an experiment reports: who was counted, who was left out, and a table of results. It holds no patient.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace prodrome::papers {

inline constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

struct Count {
    std::string what;
    std::int64_t number = 0;
};

struct Measure {
    std::string name;
    double value = undefined;
    /// The standard deviation over folds.
    std::optional<double> deviation;
};

/// All rows of a table have the same names of labels and of measures.
struct ResultRow {
    /// Name and value. Neither is a user's text, nor has a comma.
    std::vector<std::pair<std::string, std::string>> labels;
    std::vector<Measure> measures;
};

struct Findings {
    std::int64_t patientsRead = 0;
    /// In the order of the checks. A patient counts under the first that they fail.
    std::vector<Count> exclusions;
    std::vector<Count> cohort;
    std::vector<ResultRow> results;
    std::vector<std::string> notes;
    /// The median, without the first step.
    std::optional<double> secondsPerStep;
};

[[nodiscard]] std::string countsAsText(const Findings& findings);
[[nodiscard]] std::string asText(const Findings& findings);
[[nodiscard]] std::string resultsAsCsv(const Findings& findings);

} // namespace prodrome::papers
