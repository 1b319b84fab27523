// Adds the model studio and the choice of models and device to the window. The target is prodrome::studio_view.
#pragma once

#include "ui/workspace/practice.h"

namespace prodrome::ui {

/// The local models and the device as the user last chose them.
[[nodiscard]] ScreenerOptions rememberedScreenerOptions(const std::filesystem::path& resources);

void addStudio(Practice& practice);

} // namespace prodrome::ui
