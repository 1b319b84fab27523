#include "models/model_lookup.h"

namespace prodrome {

std::optional<std::filesystem::path> localModelPath(const std::filesystem::path& folder, ModelId model) {
    std::error_code ignored;
    const std::filesystem::path path = modelPath(folder, model);
    const bool isThere = !folder.empty() && exists(std::filesystem::symlink_status(path, ignored));
    return isThere ? std::optional(path) : std::nullopt;
}

Result<ModelFile, ModelError> readModelFileOf(ModelId model, const std::filesystem::path& path) {
    Result<ModelFile, ModelError> file = readModelFile(path);
    if (file && file->facts.model != model) {
        return fail(ModelError::WrongModel, "it holds the model " + std::string(nameOf(file->facts.model)));
    }
    return file;
}

std::string whyNotUsed(const std::filesystem::path& path, const Error<ModelError>& error) {
    const std::u8string name = path.u8string();
    return std::string(name.begin(), name.end()) + " is not used, because " + error.message;
}

} // namespace prodrome
