#include "app/cli/commands.h"

namespace prodrome::cli {

void addAtlasCommand(CLI::App&) {}

} // namespace prodrome::cli
