#include "papers/evaluation.h"
#include "papers/experiment.h"
#include "terminology/code_groups.h"

#include <set>

namespace prodrome::papers {
namespace {

struct JudgedDisease {
    std::string name;
    CodeList codes;
};

constexpr int judgedCount = 16;

/// The paper's sixteen diseases. The lists are model-written, and no code is in two, so that none gives another away.
const std::array<JudgedDisease, judgedCount>& judgedDiseases() {
    static const std::array<JudgedDisease, judgedCount> diseases{{
        {"Asthma", CodeList("J45 J46")},
        {"Coronary artery disease", CodeList("I20-I25")},
        {"Heart failure", CodeList("I50")},
        {"Depression", CodeList("F32 F33 F341")},
        {"Diabetes", CodeList("E08-E14")},
        {"Gallstones", CodeList("K80")},
        {"Reflux disease", CodeList("K21")},
        {"Gout", CodeList("M10 M1A")},
        {"Hypercholesterolaemia", CodeList("E780")},
        {"Hypertension", CodeList("I10-I15")},
        {"Hypertriglyceridaemia", CodeList("E781")},
        {"Osteoarthritis", CodeList("M15-M19")},
        {"Obesity", CodeList("E66 -E663")},
        {"Obstructive sleep apnoea", CodeList("G4733")},
        {"Peripheral vascular disease", CodeList("I702 I739")},
        {"Venous insufficiency", CodeList("I872")},
    }};
    return diseases;
}

struct JudgedRecord {
    const Patient* patient = nullptr;
    int age = 0;
    std::bitset<judgedCount> answers;
    /// Of the entries that are none of the sixteen. They stand in for the paper's text.
    std::set<Category> others;
};

std::vector<JudgedRecord> judgedRecordsOf(const Cohort& patients, Experiment& experiment) {
    std::vector<JudgedRecord> records;
    for (const Patient& patient : patients) {
        const std::optional<int> age = patient.ageOn(patient.lastEntryDate());
        if (!experiment.excludes(!age || patient.sex == Sex::Unknown, "age or sex not known") &&
            !experiment.excludes(wholeHistoryOf(patient, experiment.terminology).entries.empty(), "no usable entry")) {
            records.push_back({&patient, *age});
        }
    }
    experiment.sampleDown(records, experiment.settings.mostPatients, "not drawn for the sample");
    experiment.requireEnough("patients", std::ssize(records));
    for (JudgedRecord& record : records) {
        const History history = wholeHistoryOf(*record.patient, experiment.terminology);
        for (const HistoryEntry& entry : history.entries) {
            const auto& diseases = judgedDiseases();
            const auto found = std::ranges::find_if(
                diseases, [&](const JudgedDisease& disease) { return disease.codes.contains(*entry.meaning); });
            if (found != diseases.end()) {
                record.answers.set(found - diseases.begin());
            } else {
                record.others.insert(entry.meaning->category());
            }
        }
    }
    return records;
}

Design independentDesignOf(std::span<const JudgedRecord> records, Experiment& experiment) {
    std::map<Category, int> patientsWith;
    for (const JudgedRecord& record : records) {
        for (const Category category : record.others) {
            ++patientsWith[category];
        }
    }
    const std::map<Category, int> read = ranksOfMostFrequent(patientsWith, experiment.settings.codes);
    experiment.count("other categories read", std::ssize(read));
    Design design;
    for (const JudgedRecord& record : records) {
        const float age = static_cast<float>(record.age - 50) / 20;
        std::vector<float> row{age, age * age, record.patient->sex == Sex::Male ? 1.0F : 0.0F};
        for (const auto& [category, rank] : read) {
            row.push_back(record.others.contains(category) ? 1 : 0);
        }
        design.push_back(std::move(row));
    }
    return design;
}

Design withOtherAnswers(Design design, std::span<const JudgedRecord> records, int own) {
    for (std::size_t row = 0; row < design.size(); ++row) {
        for (int disease = 0; disease < judgedCount; ++disease) {
            if (disease != own) {
                design[row].push_back(records[row].answers[disease] ? 1 : 0);
            }
        }
    }
    return design;
}

std::vector<Measure> compareClassifiers(const Design& independent, const Design& coupled,
                                        std::span<const Sample> samples, Experiment& experiment) {
    std::vector<Classification> alone;
    std::vector<Classification> together;
    std::vector<Classification> gains;
    for (const Split& split : foldsOf(samples, experiment.settings.folds, experiment.random)) {
        alone.push_back(classificationOf(logisticPredictions(independent, samples, split)));
        together.push_back(classificationOf(logisticPredictions(coupled, samples, split)));
        gains.push_back({.accuracy = together.back().accuracy - alone.back().accuracy,
                         .auc = together.back().auc - alone.back().auc});
    }
    const auto cases = static_cast<double>(std::ranges::count(samples, true, &Sample::happened));
    return {{"prevalence", cases / static_cast<double>(samples.size())},
            overFolds("accuracy_independent", alone, &Classification::accuracy),
            overFolds("accuracy_coupled", together, &Classification::accuracy),
            overFolds("auc_independent", alone, &Classification::auc),
            overFolds("auc_coupled", together, &Classification::auc),
            overFolds("auc_gain", gains, &Classification::auc)};
}

} // namespace

void rerunCoupledClassifiers(Cohort patients, Experiment& experiment) {
    const std::vector<JudgedRecord> records = judgedRecordsOf(patients, experiment);
    const Design independent = independentDesignOf(records, experiment);
    patients = Cohort();

    Findings& findings = experiment.findings;
    std::string passedOver;
    for (int disease = 0; disease < judgedCount; ++disease) {
        const std::string& name = judgedDiseases()[disease].name;
        std::vector<Sample> samples;
        for (const JudgedRecord& record : records) {
            samples.push_back({static_cast<int>(samples.size()), record.answers[disease]});
        }
        const auto cases = std::ranges::count(samples, true, &Sample::happened);
        if (std::min(cases, std::ssize(samples) - cases) < smallestClass) {
            passedOver += (passedOver.empty() ? "" : ", ") + name;
        } else {
            const Design coupled = withOtherAnswers(independent, records, disease);
            findings.results.push_back(
                {{{"disease", name}}, compareClassifiers(independent, coupled, samples, experiment)});
        }
        experiment.report("Classifiers", (disease + 1.0) / judgedCount);
    }
    const std::string enough = std::to_string(smallestClass) + " patients with it and as many without";
    if (findings.results.empty()) {
        throw Stopped{{PaperError::TooFewPatients, "None of the sixteen diseases has " + enough + "."}};
    }
    findings.notes = {"Means over the folds, with the standard deviation in brackets.",
                      "The classifiers read the record's other codes, where the paper's read its text."};
    if (!passedOver.empty()) {
        findings.notes.push_back("A disease needs " + enough + ". Passed over: " + passedOver + ".");
    }
}

} // namespace prodrome::papers
