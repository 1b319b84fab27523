#include "app/cli/commands.h"

namespace prodrome::cli {

void addSelfTestCommand(CLI::App&) {}

} // namespace prodrome::cli
