#include "app/cli/commands.h"
#include "models/model_facts.h"

#include <format>
#include <iostream>

namespace prodrome::cli {
namespace {

void printCheck(std::string_view name, bool passed, const std::string& detail) {
    std::cout << std::format("{:<16}{:<8}{}\n", name, passed ? "ok" : "FAILED", detail);
}

void runSelfTest(ScreenerOptions options) {
    options.resources = resourceFolder();
    const auto tables = Terminology::load(options.resources);
    if (!tables) {
        printCheck("terminology", false, tables.error().message);
        stop(ExitStatus::Failure, "the self-test failed; no model can be checked without the code tables");
    }
    printCheck("terminology", true,
               std::format("checksums of {} ICD-10 and {} ICD-9 codes", (*tables)->codes(CodeSystem::Icd10).size(),
                           (*tables)->codes(CodeSystem::Icd9).size()));

    // Loading a model is its test: one that fails its checksum or its known answers is refused.
    warnIfNoGpu(options.device);
    const Screener screener(*tables, options);
    for (const ModelId model : options.models) {
        if (const auto refusal = screener.refusals().find(model); refusal != screener.refusals().end()) {
            printCheck(nameOf(model), false, refusal->second);
        } else {
            printCheck(nameOf(model), true,
                       std::format("version {}: checksum, and known answers on the {}",
                                   screener.facts().at(model)->version, deviceName(options.device)));
        }
    }
    if (!screener.refusals().empty()) {
        stop(ExitStatus::Failure, "the self-test failed");
    }
}

} // namespace

void addSelfTestCommand(CLI::App& app) {
    const auto screening = std::make_shared<ScreeningArguments>();
    CLI::App& command =
        *app.add_subcommand("self-test", "Check this copy's code tables, and run each model's known-answer cases");
    screening->addModelOptionsTo(command);
    command.callback([screening] { runSelfTest(screening->options); });
}

} // namespace prodrome::cli
