// Several models' results on the same patients, and what they come to.
#pragma once

#include "training/metrics.h"

#include <algorithm>

namespace prodrome {

enum class Contender : std::uint8_t { New, Local, Bundled, AgeAndSex };

struct Performance {
    Contender contender = Contender::Bundled;
    /// Of a stored model.
    std::string version;
    /// As in a model's facts. Age and sex alone have no banded AUC.
    std::vector<Figure> figures;
    /// Where there are probabilities: the sensitivity at evenly spaced false-positive rates from 0 to 1. For
    /// `next-year`, both curves pool the diseases.
    std::vector<double> roc;
    std::vector<CalibrationPoint> calibration;
    /// For a ranking: the recall among the first 1, 2, 3... diseases.
    std::vector<double> recall;

    /// Null if the group has too few events.
    [[nodiscard]] const Figure* find(std::string_view measure, std::string_view group = "All") const {
        const auto found = std::ranges::find_if(
            figures, [&](const Figure& figure) { return figure.measure == measure && figure.group == group; });
        return found == figures.end() ? nullptr : &*found;
    }
};

/// On the first model of a comparison.
struct Verdict {
    enum class Level : std::uint8_t { Right, TooHigh, TooLow, Unclear };
    /// `Mixed` has the closer probabilities, but orders patients or diseases worse.
    enum class Change : std::uint8_t { Better, Unclear, Worse, Mixed };

    /// Both are false where the difference may be chance.
    bool beatsAgeAndSex = false;
    bool losesToAgeAndSex = false;
    /// Of its probabilities, if it has any.
    std::optional<Level> level;
    /// Against the second model, if there is one.
    std::optional<Change> change;
};

struct Comparison {
    /// In the order of `Contender`.
    std::vector<Performance> performances;
    int cases = 0;
    /// For a ranking, the diseases to find.
    int events = 0;
    Verdict verdict;
};

} // namespace prodrome
