// What the workspace's commands ask the user, and then do.
#pragma once

#include "ui/workspace/practice.h"

namespace prodrome::ui {

/// Short enough for a label or a file name.
[[nodiscard]] QString workspaceName(const Practice& practice);

void createWorkspace(Practice& practice, bool thenSave = false);
void openWorkspace(Practice& practice);
void restoreBackup(Practice& practice);

// These need an unlocked workspace.

/// `known` is the recovery key, if it was just used in place of a forgotten passphrase.
void changePassphrase(Practice& practice, const std::optional<Secret>& known = {});
void replaceRecoveryKey(Practice& practice);
void backUp(Practice& practice);
void exportCurrentPatient(Practice& practice);
void deleteCurrentPatient(Practice& practice);

} // namespace prodrome::ui
