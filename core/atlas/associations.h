// How strongly two diseases go together: in counts of patients, and in what CLDD has learned.
#pragma once

#include "atlas/local_cohort.h"
#include "atlas/vectors.h"

#include <array>

namespace prodrome {
class Model;
}

namespace prodrome::atlas {

/// The two-by-two table of diseases A and B.
struct PairCount {
    int patients = 0;
    int withA = 0;
    int withB = 0;
    int withBoth = 0;
};

/// How many patients of one cohort have each disease, and each pair of diseases at the same time.
class CoOccurrence {
public:
    /// Knows no count.
    CoOccurrence() = default;

    /// From the counts in a model's file. Only `coexisting` has any: `next-year` counts diseases that came later.
    [[nodiscard]] static CoOccurrence inTraining(const Model* model);
    /// Empty if cancelled.
    [[nodiscard]] static std::optional<CoOccurrence> in(const LocalCohort& cohort, const Terminology& terminology,
                                                        const Progress& progress = {});

    [[nodiscard]] int patients() const { return m_patients; }
    /// Empty under `smallestCount`.
    [[nodiscard]] std::optional<int> patientsWith(Category disease) const;
    /// Empty unless each of the four cells has `smallestCount`, so that none can be had by subtraction.
    [[nodiscard]] std::optional<PairCount> pair(Category a, Category b) const;
    /// The most frequent first, and only diseases: no symptom or status.
    [[nodiscard]] std::vector<Category> commonest(std::size_t count, const Terminology& terminology) const;

private:
    explicit CoOccurrence(std::vector<Category> categories);
    /// Both must be known. The same twice is the number with that disease.
    [[nodiscard]] std::size_t cellOf(Category a, Category b) const;
    [[nodiscard]] int count(Category a, Category b) const;

    int m_patients = 0;
    std::vector<Category> m_categories;
    /// By `Category::index()`; -1 for none.
    std::vector<int> m_places = std::vector<int>(Category::count, -1);
    /// A triangle.
    std::vector<int> m_cells;
};

/// The Pearson correlation between the CLDD embeddings of each two diseases that a model ranks.
class Likeness {
public:
    Likeness(std::vector<Category> diseases, Vectors embeddings);
    [[nodiscard]] static Likeness of(const Model& model);

    [[nodiscard]] const std::vector<Category>& diseases() const { return m_diseases; }
    /// Standardised, so that distance falls as correlation rises.
    [[nodiscard]] const Vectors& vectors() const { return m_vectors; }
    [[nodiscard]] std::optional<double> between(Category a, Category b) const;
    /// The most alike first.
    [[nodiscard]] std::vector<Category> nearest(Category disease, std::size_t count) const;

private:
    std::vector<Category> m_diseases;
    std::vector<int> m_places;
    Vectors m_vectors;
    Vectors m_correlations;
};

enum class Measure : std::uint8_t {
    ComorbidityRate,
    AGivenB,
    CorrelationDistance,
    CosineDistance,
    HammingDistance,
    EmbeddingCorrelation,
    Discrepancy,
};

inline constexpr std::array allMeasures{Measure::ComorbidityRate,     Measure::AGivenB,
                                        Measure::CorrelationDistance, Measure::CosineDistance,
                                        Measure::HammingDistance,     Measure::EmbeddingCorrelation,
                                        Measure::Discrepancy};

/// As on the command line.
[[nodiscard]] std::string_view nameOf(Measure measure);

struct DiseasePair {
    Category a;
    Category b;
    std::optional<PairCount> count;
    std::optional<double> embeddingCorrelation;

    /// Empty where it is not available, which is not zero.
    [[nodiscard]] std::optional<double> value(Measure measure) const;
};

[[nodiscard]] DiseasePair pairOf(Category a, Category b, const CoOccurrence& counts, const Likeness& likeness);

/// A heatmap of more could not be read.
inline constexpr std::size_t mostCompared = 40;
inline constexpr std::size_t usuallyCompared = 15;

/// Each ordered pair of two different diseases.
[[nodiscard]] std::vector<DiseasePair> pairsAmong(std::span<const Category> diseases, const CoOccurrence& counts,
                                                  const Likeness& likeness);
/// Each pair that has a discrepancy, once, the largest first.
[[nodiscard]] std::vector<DiseasePair> mostDiscrepant(std::span<const Category> diseases, const CoOccurrence& counts,
                                                      const Likeness& likeness, std::size_t most);

} // namespace prodrome::atlas
