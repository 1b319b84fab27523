// One patient on the way through screening: their history and what each model reads of it.
#pragma once

#include "models/log_odds.h"
#include "models/model.h"
#include "screening/assessment.h"

#include <cmath>

namespace prodrome {

using Models = std::map<ModelId, std::shared_ptr<const Model>>;

/// Which of a patient's current entries a model reads. Models that read the same share one encoding.
enum class Reading : std::uint8_t { Everything, ConditionsBeforeStroke };

[[nodiscard]] constexpr Reading readingOf(ModelId model) {
    return model == ModelId::StrokeFatal ? Reading::ConditionsBeforeStroke : Reading::Everything;
}

struct Subject {
    const Terminology& terminology;
    Assessment assessment;
    History history;
    std::vector<HistoryEntry> current;

    [[nodiscard]] const Patient& patient() const { return *assessment.patient; }

    [[nodiscard]] std::vector<HistoryEntry> read(Reading reading, std::vector<HistoryEntry> entries) const {
        return reading == Reading::Everything ? std::move(entries) : conditionsBeforeStroke(entries, terminology);
    }
    /// The age and sex must be known.
    [[nodiscard]] Encoding encodingFor(Reading reading, std::vector<HistoryEntry> entries) const {
        return encode(read(reading, std::move(entries)), history.asOf, assessment.age.value(), patient().sex);
    }
};

/// The record on the `wanted` date; without one, at its own end, or `today` if it has no date.
[[nodiscard]] Subject subjectOf(const std::shared_ptr<const Patient>& patient, std::optional<PartialDate> wanted,
                                PartialDate today, const Terminology& terminology);

/// A model's output on the scale that results are compared on: a probability, or for `coexisting` a share.
[[nodiscard]] inline double chanceFrom(ModelId model, double score) {
    return model == ModelId::Coexisting ? std::exp(score) : probabilityFrom(score);
}

} // namespace prodrome
