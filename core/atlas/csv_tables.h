// The atlas as CSV. A value that is not available is NA.
#pragma once

#include "atlas/disease_map.h"
#include "atlas/patient_map.h"

#include <map>

namespace prodrome::atlas {

/// What a disease is to one patient.
enum class Standing : std::uint8_t { Diagnosed, Suggested };
using Standings = std::map<Category, Standing>;

/// With `standings`, it gains that column and the patient's identifier.
[[nodiscard]] std::string csvOf(std::span<const MappedDisease> map, const Patient* patient = nullptr,
                                const Standings& standings = {});
/// `identities` is by cohort index. If it is empty the table names nobody, and gives every age above 90 as 90.
[[nodiscard]] std::string csvOf(const PatientMap& map, std::span<const std::shared_ptr<const Patient>> identities = {});
/// One row a pair, with its counts and every measure.
[[nodiscard]] std::string csvOf(std::span<const DiseasePair> pairs, const Terminology& terminology);

} // namespace prodrome::atlas
