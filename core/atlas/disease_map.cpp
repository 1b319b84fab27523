#include "atlas/disease_map.h"

#include <algorithm>

namespace prodrome::atlas {

std::optional<std::vector<MappedDisease>> mapDiseases(const Likeness& likeness, const CoOccurrence& counts,
                                                      const Terminology& terminology, std::uint32_t seed,
                                                      const Progress& progress) {
    const auto points = tsne(likeness.vectors(), seed, progress);
    if (!points) {
        return std::nullopt;
    }
    const std::vector<Category> counted = counts.commonest(Category::count, terminology);
    std::vector<MappedDisease> map;
    for (const Category disease : likeness.diseases()) {
        MappedDisease mapped{terminology.facts(disease), (*points)[map.size()], counts.patientsWith(disease)};
        if (mapped.patients) {
            mapped.comorbidities = static_cast<int>(std::ranges::count_if(
                counted, [&](Category other) { return counts.pair(disease, other).has_value(); }));
        }
        map.push_back(mapped);
    }
    std::ranges::sort(map, {}, [](const MappedDisease& mapped) { return mapped.facts->category; });
    return map;
}

} // namespace prodrome::atlas
