#include "atlas/associations.h"

#include "models/model.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace prodrome::atlas {

CoOccurrence::CoOccurrence(std::vector<Category> categories)
    : m_categories(std::move(categories)),
      m_places(columnsOf(m_categories)),
      m_cells(m_categories.size() * (m_categories.size() + 1) / 2) {}

CoOccurrence CoOccurrence::inTraining(const Model* model) {
    if (model == nullptr || model->facts()->model != ModelId::Coexisting) {
        return {};
    }
    CoOccurrence counts(model->vocabulary().categories());
    counts.m_patients = model->patients();
    for (const Category own : counts.m_categories) {
        for (std::size_t column = 0; column < model->ranked().size(); ++column) {
            const Category other = model->ranked()[column];
            if (const auto found = model->association(own, column); found && counts.m_places[other.index()] >= 0) {
                counts.m_cells[counts.cellOf(own, other)] =
                    static_cast<int>(std::lround(found->share * found->patients));
            }
        }
        counts.m_cells[counts.cellOf(own, own)] = model->patientsWith(own);
    }
    return counts;
}

std::optional<CoOccurrence> CoOccurrence::in(const LocalCohort& cohort, const Terminology& terminology,
                                             const Progress& progress) {
    std::vector<Category> all;
    for (const CategoryFacts& facts : terminology.categories()) {
        all.push_back(facts.category);
    }
    CoOccurrence counts(std::move(all));
    for (std::size_t first = 0; first < cohort.size; first += membersAtOnce) {
        if (!carryOn(progress, static_cast<double>(first) / static_cast<double>(cohort.size))) {
            return std::nullopt;
        }
        std::vector<std::size_t> indices(std::min(membersAtOnce, cohort.size - first));
        std::iota(indices.begin(), indices.end(), first);
        for (const CohortMember& member : readMembers(cohort, indices, terminology)) {
            ++counts.m_patients;
            for (auto a = member.categories.begin(); a != member.categories.end(); ++a) {
                std::for_each(a, member.categories.end(), [&](Category b) { ++counts.m_cells[counts.cellOf(*a, b)]; });
            }
        }
    }
    return counts;
}

std::size_t CoOccurrence::cellOf(Category a, Category b) const {
    const auto [low, high] = std::minmax(m_places[a.index()], m_places[b.index()]);
    return static_cast<std::size_t>(high) * (high + 1) / 2 + low;
}

int CoOccurrence::count(Category a, Category b) const {
    return m_places[a.index()] < 0 || m_places[b.index()] < 0 ? 0 : m_cells[cellOf(a, b)];
}

std::optional<int> CoOccurrence::patientsWith(Category disease) const {
    const int with = count(disease, disease);
    return with >= smallestCount ? std::optional(with) : std::nullopt;
}

std::optional<PairCount> CoOccurrence::pair(Category a, Category b) const {
    const int withA = count(a, a);
    const int withB = count(b, b);
    const int both = count(a, b);
    if (std::min({both, withA - both, withB - both, m_patients - withA - withB + both}) < smallestCount) {
        return std::nullopt;
    }
    return PairCount{m_patients, withA, withB, both};
}

std::vector<Category> CoOccurrence::commonest(std::size_t count, const Terminology& terminology) const {
    std::vector<Category> diseases = m_categories;
    std::erase_if(diseases, [&](Category category) {
        const CategoryFacts* facts = terminology.facts(category);
        return facts == nullptr || !facts->disease || !patientsWith(category);
    });
    std::ranges::stable_sort(diseases, std::greater(), [this](Category disease) { return patientsWith(disease); });
    diseases.resize(std::min(count, diseases.size()));
    return diseases;
}

Likeness::Likeness(std::vector<Category> diseases, Vectors embeddings)
    : m_diseases(std::move(diseases)),
      m_places(columnsOf(m_diseases)),
      m_vectors(standardised(std::move(embeddings))),
      m_correlations(innerProducts(m_vectors)) {}

Likeness Likeness::of(const Model& model) {
    Embeddings embeddings = model.diseaseEmbeddings();
    return {{model.ranked().begin(), model.ranked().end()}, {embeddings.width, std::move(embeddings.values)}};
}

std::optional<double> Likeness::between(Category a, Category b) const {
    const int row = m_places[a.index()];
    const int column = m_places[b.index()];
    return row < 0 || column < 0 ? std::nullopt : std::optional<double>(m_correlations.row(row)[column]);
}

std::vector<Category> Likeness::nearest(Category disease, std::size_t count) const {
    std::vector<Category> others = m_diseases;
    std::erase_if(others, [&](Category other) { return other == disease || !between(disease, other); });
    std::ranges::stable_sort(others, std::greater(), [&](Category other) { return between(disease, other); });
    others.resize(std::min(count, others.size()));
    return others;
}

std::string_view nameOf(Measure measure) {
    constexpr std::array names{"comorbidity-rate", "a-given-b",        "correlation-distance",
                               "cosine-distance",  "hamming-distance", "embedding-correlation",
                               "discrepancy"};
    return names.at(static_cast<std::size_t>(measure));
}

std::optional<double> DiseasePair::value(Measure measure) const {
    if (measure == Measure::EmbeddingCorrelation) {
        return embeddingCorrelation;
    }
    if (!count) {
        return std::nullopt;
    }
    const double all = count->patients;
    const double withA = count->withA;
    const double withB = count->withB;
    const double both = count->withBoth;
    const double rate = both / (withA + withB - both);
    switch (measure) {
    case Measure::ComorbidityRate:
        return rate;
    case Measure::AGivenB:
        return both / withB;
    case Measure::CorrelationDistance:
        return 1 - (all * both - withA * withB) / std::sqrt(withA * (all - withA) * withB * (all - withB));
    case Measure::CosineDistance:
        return 1 - both / std::sqrt(withA * withB);
    case Measure::HammingDistance:
        return (withA + withB - 2 * both) / all;
    default:
        return embeddingCorrelation ? std::optional(std::abs(rate - *embeddingCorrelation)) : std::nullopt;
    }
}

DiseasePair pairOf(Category a, Category b, const CoOccurrence& counts, const Likeness& likeness) {
    return {a, b, counts.pair(a, b), likeness.between(a, b)};
}

std::vector<DiseasePair> pairsAmong(std::span<const Category> diseases, const CoOccurrence& counts,
                                    const Likeness& likeness) {
    std::vector<DiseasePair> pairs;
    for (const Category a : diseases) {
        for (const Category b : diseases) {
            if (a != b) {
                pairs.push_back(pairOf(a, b, counts, likeness));
            }
        }
    }
    return pairs;
}

std::vector<DiseasePair> mostDiscrepant(std::span<const Category> diseases, const CoOccurrence& counts,
                                        const Likeness& likeness, std::size_t most) {
    std::vector<DiseasePair> pairs;
    for (const Category a : diseases) {
        for (const Category b : diseases) {
            if (a < b && counts.pair(a, b) && likeness.between(a, b)) {
                pairs.push_back(pairOf(a, b, counts, likeness));
            }
        }
    }
    const auto end = pairs.begin() + static_cast<std::ptrdiff_t>(std::min(most, pairs.size()));
    std::ranges::partial_sort(pairs, end, std::greater(),
                              [](const DiseasePair& pair) { return pair.value(Measure::Discrepancy); });
    pairs.erase(end, pairs.end());
    return pairs;
}

} // namespace prodrome::atlas
