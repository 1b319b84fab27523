#include "ui/studio/studio_text.h"

#include "ui/content/wording.h"

#include <QLocale>

namespace prodrome::ui {
namespace {

/// Below this, figures move too much by chance to tell models apart.
constexpr int enoughEvents = 100;

QString shortfallText(const Refusal& refusal, ModelId model) {
    const auto withNumbers = [&](const QString& text) {
        return text.arg(countText(refusal.found), countText(refusal.needed));
    };
    switch (refusal.cause) {
    case Refusal::Cause::TooFewCases:
        return withNumbers(Text::tr("Too few cases: the cohort has %1, and this job needs at least %2."));
    case Refusal::Cause::TooFewEvents:
        return withNumbers(
            model == ModelId::NextYear
                ? Text::tr(
                      "Too few years with a new chronic disease: the cohort has %1, and this job needs at least %2.")
                : Text::tr("Too few events: the cohort has %1, and this job needs at least %2."));
    case Refusal::Cause::TooFewWithoutEvent:
        return withNumbers(
            Text::tr("Too few cases without an event: the cohort has %1, and this job needs at least %2."));
    case Refusal::Cause::TooFewPeopleWithEvent:
        return withNumbers(
            Text::tr("Too few different patients with an event: the cohort has %1, and this job needs at least %2."));
    case Refusal::Cause::TooFewInAFold:
        return withNumbers(Text::tr("Too few followed patients in one of the parts to test on: the cohort has %1, and "
                                    "this job needs at least %2."));
    case Refusal::Cause::TooFewCommonDiagnoses:
        return withNumbers(Text::tr("Too few diagnoses that %3 or more patients share: the cohort has %1, and this job "
                                    "needs at least %2."))
            .arg(smallestCount);
    case Refusal::Cause::TooFewOftenNewDiseases:
        return withNumbers(Text::tr(
            "Too few chronic diseases with enough new cases: the cohort has %1, and this job needs at least %2."));
    case Refusal::Cause::TooFewRankedDiagnoses:
        return withNumbers(Text::tr(
            "Too few cases of the diseases that the model ranks: the cohort has %1, and this job needs at least %2."));
    case Refusal::Cause::TooFewProfiles:
        return withNumbers(Text::tr("Too few groups of %3 patients who share a comorbidity: the cohort has %1, and "
                                    "this job needs at least %2."))
            .arg(smallestCount);
    case Refusal::Cause::NoProbabilities:
        return Text::tr(
            "This model gives ranks and no probabilities, so there is nothing to recalibrate. It can be fine-tuned.");
    case Refusal::Cause::NothingToLearn:
        return Text::tr("The cohort's diagnoses do not predict this outcome.");
    case Refusal::Cause::DidNotSettle:
        return Text::tr("The fit did not settle on this cohort.");
    case Refusal::Cause::UnusableModel:
        break;
    }
    return toQString(refusal.detail);
}

/// Empty for a step that follows from the question and not from how the records were kept.
QString adviceOn(Exclusion exclusion, const CohortFlow& flow) {
    switch (exclusion) {
    case Exclusion::NoSex:
        return Text::tr("Patients without a recorded sex: %1. Check that the export includes it.");
    case Exclusion::NoAge:
        return Text::tr("Patients without a birth date or age: %1. Check that the export includes one.");
    case Exclusion::NoUsableEntry:
        return Text::tr("Patients without a recognised ICD code: %1. Records in SNOMED CT need a map to ICD-10.");
    case Exclusion::NoDatedEntry:
        return Text::tr(
            "Patients without a dated diagnosis: %1. Without dates, nobody can be followed from one year to the next.");
    case Exclusion::NoStay:
        return Text::tr(
            "Patients without a hospital stay: %1. This model needs records whose care setting is inpatient.");
    case Exclusion::NotFollowed:
        return flow.withoutObservedTo * 2 > flow.patients
                   ? Text::tr(
                         "Years whose next year is not on record to its end: %1. The records do not say until when "
                         "they are complete (observed_to), so each patient's follow-up ends at their last entry. "
                         "Give the date up to which they are complete.")
                   : Text::tr(
                         "Years whose next year is not on record to its end: %1. A case needs a year with an entry "
                         "and the whole calendar year after it, so export more years.");
    case Exclusion::NoCareSettings:
        return Text::tr(
            "Years without dated visits, or with no emergency or inpatient care recorded for anyone in the next: %1. "
            "Without care settings, a new stroke cannot be told from an old one. The models of first "
            "diagnoses do not need them.");
    case Exclusion::OlderRevision:
        return Text::tr(
            "Years before the last change of ICD revision: %1. New diseases are counted only in the latest revision.");
    case Exclusion::SingleDiagnosis:
        return Text::tr(
            "Records with fewer than two current diagnoses: %1. Check that the export holds whole histories.");
    default:
        return {};
    }
}

QString changeText(Verdict::Change change, bool isNew) {
    switch (change) {
    case Verdict::Change::Better:
        return isNew ? Text::tr("The new model does better on these patients than the one in use.")
                     : Text::tr("The local model does better on these patients than the bundled one.");
    case Verdict::Change::Unclear:
        return isNew
                   ? Text::tr(
                         "The new model does not clearly do better than the one in use. There is no reason to change.")
                   : Text::tr("The local model does not clearly do better than the bundled one.");
    case Verdict::Change::Worse:
        return isNew ? Text::tr("The new model does worse on these patients than the one in use. Do not use it.")
                     : Text::tr(
                           "The local model does worse on these patients than the bundled one. Consider going back.");
    case Verdict::Change::Mixed:
        return isNew ? Text::tr("The new model's probabilities are closer, but it ranks worse than the one in use. "
                                "Recalibrating that one is likely the better choice.")
                     : Text::tr("The local model's probabilities are closer, but it ranks worse than the bundled one.");
    }
    return {};
}

QString levelText(Verdict::Level level, double observedOverExpected) {
    const QString observed = QLocale().toString(qRound(observedOverExpected * 100));
    switch (level) {
    case Verdict::Level::Right:
        return Text::tr("Its risks are about right overall: for every 100 events that it expects, %1 happened.")
            .arg(observed);
    case Verdict::Level::TooHigh:
        return Text::tr("Its risks are too high: for every 100 events that it expects, %1 happened. Recalibration can "
                        "put that right.")
            .arg(observed);
    case Verdict::Level::TooLow:
        return Text::tr("Its risks are too low: for every 100 events that it expects, %1 happened. Recalibration can "
                        "put that right.")
            .arg(observed);
    case Verdict::Level::Unclear:
        return Text::tr("For every 100 events that it expects, %1 happened, but the difference may be chance.")
            .arg(observed);
    }
    return {};
}

} // namespace

QString textOf(Contender contender) {
    switch (contender) {
    case Contender::New:
        return Text::tr("New model");
    case Contender::Local:
        return Text::tr("Local model");
    case Contender::Bundled:
        return Text::tr("Bundled model");
    case Contender::AgeAndSex:
        return Text::tr("Age and sex alone");
    }
    return {};
}

QStringList refusalText(const Refusal& refusal, const CohortFlow& flow) {
    QStringList lines{shortfallText(refusal, flow.model)};
    if (refusal.cause == Refusal::Cause::UnusableModel) {
        return lines;
    }
    for (const auto& [exclusion, count] : flow.excluded) {
        const QString advice = adviceOn(exclusion, flow);
        // Everyone's last year has no next one, so only a larger loss than that is a cause.
        const bool isLarge = exclusion == Exclusion::NotFollowed
                                 ? count * 2 > flow.candidates
                                 : count * 4 >= (countsPatients(exclusion) ? flow.patients : count + flow.cases);
        if (isLarge && !advice.isEmpty()) {
            lines << advice.arg(countText(count));
        }
    }
    if (flow.model == ModelId::StrokeFatal && flow.cases > 0 && flow.events == 0) {
        lines << Text::tr("No stay ends in a death. Check that the export includes dates of death.");
    }
    return lines;
}

QStringList verdictText(const Comparison& comparison, const CohortFlow& flow) {
    const Verdict& verdict = comparison.verdict;
    const Performance& first = comparison.performances.front();
    QStringList lines;
    if (verdict.change) {
        lines << changeText(*verdict.change, first.contender == Contender::New);
    }
    if (verdict.level) {
        lines << levelText(*verdict.level, first.find("Observed / expected")->value);
    }
    if (verdict.losesToAgeAndSex) {
        lines << Text::tr("On these patients it does worse than age and sex alone. Do not rely on it as it is.");
    } else if (isRanking(flow.model)) {
        lines << (verdict.beatsAgeAndSex
                      ? Text::tr("It ranks diseases better than age and sex alone do.")
                      : Text::tr("It does not clearly rank diseases better than age and sex alone do."));
    } else {
        lines << (verdict.beatsAgeAndSex
                      ? Text::tr("It tells who is at risk better than age and sex alone do.")
                      : Text::tr("It does not clearly tell who is at risk better than age and sex alone do."));
    }
    return lines;
}

QStringList cautionsText(const Comparison& comparison, const CohortFlow& flow) {
    QStringList lines;
    if (comparison.events < enoughEvents) {
        lines << Text::tr("With only %1 events, the figures are rough. About 100 are needed to trust them.")
                     .arg(countText(comparison.events));
    }
    if (flow.withoutObservedTo * 10 > flow.patients) {
        lines << Text::tr(
                     "Patients whose follow-up had to end at their last entry: %1. Those who did not come back are "
                     "left out, which distorts the event rate. Give the date up to which the records are complete.")
                     .arg(countText(flow.withoutObservedTo));
    }
    const auto& all = comparison.performances;
    if (std::ranges::count(all, Contender::Local, &Performance::contender) > 0) {
        lines << Text::tr("If the local model was fitted on these patients, its figures are too good, and so are those "
                          "of a model that starts from it.");
    }
    return lines;
}

} // namespace prodrome::ui
