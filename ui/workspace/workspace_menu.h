// The workspace's menu, buttons and indicators. The target is prodrome::workspace_view.
#pragma once

#include "ui/workspace/practice.h"

namespace prodrome::ui {

/// Adds the workspace, the past screenings and the worklist to the window, and offers the last workspace for unlocking.
Practice& addWorkspace(MainWindow& window, WorkspaceOptions options = {});

} // namespace prodrome::ui
