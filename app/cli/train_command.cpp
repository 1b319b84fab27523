#include "app/cli/paper_protocol.h"
#include "app/cli/studio_arguments.h"
#include "app/cli/training_run.h"

namespace prodrome::cli {
namespace {

struct TrainCommand : StudioArguments {
    PaperProtocol paper;

    void train() {
        if (paper.isChosen()) {
            if (records.paths.empty() || request.job == StudioJob::FineTune) {
                stop(ExitStatus::UnusableInput, "the papers' protocols need the cohort's files, and train afresh");
            }
            keepFreedMemory();
            paper.run(models, records, out, request.options);
            return;
        }
        run();
    }
};

} // namespace

void addTrainCommand(CLI::App& app) {
    const auto training = std::make_shared<TrainCommand>();
    CLI::App& command = *app.add_subcommand("train", "Train, cross-validate and calibrate models on a cohort");
    training->addTo(command, StudioJob::TrainAfresh);
    StudioRequest& request = training->request;
    request.compares = false;
    command.add_flag_callback(
        "--fine-tune", [&request] { request.job = StudioJob::FineTune; }, "Start from the model in use");
    command.add_flag("--compare", request.compares, "Measure the model in use on the same patients, and print both");
    training->paper.addTo(command);
    command.callback([training] { training->train(); });
}

} // namespace prodrome::cli
