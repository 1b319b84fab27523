// A trained model that has passed its checks, behind a header with no LibTorch in it.
#pragma once

#include "graph/encoding.h"
#include "models/device.h"
#include "models/model_file.h"
#include "models/vocabulary.h"

namespace prodrome {

/// The values of `ModelFile::network`.
namespace network_names {
inline constexpr std::string_view clddOutcomes = "cldd-outcomes";
inline constexpr std::string_view clddCompletion = "cldd-completion";
/// In the order of GraphNetwork.
inline constexpr std::array<std::string_view, 5> risks{"additive", "gcnn-stroke", "gcnn-fatal", "gcn", "gat"};
} // namespace network_names

struct Scores {
    /// One for a risk; for a ranking, one for each of `Model::ranked()`.
    std::size_t columns = 0;
    /// Row by row. For `coexisting` they are the logs of shares that sum to 1.
    std::vector<float> logOdds;
    /// One a patient, for a risk.
    std::vector<float> standardErrors;

    [[nodiscard]] std::span<const float> row(std::size_t patient) const {
        return std::span(logOdds).subspan(patient * columns, columns);
    }
};

/// CLDD's joined layers, row by row.
struct Embeddings {
    std::size_t width = 0;
    std::vector<float> values;
};

/// How often, in training, patients with one category had or got a ranked disease.
struct Association {
    int patients = 0;
    double share = 0;
    double overallShare = 0;
};

/// Immutable, and safe to call from several threads.
class Model {
public:
    /// Refuses a file whose networks cannot run or do not give its known answers.
    [[nodiscard]] static Result<std::shared_ptr<const Model>, ModelError>
    from(ModelFile file, const Terminology& terminology, Device device);
    /// Scores a few invented patients and stores the results in the file.
    static void addKnownAnswers(ModelFile& file, const Terminology& terminology);

    [[nodiscard]] const std::shared_ptr<const ModelFacts>& facts() const;
    [[nodiscard]] const Vocabulary& vocabulary() const;
    [[nodiscard]] std::span<const Category> ranked() const;

    [[nodiscard]] Scores score(std::span<const Encoding* const> patients) const;
    /// For each column, the cohort's mean probability or share at this age and sex.
    [[nodiscard]] std::span<const float> typical(int age, bool female) const;
    /// Empty where fewer than 11 training patients had both.
    [[nodiscard]] std::optional<Association> association(Category own, std::size_t column) const;
    /// A ranking model's training patients, and those with that category; 0 where they are fewer than 11.
    [[nodiscard]] int patients() const;
    [[nodiscard]] int patientsWith(Category category) const;

    /// Only for a ranking model: a row for each of `ranked()`, and one for each patient.
    [[nodiscard]] Embeddings diseaseEmbeddings() const;
    [[nodiscard]] Embeddings embed(std::span<const Encoding* const> patients) const;

    struct Parts;
    explicit Model(std::unique_ptr<const Parts> parts);
    ~Model();

private:
    std::unique_ptr<const Parts> m_parts;
};

} // namespace prodrome
