#include "ui/atlas/pictures/atlas_wording.h"

#include <QLocale>

namespace prodrome::ui {
namespace {

QString mapCaveat() {
    return Text::tr("Only nearness has a meaning: the axes, the gaps and the sizes of groups have none (t-SNE).");
}

} // namespace

QString diseaseText(const CategoryFacts& facts) {
    return diseaseText(facts.category, facts.title);
}

QString notAvailable() {
    return Text::tr("Not available");
}

QString textOf(atlas::Standing standing) {
    return standing == atlas::Standing::Diagnosed ? Text::tr("Diagnosed") : Text::tr("Suggested");
}

QString titleOf(atlas::Measure measure) {
    return QStringList{Text::tr("Comorbidity rate"), Text::tr("A given B"),        Text::tr("1 − correlation"),
                       Text::tr("Cosine distance"),  Text::tr("Hamming distance"), Text::tr("Likeness in the model"),
                       Text::tr("Discrepancy")}
        .at(static_cast<int>(measure));
}

QString meaningOf(atlas::Measure measure) {
    return QStringList{
        Text::tr("Of the patients who have either disease, the share who have both."),
        Text::tr("Of the patients who have disease B (the column), the share who also have disease A (the row)."),
        Text::tr("Below 1 the two diseases come together more often than by chance, and above 1 less often."),
        Text::tr("It is 0 if the same patients have both diseases, and 1 if no patient has both."),
        Text::tr(
            "The share of all patients who have one disease but not the other, which is small for any two rare ones."),
        Text::tr("How alike the model finds the two diseases, from −1 to 1: the Pearson correlation of their CLDD "
                 "embeddings."),
        Text::tr("The gap between how often two diseases come together (comorbidity rate) and how alike the model "
                 "finds them.")}
        .at(static_cast<int>(measure));
}

QString valueText(atlas::Measure measure, std::optional<double> value) {
    using enum atlas::Measure;
    if (!value) {
        return notAvailable();
    }
    if (measure != ComorbidityRate && measure != AGivenB && measure != HammingDistance) {
        return QLocale().toString(std::abs(*value) < 0.005 ? 0 : *value, 'f', 2);
    }
    const double percent = *value * 100;
    //: A percentage.
    const QString pattern = Text::tr("%1%");
    if (percent > 0 && percent < 0.05) {
        return '<' + pattern.arg(QLocale().toString(0.1, 'f', 1));
    }
    return pattern.arg(QLocale().toString(percent, 'f', percent > 0 && (percent < 0.95 || percent >= 99.5) ? 1 : 0));
}

QString modelVersionText(const ModelFacts& facts) {
    return Text::tr("Model: %1, version %2.").arg(toQString(nameOf(facts.model)), toQString(facts.version));
}

QString asOfText(std::optional<PartialDate> asOf) {
    return asOf ? Text::tr("As of %1.").arg(dateText(*asOf)) : Text::tr("As of each record's end.");
}

QString diseaseMapTitle() {
    return Text::tr("Map of diseases");
}

QStringList diseaseMapNotes(const ModelFacts& facts) {
    return {Text::tr("Diseases that the model finds alike lie close together, and larger dots are commoner."),
            mapCaveat(), Text::tr("Association is not cause."), modelVersionText(facts)};
}

QString patientMapTitle() {
    return Text::tr("Map of patients");
}

QStringList patientMapNotes(const atlas::PatientMap& map, const ModelFacts* facts, std::optional<PartialDate> asOf) {
    QStringList notes{(map.isSample() ? Text::tr("Shown: a random sample of %1 from %2 patients.")
                                      : Text::tr("Shown: %1 of %2 patients."))
                          .arg(countText(map.patients.size()), countText(map.listed)),
                      asOfText(asOf)};
    if (map.leftOut > 0) {
        notes << (facts != nullptr ? Text::tr("Left out, because this model gives them no result: %1.")
                                   : Text::tr("Left out, with no Elixhauser disease or no result in screening: %1."))
                     .arg(countText(map.leftOut));
    }
    notes << (facts != nullptr
                  ? Text::tr("Patients whom the model finds alike in diagnoses, age and sex lie close together.")
                  : Text::tr("Patients who share Elixhauser diseases with the same people lie close together."));
    if (!map.landmarks.empty()) {
        notes << Text::tr("A label names a disease that most patients around it have.");
    }
    notes << mapCaveat();
    return facts != nullptr ? notes << modelVersionText(*facts) : notes;
}

QStringList associationNotes(const atlas::CoOccurrence& counts, const atlas::LocalCohort* local,
                             const ModelFacts& facts) {
    return {Text::tr("Association is not cause: age, and the way diseases are coded, also bring them together."),
            local != nullptr ? Text::tr("Counted in those of your patients who can be screened: %1 of %2.")
                                       .arg(countText(counts.patients()), countText(local->size)) +
                                   ' ' + asOfText(local->asOf)
                             : Text::tr("Counted in the %1 training patients of the coexisting model.")
                                   .arg(countText(counts.patients())),
            Text::tr("Not available is not zero: it would rest on a group of under %1 patients, or the model does not "
                     "know the disease.")
                .arg(smallestCount),
            modelVersionText(facts)};
}

} // namespace prodrome::ui
