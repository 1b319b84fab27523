#include "papers/experiment.h"

#include <cmath>

namespace prodrome::papers {
namespace {
constexpr std::string_view tooFewAdmissions = "too few admissions";
} // namespace

bool Experiment::excludes(bool holds, std::string_view reason) {
    const auto found = std::ranges::find(findings.exclusions, reason, &Count::what);
    Count& tally = found != findings.exclusions.end() ? *found : findings.exclusions.emplace_back(std::string(reason));
    tally.number += holds ? 1 : 0;
    return holds;
}

bool Experiment::excludesByAdmissions(const History& history, int most) {
    const auto admissions = std::ranges::count_if(history.visits, [](const HistoryVisit& visit) {
        return visit.setting == CareSetting::Inpatient || visit.setting == CareSetting::Unknown;
    });
    return excludes(admissions < settings.fewestAdmissions, tooFewAdmissions) ||
           (admissions > most && excludes(true, "more than " + std::to_string(most) + " admissions"));
}

std::string_view Experiment::adviceOnAdmissions() const {
    const auto found = std::ranges::find(findings.exclusions, tooFewAdmissions, &Count::what);
    return found != findings.exclusions.end() && found->number > 0 ? "A lower --min-admissions takes in more." : "";
}

void Experiment::requireEnough(const std::string& what, std::int64_t number, std::string_view advice) {
    count(what, number);
    if (number < smallestClass) {
        throw Stopped{{PaperError::TooFewPatients, "The cohort has " + std::to_string(number) + " " + what +
                                                       ", and the experiment needs at least " +
                                                       std::to_string(smallestClass) + "." +
                                                       (advice.empty() ? "" : " ") + std::string(advice)}};
    }
}

void Experiment::report(std::string_view stage, double shareDone, std::optional<double> loss) const {
    if (loss && !std::isfinite(*loss)) {
        throw Stopped{{PaperError::Diverged, "Training diverged. Try a lower learning rate."}};
    }
    if (settings.progress && !settings.progress(stage, shareDone, loss)) {
        throw Stopped{{PaperError::Cancelled, "The experiment was cancelled."}};
    }
}

History wholeHistoryOf(const Patient& patient, const Terminology& terminology) {
    return historyOf(patient, PartialDate::from(9999, 12, 31).value(), terminology);
}

} // namespace prodrome::papers
