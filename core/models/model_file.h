// The model file: safetensors layout, with the facts, vocabulary, known answers and a checksum in its metadata.
#pragma once

#include "models/model_facts.h"
#include "record/patient.h"
#include "record/result.h"
#include "terminology/category.h"

#include <filesystem>
#include <map>

namespace prodrome {

enum class ModelError : std::uint8_t {
    Unreadable,
    TooLarge,
    Damaged,
    NewerFormat,
    WrongModel,
    WrongAnswer,
    CannotWrite
};

struct StoredTensor {
    std::vector<std::int64_t> shape;
    std::vector<float> values;
};

/// An invented patient with these categories at one visit, and the model's first outputs for them.
struct KnownAnswer {
    int age = 0;
    bool female = false;
    std::vector<Category> categories;
    std::vector<float> logOdds;
};

struct ModelFile {
    static constexpr int formatVersion = 1;
    static constexpr std::uintmax_t mostBytes = 128U << 20U;

    ModelFacts facts;
    /// Which network reads the tensors.
    std::string network;
    std::vector<Category> vocabulary;
    /// The diseases that a ranking model scores, in the order of its outputs.
    std::vector<Category> ranked;
    std::map<std::string, StoredTensor> tensors;
    std::vector<KnownAnswer> knownAnswers;
};

/// NAME.safetensors in that folder.
[[nodiscard]] std::filesystem::path modelPath(const std::filesystem::path& folder, ModelId model);

[[nodiscard]] Result<ModelFile, ModelError> readModelFile(const std::filesystem::path& path);

struct ModelBytes {
    std::string bytes;
    /// As the facts will give it when these bytes are read.
    std::string version;
};

[[nodiscard]] ModelBytes serialise(const ModelFile& model);

/// The facts as one line of JSON, as they are stored, with the version.
[[nodiscard]] std::string jsonOf(const ModelFacts& facts);

} // namespace prodrome
