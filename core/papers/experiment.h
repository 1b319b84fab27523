// What the stages of one experiment share, and how they count, report and stop.
#pragma once

#include "graph/history.h"
#include "papers/papers.h"

#include <algorithm>
#include <map>
#include <random>

namespace prodrome::papers {

/// Thrown inside an experiment, and turned into a result by `rerun`.
struct Stopped {
    Error<PaperError> error;
};

/// The fewest patients of each class on whom anything is fitted. It is also the most folds.
inline constexpr int smallestClass = 20;

struct Experiment {
    const Settings& settings;
    const Terminology& terminology;
    std::mt19937_64 random{settings.seed};
    Findings findings;

    /// Returns `holds`, and counts a patient under that reason if so.
    bool excludes(bool holds, std::string_view reason);
    /// For a patient with too few hospital stays. A visit of no stated setting counts as one.
    bool excludesByAdmissions(const History& history, int most = std::numeric_limits<int>::max());
    /// For a cohort that turns out too small: how to take in those that this left out, if it left out any.
    [[nodiscard]] std::string_view adviceOnAdmissions() const;
    void count(std::string what, std::int64_t number) { findings.cohort.push_back({std::move(what), number}); }
    /// Counts them, and throws if they are fewer than `smallestClass`.
    void requireEnough(const std::string& what, std::int64_t number, std::string_view advice = {});
    /// Throws if the user cancels or the loss is no number.
    void report(std::string_view stage, double shareDone, std::optional<double> loss = {}) const;

    /// Keeps `most` of them at random, and counts the others as left out.
    template <typename Member>
    void sampleDown(std::vector<Member>& members, std::ptrdiff_t most, std::string_view reason) {
        std::ranges::shuffle(members, random);
        while (excludes(std::ssize(members) > most, reason)) {
            members.pop_back();
        }
    }
};

/// Every entry of the record, whatever its date.
[[nodiscard]] History wholeHistoryOf(const Patient& patient, const Terminology& terminology);

/// Numbers the `most` most frequent keys from 0, the most frequent first and ties in the keys' order.
template <typename Key>
[[nodiscard]] std::map<Key, int> ranksOfMostFrequent(const std::map<Key, int>& counts, int most) {
    std::vector<std::pair<Key, int>> order(counts.begin(), counts.end());
    std::ranges::stable_sort(order, std::greater{}, &std::pair<Key, int>::second);
    std::map<Key, int> ranks;
    for (int rank = 0; rank < most && rank < std::ssize(order); ++rank) {
        ranks[order[rank].first] = rank;
    }
    return ranks;
}

void rerunCldd(Cohort patients, Experiment& experiment);
void rerunStrokeGcnn(Cohort patients, Experiment& experiment);
void rerunPatientNetwork(Cohort patients, Experiment& experiment);
void rerunCoupledClassifiers(Cohort patients, Experiment& experiment);

} // namespace prodrome::papers
