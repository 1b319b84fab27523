#include "training/model_texts.h"

namespace prodrome {
namespace {

constexpr const char* riskInputs =
    "Age, sex, the diagnoses of the last twelve months with their visits and care settings, and chronic diseases and "
    "past strokes from any time. No race, measurement, test result or treatment.";
constexpr const char* riskMethod =
    "An additive base of age, sex, care use and established risk factors, which can only raise the risk, with a "
    "bounded residual from the other diagnoses. It learns from CLDD networks that were trained on this "
    "outcome and many related ones. The residual's graph network is ";
constexpr const char* riskCalibration =
    "Intercept and slope were refitted on out-of-fold predictions; the figures are from before that refit. The 95% "
    "interval shows how uncertain the fitted effects are. It does not cover differences between this cohort and yours.";
constexpr const char* codingCaution = "It knows only what was coded. A disease that was not recorded counts as absent.";
constexpr const char* associationCaution =
    "Drivers are associations in the cohort, not causes. Treating one need not change the risk by that much.";

void describeRisk(ModelFacts& facts) {
    facts.inputs = riskInputs;
    facts.method = riskMethod;
    facts.calibration = riskCalibration;
    facts.purpose = "To help a clinician choose whom to assess further. It gives no diagnosis, order or treatment.";
    facts.cautions = {codingCaution, associationCaution};
    switch (facts.model) {
    case ModelId::Stroke:
        facts.output = "The probability of a stroke or TIA that needs emergency or hospital care within a year.";
        facts.outcome = "An emergency or inpatient entry of I60-I64 or G45 (ICD-9 430-432, 434-436) in the next year.";
        facts.cautions.emplace_back("Blood pressure and treatment, anticoagulation included, are unknown to it.");
        facts.cautions.emplace_back("In the first 90 days after a stroke or TIA the risk is higher than its estimate.");
        break;
    case ModelId::StrokeFatal:
        facts.output = "If a stroke happened, the probability of dying in hospital.";
        facts.outcome = "Death during a hospital stay with I60, I61, I63 or I64, or the ICD-9 codes for them.";
        facts.purpose = "To give context to the stroke risk. It is not for decisions about a patient with a stroke.";
        facts.inputs = "Age, sex and chronic conditions. No stroke, its aftermath or end-of-life code, and no race.";
        facts.cautions.emplace_back("It does not know the type or severity of the stroke, which matter most.");
        facts.cautions.emplace_back("Mild conditions are coded less often in stays that end in death, so they can "
                                    "look protective here. They are not.");
        break;
    case ModelId::Cardiovascular:
        facts.output = "The probability of a first diagnosis of heart failure, arrhythmia, valve or peripheral "
                       "vascular disease within a year. It does not cover heart attack or stroke.";
        facts.outcome = "A first entry of I05-I09, I11, I13, I26-I28, I34-I39, I42-I45, I47-I50, I70, I71, I73, I77 "
                        "or K55, or the ICD-9 codes for them, in the next year.";
        break;
    default:
        facts.output = "The probability of a first diagnosis of chronic lung disease, asthma included, within a year.";
        facts.outcome = "A first entry of J41-J47 or J60-J67 (ICD-9 491-496, 500-505) in the next year.";
        break;
    }
}

void describeRanking(ModelFacts& facts) {
    facts.purpose = "To suggest diseases worth checking for. It gives no diagnosis, order or treatment.";
    facts.cautions = {codingCaution, "A low rank does not rule a disease out.", associationCaution};
    if (facts.model == ModelId::NextYear) {
        facts.youngest = 0;
        facts.output = "For each chronic disease, the probability that it is first diagnosed within a year.";
        facts.outcome = "An ICD-10 category that the patient lacked and that is coded in the next year.";
        facts.inputs = riskInputs;
        facts.calibration = "One slope, and an intercept for each disease, were refitted on out-of-fold predictions "
                            "in the cohort's latest ICD revision; the figures are from before that refit.";
    } else {
        facts.output = "A ranking of the diseases that patients like this usually also have, and that are not coded.";
        facts.outcome = "Diseases that were hidden at random from a record.";
        facts.inputs =
            "Age, sex, the diagnoses of the last twelve months, and chronic diseases from any time. No race.";
        facts.calibration = "Not calibrated, so it gives ranks and no probabilities.";
    }
}

std::string countInWords(std::int64_t count, const std::string& noun) {
    constexpr std::array words{"no", "one", "two", "three"};
    return (count < std::ssize(words) ? std::string(words.at(count)) : std::to_string(count)) + " " + noun +
           (count == 1 ? "" : "s");
}

} // namespace

std::string clddMethod(std::int64_t layers, std::int64_t hops) {
    return "CLDD: " + countInWords(layers, "layer") + " of " + countInWords(hops, "hop") +
           " on the patient-disease graph. The disease side is frozen after training, so that it can score a new "
           "patient and holds no training patient.";
}

ModelFacts describe(ModelId model, const TrainingOptions& options) {
    ModelFacts facts{.model = model,
                     .cohort = options.cohortDescription,
                     .externalValidation = "Not done. It has not been tested on a clinic's records or in a trial.",
                     .trainingCommand = options.command,
                     .seed = options.seed};
    if (isRanking(model)) {
        describeRanking(facts);
    } else {
        describeRisk(facts);
    }
    facts.cautions.insert(facts.cautions.end(), options.cohortCautions.begin(), options.cohortCautions.end());
    return facts;
}

ModelFacts describeAdapted(const ModelFacts& start, bool tuned, const TrainingOptions& options, int folds,
                           const Comparison& comparison) {
    ModelFacts facts = start;
    facts.version.clear();
    facts.cohort = std::string(tuned ? "Fine-tuned" : "Recalibrated") + " from version " + start.version +
                   " on: " + options.cohortDescription + " Before that: " + start.cohort;
    facts.trainingCommand = options.command;
    facts.seed = options.seed;
    facts.figures = comparison.performances.front().figures;
    const std::string cases = std::to_string(comparison.cases);
    if (start.model == ModelId::Coexisting) {
        facts.validation = "Measured on " + cases +
                           " local records that it was not fine-tuned on, with about a fifth of their diseases hidden.";
    } else {
        facts.validation = std::to_string(folds) + "-fold cross-validation by patient, on " + cases + " cases with " +
                           std::to_string(comparison.events) + " events.";
        facts.calibration =
            isRanking(start.model)
                ? "One slope, and an intercept for each disease, were refitted on the local cohort. The figures "
                  "repeat the whole fit without each fold."
                : "Intercept and slope were refitted on the local cohort. The figures repeat the whole fit without "
                  "each fold. The 95% interval shows how uncertain the local level and the fitted effects are.";
    }

    std::vector<std::string> added{"It was adapted to one cohort, and may not suit another. The cautions about the "
                                   "cohort that it first learned from still apply."};
    if (isRanking(start.model)) {
        added.emplace_back("Its counts of similar patients are from the cohort that it first learned from.");
    }
    added.insert(added.end(), options.cohortCautions.begin(), options.cohortCautions.end());
    std::erase_if(added, [&](const std::string& caution) { return std::ranges::count(start.cautions, caution) > 0; });
    facts.cautions.insert(facts.cautions.begin(), added.begin(), added.end());
    return facts;
}

} // namespace prodrome
