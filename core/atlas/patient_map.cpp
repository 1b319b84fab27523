#include "atlas/patient_map.h"

#include "models/model.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <random>

namespace prodrome::atlas {
namespace {

/// Not std::shuffle, whose result differs between standard libraries.
std::vector<std::size_t> shuffledIndices(std::size_t count, std::uint32_t seed) {
    std::vector<std::size_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    std::mt19937_64 random(seed);
    for (std::size_t left = count; left > 1; --left) {
        std::swap(indices[left - 1], indices[random() % left]);
    }
    return indices;
}

std::uint32_t comorbiditiesOf(const CohortMember& member) {
    std::uint32_t groups = 0;
    for (const HistoryEntry& entry : member.current) {
        groups |= entry.meaning->elixhauser;
    }
    return groups;
}

MappedPatient describe(const CohortMember& member, const Terminology& terminology) {
    MappedPatient patient{.index = member.index, .age = member.age, .sex = member.sex};
    std::map<BodySystem, int> inSystem;
    int most = 0;
    for (const Category category : member.categories) {
        if (const CategoryFacts& facts = *terminology.facts(category); facts.disease) {
            patient.diseases.push_back(category);
            if (const int count = ++inSystem[facts.bodySystem]; count >= most) {
                patient.mainSystem =
                    count > std::exchange(most, count) ? std::optional(facts.bodySystem) : std::nullopt;
            }
        }
    }
    return patient;
}

void appendEmbeddings(Vectors& vectors, const Model& model, std::span<const CohortMember> members) {
    std::vector<Encoding> encodings;
    std::vector<const Encoding*> batch;
    encodings.reserve(members.size());
    for (const CohortMember& member : members) {
        batch.push_back(&encodings.emplace_back(encode(member.current, member.asOf, member.age, member.sex)));
    }
    const Embeddings embeddings = model.embed(batch);
    vectors.width = embeddings.width;
    vectors.values.insert(vectors.values.end(), embeddings.values.begin(), embeddings.values.end());
}

} // namespace

std::optional<PatientMap> mapPatients(const LocalCohort& cohort, const Terminology& terminology,
                                      const PatientMapOptions& options, const Progress& progress) {
    constexpr double readingShare = 0.25;
    const std::vector<std::size_t> order = shuffledIndices(cohort.size, options.seed);
    PatientMap map{.listed = cohort.size};
    Vectors vectors;
    std::vector<std::uint32_t> comorbidities;
    for (std::span unread(order); !unread.empty() && map.patients.size() < options.most;) {
        const double done = std::max(static_cast<double>(map.patients.size()) / static_cast<double>(options.most),
                                     1 - static_cast<double>(unread.size()) / static_cast<double>(order.size()));
        if (!carryOn(progress, done * readingShare)) {
            return std::nullopt;
        }
        const std::size_t count = std::min({membersAtOnce, unread.size(), options.most - map.patients.size()});
        std::vector<CohortMember> members = readMembers(cohort, unread.first(count), terminology);
        unread = unread.subspan(count);
        std::erase_if(members, [&](const CohortMember& member) {
            return options.model != nullptr ? member.age < options.model->facts()->youngest
                                            : comorbiditiesOf(member) == 0;
        });
        map.leftOut += count - members.size();
        for (const CohortMember& member : members) {
            map.patients.push_back(describe(member, terminology));
            comorbidities.push_back(comorbiditiesOf(member));
        }
        if (options.model != nullptr && !members.empty()) {
            appendEmbeddings(vectors, *options.model, members);
        }
    }
    const auto points =
        tsne(options.model != nullptr ? standardised(std::move(vectors)) : networkVectors(comorbidities), options.seed,
             stageOf(progress, readingShare, 1));
    if (!points) {
        return std::nullopt;
    }
    for (std::size_t row = 0; row < map.patients.size(); ++row) {
        map.patients[row].at = (*points)[row];
    }
    std::ranges::sort(map.patients, {}, [](const MappedPatient& patient) { return patient.at.x; });
    map.landmarks = landmarksOf(map.patients, terminology);
    return map;
}

} // namespace prodrome::atlas
