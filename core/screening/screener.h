// Runs the models on records and decides what may be shown.
#pragma once

#include "models/device.h"
#include "record/result.h"
#include "screening/assessment.h"

#include <filesystem>
#include <span>

namespace prodrome {

class Model;

struct ScreenerOptions {
    /// The folder that holds models/.
    std::filesystem::path resources;
    /// A model file here replaces the bundled one of its name.
    std::filesystem::path localModels;
    Device device = Device::Auto;
    std::vector<ModelId> models{allModels.begin(), allModels.end()};
};

struct ScreeningRequest {
    /// Empty means each patient's `recordEnd()`, or `today` for a record with no dates.
    std::optional<PartialDate> asOf;
    PartialDate today;
    /// The length of each ranking; empty means every disease.
    std::optional<int> top;
    bool explain = false;
    int explainedDiseases = 20;
};

/// Immutable once made, and safe to call from several threads.
class Screener {
public:
    /// A model that fails its checks does not stop the others: it is withheld, and named in `refusals()`.
    Screener(std::shared_ptr<const Terminology> terminology, const ScreenerOptions& options);
    ~Screener();

    [[nodiscard]] Assessment screen(std::shared_ptr<const Patient> patient, const ScreeningRequest& request) const;
    /// Much faster for each patient than one at a time. No result depends on the others.
    [[nodiscard]] std::vector<Assessment> screen(std::span<const std::shared_ptr<const Patient>> patients,
                                                 const ScreeningRequest& request) const;

    [[nodiscard]] const std::map<ModelId, std::shared_ptr<const ModelFacts>>& facts() const;
    /// For each model that could not be loaded, the file and the cause.
    [[nodiscard]] const std::map<ModelId, std::string>& refusals() const;
    /// Null if it was refused or not asked for.
    [[nodiscard]] std::shared_ptr<const Model> model(ModelId id) const;

private:
    struct Parts;
    std::unique_ptr<const Parts> m_parts;
};

} // namespace prodrome
