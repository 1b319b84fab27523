// The subcommands of prodrome-cli, and what they share.
#pragma once

#include "import/importer.h"
#include "screening/screener.h"

#include <CLI/CLI.hpp>

namespace prodrome::cli {

enum class ExitStatus : std::uint8_t { Failure = 1, UnusableInput = 2 };

/// Prints the message on stderr and ends the command.
[[noreturn]] void stop(ExitStatus status, const std::string& message);

[[nodiscard]] std::filesystem::path resourceFolder();
/// Loaded on first use; stops if the tables are damaged.
[[nodiscard]] const std::shared_ptr<const Terminology>& terminology();

template <typename Value>
void addOneOf(CLI::App& command, const std::string& name, Value& target, const std::map<std::string, Value>& choices,
              const std::string& description) {
    command
        .add_option_function<std::string>(
            name, [&target, choices](const std::string& choice) { target = choices.at(choice); }, description)
        ->check(CLI::IsMember(choices));
}

void addDeviceOption(CLI::App& command, Device& device);
void warnIfNoGpu(Device wanted);
/// From "stroke,next-year"; stops at an unknown name.
[[nodiscard]] std::vector<ModelId> modelsNamed(const std::string& list);
/// Called once the other models' results are out.
void stopIfRefused(const Screener& screener);

using SharedPatients = std::vector<std::shared_ptr<const Patient>>;
[[nodiscard]] SharedPatients share(std::vector<Patient> patients);

/// PATH... and the options that settle how a file is read.
class RecordArguments {
public:
    void addTo(CLI::App& command);
    /// Prints warnings on stderr, and stops if nothing could be read.
    [[nodiscard]] std::vector<Patient> read() const;

    std::vector<std::filesystem::path> paths;
    ImportOptions options;
};

/// --as-of, --device and --models.
class ScreeningArguments {
public:
    void addTo(CLI::App& command);
    /// Only --device and --models.
    void addModelOptionsTo(CLI::App& command);
    /// Prints a warning for each model that is refused.
    [[nodiscard]] std::unique_ptr<Screener> screener() const;

    ScreenerOptions options;
    ScreeningRequest request;
};

void addInspectCommand(CLI::App& app);
void addScreenCommand(CLI::App& app);
void addReportCommand(CLI::App& app);
void addTrainCommand(CLI::App& app);
void addEvaluateCommand(CLI::App& app);
void addRecalibrateCommand(CLI::App& app);
void addAtlasCommand(CLI::App& app);
void addModelsCommand(CLI::App& app);
void addSelfTestCommand(CLI::App& app);

} // namespace prodrome::cli
