// The names of the models and the page of facts that travels inside each model file.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace prodrome {

enum class ModelId : std::uint8_t { Stroke, StrokeFatal, Cardiovascular, Pulmonary, NextYear, Coexisting };

inline constexpr std::array allModels{ModelId::Stroke,    ModelId::StrokeFatal, ModelId::Cardiovascular,
                                      ModelId::Pulmonary, ModelId::NextYear,    ModelId::Coexisting};

[[nodiscard]] constexpr std::string_view nameOf(ModelId model) {
    constexpr std::array<std::string_view, allModels.size()> names{"stroke",    "stroke-fatal", "cardiovascular",
                                                                   "pulmonary", "next-year",    "coexisting"};
    return names.at(static_cast<std::size_t>(model));
}

[[nodiscard]] constexpr std::optional<ModelId> modelNamed(std::string_view name) {
    for (const ModelId model : allModels) {
        if (nameOf(model) == name) {
            return model;
        }
    }
    return std::nullopt;
}

[[nodiscard]] constexpr bool isRanking(ModelId model) {
    return model == ModelId::NextYear || model == ModelId::Coexisting;
}

/// No count, mean or profile that is stored in a model, shown or exported stands for fewer people than this.
inline constexpr int smallestCount = 11;

struct Interval {
    double low = 0;
    double high = 0;

    bool operator==(const Interval&) const = default;
};

/// One measured figure, such as the AUC among women.
struct Figure {
    std::string measure;
    std::string group;
    double value = 0;
    /// 95%.
    std::optional<Interval> interval;
    /// The same figure from age and sex alone.
    std::optional<double> ageAndSex;
    /// The same figure from this model without its graph network.
    std::optional<double> withoutGraph;
};

/// The texts are in English, as the training command wrote them.
struct ModelFacts {
    ModelId model = ModelId::Stroke;
    /// The start of the file's checksum.
    std::string version;
    std::string output;
    std::string purpose;
    std::string method;
    std::string inputs;
    std::string cohort;
    std::string outcome;
    std::string validation;
    std::string externalValidation;
    std::string calibration;
    std::vector<std::string> cautions;
    std::vector<Figure> figures;
    std::string trainingCommand;
    std::uint64_t seed = 0;
    int youngest = 18;
    /// Older patients are scored at this age.
    int ageCap = 85;
    /// 99% of the training records had at most this many categories.
    int usualMostCategories = 0;
    /// In use in place of the bundled model. Screening sets it; no file holds it.
    bool local = false;
};

} // namespace prodrome
