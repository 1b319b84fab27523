#include "app/cli/commands.h"
#include "app/installation.h"

#include <iostream>

namespace prodrome::cli {

void stop(ExitStatus status, const std::string& message) {
    std::cerr << "error: " << message << '\n';
    throw CLI::RuntimeError(static_cast<int>(status));
}

std::filesystem::path resourceFolder() {
    return prodrome::resourceFolder();
}

const std::shared_ptr<const Terminology>& terminology() {
    static const auto tables = Terminology::load(resourceFolder());
    if (!tables) {
        stop(ExitStatus::Failure, tables.error().message);
    }
    return *tables;
}

namespace {

int run(int argc, char** argv) {
    {
        // Short-lived, because `report` needs an application object of another kind.
        const QCoreApplication application(argc, argv);
        static_cast<void>(resourceFolder());
    }
    CLI::App app("Screening support for clinicians, from coded history.", "prodrome-cli");
    app.set_version_flag("--version", PRODROME_VERSION);
    app.require_subcommand(1);
    addInspectCommand(app);
    addScreenCommand(app);
    addReportCommand(app);
    addTrainCommand(app);
    addEvaluateCommand(app);
    addRecalibrateCommand(app);
    addAtlasCommand(app);
    addModelsCommand(app);
    addSelfTestCommand(app);
    try {
        app.parse(argc, app.ensure_utf8(argv));
    } catch (const CLI::RuntimeError& stopped) {
        return stopped.get_exit_code();
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : static_cast<int>(ExitStatus::UnusableInput);
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return static_cast<int>(ExitStatus::Failure);
    }
    return std::cout.flush() ? 0 : static_cast<int>(ExitStatus::Failure);
}

} // namespace
} // namespace prodrome::cli

int main(int argc, char** argv) {
    const int status = prodrome::cli::run(argc, argv);
    std::cout.flush();
    // LibTorch's static destructors would take a fifth of the time of a whole `screen`, and save nothing.
    std::_Exit(status);
}
