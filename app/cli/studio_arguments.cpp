#include "app/cli/studio_arguments.h"

#include "app/cli/passphrase.h"
#include "app/cli/training_run.h"
#include "import/text.h"
#include "training/workspace_cohort.h"

#include <QDir>
#include <QFileInfo>
#include <format>
#include <fstream>
#include <iostream>

namespace prodrome::cli {
namespace {

Cohort cohortInWorkspace(const std::filesystem::path& path) {
    auto cohort = Workspace::open(QFileInfo(path).filePath()).and_then([](const std::unique_ptr<Workspace>& workspace) {
        return workspace->unlock({askForPassphrase()}).and_then([&] { return readCohort(*workspace); });
    });
    if (!cohort) {
        stop(ExitStatus::UnusableInput, cohort.error().message);
    }
    if (cohort->damaged > 0) {
        std::cerr << "warning: patients whose stored records are damaged are left out: " << cohort->damaged << '\n';
    }
    return std::move(cohort->patients);
}

} // namespace

void StudioArguments::addTo(CLI::App& command, StudioJob job) {
    request.job = job;
    command.add_option("MODEL", models, "One model, or several joined by commas")->required();
    records.addTo(command);
    command
        .add_option("--workspace", workspace,
                    "Use this workspace's patients; its passphrase is asked for, or read from stdin")
        ->check(CLI::ExistingFile)
        ->excludes(command.get_option("PATH")->required(false));
    const auto setObservedTo = [this](const std::string& text) {
        request.observedTo = PartialDate::fromIso(text).value_or(PartialDate());
        if (!request.observedTo.known()) {
            throw CLI::ValidationError("--observed-to", "expected a date as YYYY-MM-DD");
        }
    };
    command
        .add_option_function<std::string>("--observed-to", setObservedTo,
                                          "The date up to which the records are complete, where they do not say")
        ->type_name("DATE");
    command
        .add_option("--models", request.localModels,
                    "A model in this folder is the one in use, in place of the bundled one")
        ->check(CLI::ExistingDirectory);
    addOneOf(command, "--format", m_asJson, {{"text", false}, {"jsonl", true}}, "The form of the results");
    command.add_option("--seed", request.options.seed, "The seed of all randomness; 1 by default");
    addDeviceOption(command, request.options.device);
    if (job != StudioJob::Validate) {
        command.add_option("--out", out, "The folder for the model files")->required();
        command.add_flag("--quick", request.options.quick, "Smaller networks, fewer steps and fewer checks");
        command.add_option("--about", m_about, "A text file: a line that describes the cohort, then its cautions")
            ->check(CLI::ExistingFile);
    }
}

/// As the facts give it. A full path would carry a user's or a server's name into the model.
std::string StudioArguments::commandLine() const {
    std::string line =
        (request.job == StudioJob::Recalibrate ? "prodrome-cli recalibrate " : "prodrome-cli train ") + models;
    for (const std::filesystem::path& path : records.paths) {
        const std::filesystem::path whole = std::filesystem::weakly_canonical(path);
        const bool isInHome = QDir(whole.parent_path()) == QDir::home();
        line +=
            " " + (isInHome ? whole.filename() : whole.parent_path().filename() / whole.filename()).generic_string();
    }
    line += workspace.empty() ? "" : " --workspace FILE";
    line += request.job == StudioJob::FineTune ? " --fine-tune" : "";
    line += request.localModels.empty() ? "" : " --models DIR";
    line += request.observedTo.known() ? " --observed-to " + request.observedTo.iso() : "";
    line += m_about.empty() ? "" : " --about " + m_about.filename().string();
    return line + std::format(" --out DIR --seed {}{}", request.options.seed, request.options.quick ? " --quick" : "");
}

void StudioArguments::readAbout() {
    TrainingOptions& options = request.options;
    std::ifstream file(m_about, std::ios::binary);
    const std::optional<std::string> text = importing::toUtf8({std::istreambuf_iterator<char>(file), {}});
    if (!text) {
        stop(ExitStatus::UnusableInput, "--about needs a text file");
    }
    for (const std::string_view part : importing::split(*text, '\n')) {
        const std::string_view line = importing::trimmed(part);
        if (line.empty()) {
            continue;
        }
        (options.cohortDescription.empty() ? options.cohortDescription : options.cohortCautions.emplace_back()) = line;
    }
    if (options.cohortDescription.empty()) {
        options.cohortDescription = "A local cohort, not further described.";
    }
}

void StudioArguments::prepareOut() const {
    makeFolder(out);
    std::error_code error;
    const bool adapts = request.job != StudioJob::TrainAfresh;
    for (const std::filesystem::path& source : {request.localModels, request.bundledModels}) {
        if (adapts && std::filesystem::equivalent(out, source, error)) {
            stop(ExitStatus::UnusableInput, "--out would replace the model that this starts from; name another folder");
        }
    }
}

std::vector<Cohort> StudioArguments::readCohorts() const {
    std::vector<Cohort> cohorts;
    if (!workspace.empty()) {
        cohorts.push_back(cohortInWorkspace(workspace));
    } else if (request.job != StudioJob::TrainAfresh) {
        cohorts.push_back(records.read());
    } else {
        cohorts = cohortPerPath(records);
    }
    return cohorts;
}

void StudioArguments::run() {
    request.options.models = modelsNamed(models);
    if (records.paths.empty() && workspace.empty()) {
        stop(ExitStatus::UnusableInput, "name the cohort's files, or a workspace with --workspace");
    }
    request.bundledModels = resourceFolder() / "models";
    request.options.command = commandLine();
    readAbout();
    warnIfNoGpu(request.options.device);
    if (request.job != StudioJob::Validate) {
        prepareOut();
    }
    const std::vector<Cohort> cohorts = readCohorts();

    keepFreedMemory();
    request.options.progress = stagePrinter();
    request.cohortBuilt = [](const CohortFlow& flow) { std::cerr << flowAsText(flow); };
    std::string refusals;
    for (const StudioResult& result : runStudio(cohorts, *terminology(), request)) {
        const std::filesystem::path path = result.file ? modelPath(out, result.flow.model) : std::filesystem::path();
        if (result.file) {
            saveFile(path, serialise(*result.file).bytes);
        }
        if (result.refusal) {
            refusals += (refusals.empty() ? "" : "\nerror: ") + refusalAsText(result);
        }
        if (m_asJson) {
            std::cout << resultAsJson(result, path) << '\n';
        } else {
            std::cout << (result.comparison ? comparisonAsText(result) : "")
                      << (result.file ? path.string() + '\n' : "");
        }
    }
    if (!refusals.empty()) {
        stop(ExitStatus::UnusableInput, refusals);
    }
}

} // namespace prodrome::cli
