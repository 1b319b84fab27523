// What `train`, `evaluate` and `recalibrate` share: their cohort, their options, and running the job.
#pragma once

#include "app/cli/commands.h"
#include "training/studio.h"

namespace prodrome::cli {

class StudioArguments {
public:
    /// A job that makes models also gets --out, --quick and --about.
    void addTo(CLI::App& command, StudioJob job);
    /// Prints the results, writes the models, and then stops if one was refused.
    void run();

    std::string models;
    RecordArguments records;
    std::filesystem::path workspace;
    std::filesystem::path out;
    StudioRequest request;

private:
    [[nodiscard]] std::string commandLine() const;
    void readAbout();
    void prepareOut() const;
    [[nodiscard]] std::vector<Cohort> readCohorts() const;

    std::filesystem::path m_about;
    bool m_asJson = false;
};

// In studio_output.cpp.
[[nodiscard]] std::string flowAsText(const CohortFlow& flow);
[[nodiscard]] std::string refusalAsText(const StudioResult& result);
[[nodiscard]] std::string comparisonAsText(const StudioResult& result);
/// `written` may be empty.
[[nodiscard]] std::string resultAsJson(const StudioResult& result, const std::filesystem::path& written);

} // namespace prodrome::cli
