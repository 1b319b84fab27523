#include "models/model_file.h"

#include <bit>
#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sodium.h>

namespace prodrome {

static_assert(std::endian::native == std::endian::little, "safetensors are little-endian");

using Json = nlohmann::json;

void to_json(Json& json, const Category& category) {
    json = category.text();
}
void from_json(const Json& json, Category& category) {
    category = Category::of(json.get<std::string>()).value();
}
void to_json(Json& json, const ModelId& model) {
    json = nameOf(model);
}
void from_json(const Json& json, ModelId& model) {
    model = modelNamed(json.get<std::string>()).value();
}
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Interval, low, high)

namespace {
template <typename Value>
void put(Json& json, const char* key, const std::optional<Value>& value) {
    if (value) {
        json[key] = *value;
    }
}
template <typename Value>
void take(const Json& json, const char* key, std::optional<Value>& value) {
    if (json.contains(key)) {
        value = json.at(key).get<Value>();
    }
}
} // namespace

void to_json(Json& json, const Figure& figure) {
    json = {{"measure", figure.measure}, {"group", figure.group}, {"value", figure.value}};
    put(json, "interval", figure.interval);
    put(json, "ageAndSex", figure.ageAndSex);
    put(json, "withoutGraph", figure.withoutGraph);
}
void from_json(const Json& json, Figure& figure) {
    json.at("measure").get_to(figure.measure);
    json.at("group").get_to(figure.group);
    json.at("value").get_to(figure.value);
    take(json, "interval", figure.interval);
    take(json, "ageAndSex", figure.ageAndSex);
    take(json, "withoutGraph", figure.withoutGraph);
}
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ModelFacts, model, version, output, purpose, method, inputs, cohort, outcome,
                                   validation, externalValidation, calibration, cautions, figures, trainingCommand,
                                   seed, youngest, ageCap, usualMostCategories)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KnownAnswer, age, female, categories, logOdds)

namespace {

constexpr std::string_view formatName = "prodrome-model";
constexpr std::string_view checksumKey = R"("checksum":")";
constexpr std::size_t checksumDigits = 2 * crypto_generichash_BYTES;
constexpr std::size_t versionDigits = 8;
constexpr std::uint64_t mostHeaderBytes = 1U << 20U;

/// Where the checksum's digits are. The metadata's other values are escaped strings, so the key occurs once.
std::size_t checksumPlace(std::string_view bytes) {
    const std::size_t key = bytes.find(checksumKey);
    if (key == std::string_view::npos || key + checksumKey.size() + checksumDigits > bytes.size()) {
        throw std::runtime_error("it has no checksum");
    }
    return key + checksumKey.size();
}

/// BLAKE2b of the whole file with zeros for the checksum's own digits, which it leaves in `bytes`.
std::string checksumOf(std::string& bytes) {
    if (sodium_init() < 0) {
        throw std::runtime_error("libsodium did not start");
    }
    bytes.replace(checksumPlace(bytes), checksumDigits, checksumDigits, '0');
    std::array<unsigned char, crypto_generichash_BYTES> digest{};
    crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                       nullptr, 0);
    std::array<char, checksumDigits + 1> digits{};
    return sodium_bin2hex(digits.data(), digits.size(), digest.data(), digest.size());
}

StoredTensor tensorAt(const Json& entry, std::string_view data) {
    StoredTensor tensor{.shape = entry.at("shape").get<std::vector<std::int64_t>>()};
    const auto [begin, end] = entry.at("data_offsets").get<std::array<std::uint64_t, 2>>();
    double size = sizeof(float);
    for (const std::int64_t length : tensor.shape) {
        size *= length < 0 ? std::nan("") : static_cast<double>(length);
    }
    if (entry.at("dtype") != "F32" || begin > end || end > data.size() || size != static_cast<double>(end - begin)) {
        throw std::runtime_error("a tensor does not fit its place");
    }
    tensor.values.resize((end - begin) / sizeof(float));
    data.copy(reinterpret_cast<char*>(tensor.values.data()), end - begin, begin);
    if (!std::ranges::all_of(tensor.values, [](float value) { return std::isfinite(value); })) {
        throw std::runtime_error("a weight is not a number");
    }
    return tensor;
}

Result<ModelFile, ModelError> parse(std::string bytes) {
    std::uint64_t headerSize = 0;
    bytes.copy(reinterpret_cast<char*>(&headerSize), sizeof headerSize);
    if (headerSize > mostHeaderBytes || sizeof headerSize + headerSize > bytes.size()) {
        throw std::runtime_error("it is cut short or is no model file");
    }
    const Json header = Json::parse(std::string_view(bytes).substr(sizeof headerSize, headerSize));
    const Json& metadata = header.at("__metadata__");
    const auto text = [&](const char* key) { return metadata.at(key).get<std::string>(); };
    if (text("format") != formatName) {
        throw std::runtime_error("it is not a Prodrome model");
    }
    if (std::stoi(text("format_version")) > ModelFile::formatVersion) {
        return fail(ModelError::NewerFormat, "it needs a newer version of Prodrome");
    }
    if (checksumOf(bytes) != text("checksum")) {
        throw std::runtime_error("its checksum does not match");
    }

    ModelFile model{.network = text("network")};
    Json::parse(text("facts")).get_to(model.facts);
    Json::parse(text("vocabulary")).get_to(model.vocabulary);
    Json::parse(text("ranked")).get_to(model.ranked);
    Json::parse(text("known_answers")).get_to(model.knownAnswers);
    model.facts.version = text("checksum").substr(0, versionDigits);
    const std::string_view data = std::string_view(bytes).substr(sizeof headerSize + headerSize);
    std::size_t total = 0;
    for (const auto& [name, entry] : header.items()) {
        if (name != "__metadata__") {
            total += (model.tensors[name] = tensorAt(entry, data)).values.size() * sizeof(float);
        }
        if (total > data.size()) {
            throw std::runtime_error("its tensors overlap");
        }
    }
    return model;
}

std::string dumped(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

ModelBytes serialise(const ModelFile& model) {
    Json header;
    header["__metadata__"] = {{"format", formatName},
                              {"format_version", std::to_string(ModelFile::formatVersion)},
                              {"checksum", std::string(checksumDigits, '0')},
                              {"network", model.network},
                              {"facts", dumped(model.facts)},
                              {"vocabulary", dumped(model.vocabulary)},
                              {"ranked", dumped(model.ranked)},
                              {"known_answers", dumped(model.knownAnswers)}};
    std::string data;
    for (const auto& [name, tensor] : model.tensors) {
        const std::size_t begin = data.size();
        data.append(reinterpret_cast<const char*>(tensor.values.data()), tensor.values.size() * sizeof(float));
        header[name] = {{"dtype", "F32"}, {"shape", tensor.shape}, {"data_offsets", {begin, data.size()}}};
    }
    std::string text = dumped(header);
    text.resize((text.size() + 7) / 8 * 8, ' ');
    const std::uint64_t headerSize = text.size();
    std::string bytes = std::string(reinterpret_cast<const char*>(&headerSize), sizeof headerSize) + text + data;
    const std::string checksum = checksumOf(bytes);
    bytes.replace(checksumPlace(bytes), checksumDigits, checksum);
    return {std::move(bytes), checksum.substr(0, versionDigits)};
}

std::filesystem::path modelPath(const std::filesystem::path& folder, ModelId model) {
    return folder / (std::string(nameOf(model)) + ".safetensors");
}

Result<ModelFile, ModelError> readModelFile(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) {
        return fail(ModelError::Unreadable, "it cannot be read: " + error.message());
    }
    if (size > ModelFile::mostBytes) {
        return fail(ModelError::TooLarge, "it is larger than " + std::to_string(ModelFile::mostBytes >> 20U) + " MB");
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        return fail(ModelError::Unreadable, "it cannot be read");
    }
    try {
        return parse(std::move(bytes));
    } catch (const std::runtime_error& damage) {
        return fail(ModelError::Damaged, std::string("it is damaged: ") + damage.what());
    } catch (const std::exception&) {
        return fail(ModelError::Damaged, "it is damaged: its header cannot be read");
    }
}

std::string jsonOf(const ModelFacts& facts) {
    return dumped(facts);
}

} // namespace prodrome
