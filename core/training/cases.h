// Builds training cases from records: an index date, what was known on it, and what happened afterwards.
#pragma once

#include "graph/encoding.h"
#include "record/progress.h"
#include "training/cohort_flow.h"
#include "training/trainer.h"

#include <random>

namespace prodrome {

inline constexpr int youngestAdult = 18;

/// The first four are the risk models' outcomes. The others are related and more frequent, and are learned
/// alongside so that the rare ones can borrow from them.
enum class Outcome : std::uint8_t {
    Stroke,
    DeathAfterStroke,
    Cardiovascular,
    Pulmonary,
    FirstStrokeCode,
    AcuteHeartCare,
    AcuteCare,
    DeathInHospital,
};
inline constexpr int outcomeCount = 8;

enum class Label : std::int8_t {
    /// The question does not apply, as when the disease is there already.
    NotAtRisk = -2,
    Unknown = -1,
    No = 0,
    Yes = 1,
};

struct Case {
    Encoding encoding;
    /// All the cases of one patient are in one fold.
    std::uint32_t person = 0;
    /// From the first cohort, on which the models are calibrated and measured.
    bool ofMainCohort = true;
    /// Made by `recallCaseOf`.
    bool isRecall = false;
    std::array<Label, outcomeCount> labels{Label::NotAtRisk, Label::NotAtRisk, Label::NotAtRisk, Label::NotAtRisk,
                                           Label::NotAtRisk, Label::NotAtRisk, Label::NotAtRisk, Label::NotAtRisk};

    /// The index year, where new diseases are known; else 0.
    int diseaseYear = 0;
    /// The year is coded in another ICD revision than the cohort's latest, so its new diseases are less exact.
    bool olderRevision = false;
    /// The next year's categories of which the patient had no share before.
    std::vector<Link> newDiseases;

    /// The distinct codes behind the links.
    std::vector<const Meaning*> codes;

    [[nodiscard]] Label label(Outcome outcome) const { return labels[static_cast<std::size_t>(outcome)]; }
    [[nodiscard]] bool isMeasured(Outcome outcome) const { return ofMainCohort && label(outcome) >= Label::No; }
    [[nodiscard]] int fold(int folds) const { return static_cast<int>((person * 2654435761U >> 8U) % folds); }
};

struct CaseOptions {
    /// Ends the follow-up of patients who have no `observedTo` of their own.
    PartialDate observedTo;
    /// After a cancellation, the cases so far are returned.
    Progress progress;
    /// If set, it is given the counts that all the models on these cases share.
    CohortFlow* flow = nullptr;
};

/// One case for each calendar year of a patient that has an entry and is followed by an observed year.
[[nodiscard]] std::vector<Case> followUpCases(std::span<const Cohort> cohorts, const Terminology& terminology,
                                              const CaseOptions& options = {});
/// One case for each adult hospital stay, from the chronic conditions coded in it, labelled with death in hospital.
[[nodiscard]] std::vector<Case> stayCases(std::span<const Cohort> cohorts, const Terminology& terminology,
                                          const CaseOptions& options = {});
/// One case for each adult's record at its end.
[[nodiscard]] std::vector<Case> recordCases(std::span<const Cohort> cohorts, const Terminology& terminology,
                                            const CaseOptions& options = {});

[[nodiscard]] constexpr Outcome outcomeOf(ModelId riskModel) {
    return static_cast<Outcome>(riskModel);
}
static_assert(outcomeOf(ModelId::Stroke) == Outcome::Stroke &&
              outcomeOf(ModelId::StrokeFatal) == Outcome::DeathAfterStroke &&
              outcomeOf(ModelId::Cardiovascular) == Outcome::Cardiovascular &&
              outcomeOf(ModelId::Pulmonary) == Outcome::Pulmonary);

/// Why that model cannot be measured on a case of its kind; empty if it can.
[[nodiscard]] std::optional<Exclusion> exclusionOf(const Case& one, ModelId model);
/// Adds one model's own steps to the flow that came with its cases.
[[nodiscard]] CohortFlow flowOf(ModelId model, CohortFlow shared, std::span<const Case> cases,
                                const Terminology& terminology);

/// A case of another kind from a followed one: some of its codes are hidden, and stand as its outcomes. Far more people
/// have a disease than get it in a year, so this teaches what goes with the rare ones. It has no care use or factors.
[[nodiscard]] Case recallCaseOf(const Case& followed, std::mt19937_64& random);

} // namespace prodrome
