// What every stage of one training run shares: its cases, their features and the options.
#pragma once

#include "models/features.h"
#include "training/cases.h"
#include "training/refusal.h"

namespace prodrome {

/// Thrown inside training, as a `Refusal` is, and turned into a result at its boundary.
struct TrainingCancelled {};

using CaseList = std::vector<const Case*>;

struct Study {
    std::vector<Case> cases;
    Features features;
    const Terminology& terminology;
    const TrainingOptions& options;

    [[nodiscard]] int folds() const { return options.quick ? 2 : 4; }
    /// The number of the fit that leaves no fold out.
    [[nodiscard]] int finalFit() const { return folds(); }

    template <typename Wanted>
    [[nodiscard]] CaseList where(const Wanted& wanted) const {
        CaseList list;
        for (const Case& one : cases) {
            if (wanted(one)) {
                list.push_back(&one);
            }
        }
        return list;
    }
    [[nodiscard]] std::size_t indexOf(const Case* one) const { return static_cast<std::size_t>(one - cases.data()); }

    /// Throws if the user cancels.
    void report(std::string_view stage, double shareDone, std::optional<double> loss = {}) const {
        if (options.progress && !options.progress(stage, shareDone, loss)) {
            throw TrainingCancelled{};
        }
    }
    /// For the gaps between stages. Throws if the user has cancelled.
    void checkpoint() const { report({}, 0); }
    /// Those on which that model is measured, each person's together.
    [[nodiscard]] CaseList measured(ModelId model) const {
        return where([model](const Case& one) { return one.ofMainCohort && !exclusionOf(one, model); });
    }
    [[nodiscard]] std::string fitName(std::string_view what, int fit) const {
        return std::string(what) + (fit == finalFit() ? ", all cases" : ", fold " + std::to_string(fit + 1));
    }
};

[[nodiscard]] inline std::vector<const Encoding*> encodingsOf(std::span<const Case* const> cases) {
    std::vector<const Encoding*> encodings(cases.size());
    std::ranges::transform(cases, encodings.begin(), [](const Case* one) { return &one->encoding; });
    return encodings;
}

/// Calls `visit` with a few cases at a time, without gradients.
template <typename Visit>
void forEachChunk(std::span<const Case* const> cases, const Visit& visit) {
    constexpr std::size_t chunkSize = 512;
    const c10::NoGradGuard noGradient;
    for (std::size_t first = 0; first < cases.size(); first += chunkSize) {
        visit(cases.subspan(first, std::min(chunkSize, cases.size() - first)));
    }
}

/// The rows that `compute` gives for the cases' encodings, joined on the CPU.
template <typename Compute>
[[nodiscard]] at::Tensor inChunks(std::span<const Case* const> cases, const Compute& compute) {
    std::vector<at::Tensor> chunks;
    forEachChunk(cases,
                 [&](std::span<const Case* const> chunk) { chunks.push_back(compute(encodingsOf(chunk)).cpu()); });
    return at::cat(chunks);
}

/// The same, and it can be cancelled.
template <typename Compute>
[[nodiscard]] at::Tensor inChunks(const Study& study, std::span<const Case* const> cases, const Compute& compute) {
    return inChunks(cases, [&](Batch batch) {
        study.checkpoint();
        return compute(batch);
    });
}

/// The places in `cases` of those that `wanted` picks.
template <typename Wanted>
[[nodiscard]] std::vector<std::int64_t> placesOf(std::span<const Case* const> cases, const Wanted& wanted) {
    std::vector<std::int64_t> places;
    for (std::int64_t place = 0; place < std::ssize(cases); ++place) {
        if (wanted(*cases[place])) {
            places.push_back(place);
        }
    }
    return places;
}

template <typename Value>
[[nodiscard]] std::vector<Value> picked(const std::vector<Value>& all, std::span<const std::int64_t> places) {
    std::vector<Value> some(places.size());
    std::ranges::transform(places, some.begin(), [&](std::int64_t place) { return all[place]; });
    return some;
}

[[nodiscard]] inline at::Tensor picked(const at::Tensor& rows, const std::vector<std::int64_t>& places) {
    return rows.index_select(0, tensorOf(places, rows.device()));
}

inline void requireAtLeast(int needed, std::ptrdiff_t found, Refusal::Cause otherwise) {
    if (found < needed) {
        throw Refusal{otherwise, static_cast<int>(found), needed};
    }
}

} // namespace prodrome
