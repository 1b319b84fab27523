#include "app/cli/commands.h"
#include "app/cli/paper_protocol.h"
#include "training/trainer.h"

#include <chrono>
#include <format>
#include <fstream>
#include <iostream>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace prodrome::cli {
namespace {

/// Each step frees and asks again for the same large tensors. Left alone, glibc hands them back to the kernel.
void keepFreedMemory() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
#endif
}

struct TrainCommand {
    std::string models;
    RecordArguments records;
    std::filesystem::path out;
    std::filesystem::path about;
    TrainingOptions options;
    PaperProtocol paper;

    /// The command as the facts give it. A full path would carry a user's or a server's name into the model.
    [[nodiscard]] std::string commandLine() const {
        std::string line = "prodrome-cli train " + models;
        for (const std::filesystem::path& path : records.paths) {
            const std::filesystem::path whole = std::filesystem::weakly_canonical(path);
            line += " " + (whole.parent_path().filename() / whole.filename()).generic_string();
        }
        line += about.empty() ? "" : " --about " + about.filename().string();
        return line + std::format(" --out DIR --seed {}{}", options.seed, options.quick ? " --quick" : "");
    }

    void readAbout() {
        std::ifstream file(about);
        for (std::string line; std::getline(file, line);) {
            if (CLI::detail::trim(line).empty()) {
                continue;
            }
            (options.cohortDescription.empty() ? options.cohortDescription : options.cohortCautions.emplace_back()) =
                line;
        }
        if (options.cohortDescription.empty()) {
            options.cohortDescription = "A local cohort, not further described.";
        }
    }

    void run() {
        if (paper.isChosen()) {
            keepFreedMemory();
            paper.run(models, records, out, options);
            return;
        }
        options.models = modelsNamed(models);
        options.command = commandLine();
        readAbout();
        warnIfNoGpu(options.device);
        std::error_code error;
        if (std::filesystem::create_directories(out, error); error) {
            stop(ExitStatus::UnusableInput, "cannot make the folder " + out.string() + ": " + error.message());
        }
        std::vector<Cohort> cohorts;
        for (const std::filesystem::path& path : records.paths) {
            RecordArguments one = records;
            one.paths = {path};
            cohorts.push_back(one.read());
        }

        keepFreedMemory();
        options.progress = [start = std::chrono::steady_clock::now()](std::string_view stage, double shareDone,
                                                                      std::optional<double>) {
            if (shareDone >= 1) {
                const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
                std::cerr << std::format("{:6.1f} s  {}\n", elapsed.count(), stage);
            }
            return true;
        };
        const auto files = train(cohorts, *terminology(), options);
        if (!files) {
            stop(ExitStatus::UnusableInput, files.error().message);
        }
        for (const ModelFile& file : *files) {
            const std::filesystem::path path = modelPath(out, file.facts.model);
            if (const auto written = writeModelFile(file, path); !written) {
                stop(ExitStatus::Failure, path.string() + ": " + written.error().message);
            }
            std::cout << path.string() << '\n';
        }
    }
};

} // namespace

void addTrainCommand(CLI::App& app) {
    const auto training = std::make_shared<TrainCommand>();
    CLI::App& command = *app.add_subcommand("train", "Train, cross-validate and calibrate models on a cohort");
    command.add_option("MODEL", training->models, "One model, or several joined by commas")->required();
    training->records.addTo(command);
    command.add_option("--out", training->out, "The folder for the model files")->required();
    command.add_flag("--quick", training->options.quick, "Smaller networks, fewer steps and fewer checks");
    command.add_option("--seed", training->options.seed, "The seed of all randomness; 1 by default");
    command.add_option("--about", training->about, "A text file: a line that describes the cohort, then its cautions")
        ->check(CLI::ExistingFile);
    addDeviceOption(command, training->options.device);
    training->paper.addTo(command);
    command.callback([training] { training->run(); });
}

} // namespace prodrome::cli
