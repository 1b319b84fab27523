// Asks for a workspace's passphrase.
#pragma once

#include <QString>

namespace prodrome::cli {

/// One line of stdin, which a terminal does not show. Never an argument, which other users of the machine can see.
[[nodiscard]] QString askForPassphrase();

} // namespace prodrome::cli
