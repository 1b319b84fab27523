// A local cohort's patients, laid out so that those with like diseases lie together.
#pragma once

#include "atlas/local_cohort.h"
#include "atlas/tsne.h"

namespace prodrome {
class Model;
}

namespace prodrome::atlas {

inline constexpr std::size_t usualSample = 5000;
/// The search for neighbours takes time in the square of this.
inline constexpr std::size_t largestSample = 20'000;

struct MappedPatient {
    /// In the cohort.
    std::size_t index = 0;
    Point at;
    int age = 0;
    Sex sex = Sex::Unknown;
    /// No symptom or status. In code order.
    std::vector<Category> diseases;
    /// The one with most of them, if there is only one such.
    std::optional<BodySystem> mainSystem;
};

/// Where on a map most patients have one disease.
struct Landmark {
    const CategoryFacts* facts = nullptr;
    Point at;
};

struct PatientMap {
    /// From left to right, so that the order tells nothing about who is who.
    std::vector<MappedPatient> patients;
    std::vector<Landmark> landmarks;
    std::size_t listed = 0;
    /// Read, and not fit for this map.
    std::size_t leftOut = 0;

    [[nodiscard]] bool isSample() const { return patients.size() + leftOut < listed; }
};

struct PatientMapOptions {
    /// A ranking model, for its CLDD embeddings. Null is the weighted patient network, which has only the patients
    /// with an Elixhauser disease.
    const Model* model = nullptr;
    std::size_t most = usualSample;
    std::uint32_t seed = defaultSeed;
};

/// Reads no more records than the sample needs. Empty if cancelled.
[[nodiscard]] std::optional<PatientMap> mapPatients(const LocalCohort& cohort, const Terminology& terminology,
                                                    const PatientMapOptions& options, const Progress& progress = {});

/// At most one for each disease, and each of at least `smallestCount`. The largest first.
[[nodiscard]] std::vector<Landmark> landmarksOf(std::span<const MappedPatient> patients,
                                                const Terminology& terminology);

} // namespace prodrome::atlas
