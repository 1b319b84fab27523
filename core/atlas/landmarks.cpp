#include "atlas/patient_map.h"

#include <algorithm>
#include <map>

namespace prodrome::atlas {
namespace {

/// The map is looked at through square windows of three by three cells, one centred on each cell.
constexpr int cellsAcross = 30;
constexpr double leastShare = 0.7;
constexpr double leastLift = 1.5;
constexpr std::size_t mostLandmarks = 30;

struct Crowd {
    int patients = 0;
    Point sum;
};

std::vector<Crowd> crowdsOf(std::span<const Point> points) {
    std::vector<Crowd> windows(std::size_t{cellsAcross} * cellsAcross);
    for (const Point point : points) {
        const auto column = static_cast<int>(point.x * cellsAcross);
        const auto row = static_cast<int>(point.y * cellsAcross);
        for (int y = std::max(row - 1, 0); y <= std::min(row + 1, cellsAcross - 1); ++y) {
            for (int x = std::max(column - 1, 0); x <= std::min(column + 1, cellsAcross - 1); ++x) {
                Crowd& crowd = windows[y * cellsAcross + x];
                crowd = {crowd.patients + 1, {crowd.sum.x + point.x, crowd.sum.y + point.y}};
            }
        }
    }
    return windows;
}

} // namespace

std::vector<Landmark> landmarksOf(std::span<const MappedPatient> patients, const Terminology& terminology) {
    std::vector<Point> everyone;
    std::map<Category, std::vector<Point>> placesWith;
    for (const MappedPatient& patient : patients) {
        everyone.push_back(patient.at);
        for (const Category disease : patient.diseases) {
            placesWith[disease].push_back(patient.at);
        }
    }
    const std::vector<Crowd> all = crowdsOf(everyone);
    std::multimap<int, Landmark, std::greater<>> found;
    for (const auto& [disease, places] : placesWith) {
        const double wanted =
            std::max(leastShare, leastLift * static_cast<double>(places.size()) / static_cast<double>(patients.size()));
        const std::vector<Crowd> with = crowdsOf(places);
        Crowd best;
        for (std::size_t window = 0; window < all.size(); ++window) {
            if (with[window].patients > best.patients && with[window].patients >= wanted * all[window].patients) {
                best = with[window];
            }
        }
        if (const auto size = static_cast<float>(best.patients); best.patients >= smallestCount) {
            found.emplace(best.patients, Landmark{terminology.facts(disease), {best.sum.x / size, best.sum.y / size}});
        }
    }
    std::vector<Landmark> landmarks;
    for (auto entry = found.begin(); entry != found.end() && landmarks.size() < mostLandmarks; ++entry) {
        landmarks.push_back(entry->second);
    }
    return landmarks;
}

} // namespace prodrome::atlas
