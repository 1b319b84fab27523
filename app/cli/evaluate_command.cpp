#include "app/cli/commands.h"

namespace prodrome::cli {

void addEvaluateCommand(CLI::App&) {}

void addRecalibrateCommand(CLI::App&) {}

} // namespace prodrome::cli
