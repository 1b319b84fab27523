// The clinic's own models, in the user's data folder, where an upgrade leaves them alone. Defined in prodrome::window.
//
// Every model that was made or added is kept under a name with its version. The one in use is a copy, in a folder that
// `--models` can read too.
#pragma once

#include "models/model_file.h"

#include <QDateTime>

namespace prodrome::ui::local_models {

enum class Origin : std::uint8_t { Recalibrated, FineTuned, Trained, Added };

struct Kept {
    ModelId model = ModelId::Stroke;
    Origin origin = Origin::Added;
    QString version;
    QDateTime time;
    QString path;
};

[[nodiscard]] std::filesystem::path inUseFolder();
/// The models that have a file there, whether or not it passes its checks.
[[nodiscard]] std::vector<ModelId> inUse();
/// Newest first.
[[nodiscard]] std::vector<Kept> kept(ModelId model);

/// None of these two puts the model into use.
[[nodiscard]] Result<Kept, ModelError> keep(const ModelFile& file, Origin origin);
[[nodiscard]] Result<Kept, ModelError> keepCopyOf(const std::filesystem::path& path, Origin origin = Origin::Added);

/// Empty goes back to the bundled model. On failure, the model in use stays.
[[nodiscard]] Result<void, ModelError> use(ModelId model, const std::optional<Kept>& chosen);

} // namespace prodrome::ui::local_models
