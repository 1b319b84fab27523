// Which file holds the model in use, and what the user is told when it is refused.
#pragma once

#include "models/model_file.h"

namespace prodrome {

/// Empty if no folder is given, or nothing in it has that model's name. A file that is there but is refused must not
/// fall back to the bundled one: the user asked for another model.
[[nodiscard]] std::optional<std::filesystem::path> localModelPath(const std::filesystem::path& folder, ModelId model);

/// Also refuses a file that holds another model.
[[nodiscard]] Result<ModelFile, ModelError> readModelFileOf(ModelId model, const std::filesystem::path& path);

/// Names the file and the cause, with no full stop.
[[nodiscard]] std::string whyNotUsed(const std::filesystem::path& path, const Error<ModelError>& error);

} // namespace prodrome
