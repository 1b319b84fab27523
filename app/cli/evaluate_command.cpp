#include "app/cli/studio_arguments.h"

namespace prodrome::cli {
namespace {

void addStudioCommand(CLI::App& command, StudioJob job) {
    const auto studio = std::make_shared<StudioArguments>();
    studio->addTo(command, job);
    command.callback([studio] { studio->run(); });
}

} // namespace

void addEvaluateCommand(CLI::App& app) {
    addStudioCommand(*app.add_subcommand("evaluate", "Measure the models in use on a cohort"), StudioJob::Validate);
}

void addRecalibrateCommand(CLI::App& app) {
    addStudioCommand(*app.add_subcommand("recalibrate", "Fit the level and slope of the models in use to a cohort"),
                     StudioJob::Recalibrate);
}

} // namespace prodrome::cli
