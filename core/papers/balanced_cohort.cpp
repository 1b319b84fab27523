#include "papers/balanced_cohort.h"

#include "terminology/code_groups.h"

#include <bit>

namespace prodrome::papers {
namespace {

constexpr int mostAdmissions = 50;
/// Elixhauser's heart failure, arrhythmia, and valve, pulmonary circulation and peripheral vascular disease.
constexpr std::uint32_t cardiovascularGroups = 0b11111;
constexpr std::uint32_t pulmonaryGroup = 1U << 9U;

struct NetworkMember {
    std::vector<float> features;
    std::uint32_t comorbidities = 0;
};

} // namespace

std::vector<float> BalancedCohort::adjacency(bool weighted) const {
    std::vector<float> matrix;
    matrix.reserve(comorbidities.size() * comorbidities.size());
    for (const std::uint32_t& one : comorbidities) {
        for (const std::uint32_t& other : comorbidities) {
            const int shared = &one == &other ? 0 : std::popcount(one & other);
            matrix.push_back(static_cast<float>(weighted ? shared : std::min(shared, 1)));
        }
    }
    return matrix;
}

BalancedCohort balancedCohortOf(const Cohort& patients, Experiment& experiment) {
    // The paper's list. Z87.891 and O99.33 are the readings of its ICD-9 codes V15.82 and 649.0.
    static const CodeList smoking("F17 T652 P042 Z720 Z8643 Z587 Z87891 O9933");
    const Settings& settings = experiment.settings;
    const std::uint32_t outcome = settings.paper == Paper::Cardiovascular ? cardiovascularGroups : pulmonaryGroup;

    std::vector<NetworkMember> diseased;
    std::vector<NetworkMember> others;
    for (const Patient& patient : patients) {
        const History history = wholeHistoryOf(patient, experiment.terminology);
        const std::optional<int> age = patient.ageOn(patient.lastEntryDate());
        if (experiment.excludesByAdmissions(history, mostAdmissions) ||
            experiment.excludes(!age || patient.sex == Sex::Unknown, "age or sex not known")) {
            continue;
        }
        bool hasDisease = false;
        bool smokes = false;
        std::uint32_t comorbidities = 0;
        for (const HistoryEntry& entry : history.entries) {
            // All of such an entry is kept out: I11.0 is heart failure and also complicated hypertension.
            const bool isOutcome = (entry.meaning->elixhauser & outcome) != 0;
            comorbidities |= isOutcome && !settings.ownCodes ? 0 : entry.meaning->elixhauser;
            hasDisease |= isOutcome;
            smokes |= smoking.contains(*entry.meaning);
        }
        if (!experiment.excludes(comorbidities == 0, "no comorbidity to be joined by")) {
            const std::vector<float> features{static_cast<float>(*age), patient.sex == Sex::Male ? 1.0F : 0.0F,
                                              smokes ? 1.0F : 0.0F};
            (hasDisease ? diseased : others).push_back({features, comorbidities});
        }
    }
    const std::string_view advice = experiment.adviceOnAdmissions();
    experiment.requireEnough("eligible patients with the disease", std::ssize(diseased), advice);
    experiment.requireEnough("eligible patients without the disease", std::ssize(others), advice);

    const std::ptrdiff_t each = std::min<std::ptrdiff_t>(std::ssize(diseased), settings.mostPatients / 2);
    BalancedCohort cohort;
    for (auto* members : {&others, &diseased}) {
        experiment.sampleDown(*members, std::min(each, std::ssize(others)), "not drawn for the balanced sample");
        for (const NetworkMember& member : *members) {
            cohort.samples.push_back({static_cast<int>(cohort.samples.size()), members == &diseased});
            cohort.features.push_back(member.features);
            cohort.comorbidities.push_back(member.comorbidities);
        }
    }
    scaleColumns(cohort.features);
    experiment.count("patients in the network", std::ssize(cohort.samples));
    experiment.count("edges", std::ranges::count(cohort.adjacency(false), 1.0F) / 2);
    return cohort;
}

void scaleColumns(Design& design) {
    for (std::size_t column = 0; column < design.front().size(); ++column) {
        const auto [least, most] = std::ranges::minmax(design, {}, [&](const auto& row) { return row[column]; });
        const float range = most[column] - least[column];
        for (std::vector<float>& row : design) {
            row[column] = range > 0 ? (row[column] - least[column]) / range : 0;
        }
    }
}

} // namespace prodrome::papers
