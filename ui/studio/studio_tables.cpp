#include "ui/content/language.h"
#include "ui/content/wording.h"
#include "ui/studio/studio_text.h"

#include <QLocale>

namespace prodrome::ui {
namespace {

QString stepText(Exclusion exclusion) {
    switch (exclusion) {
    case Exclusion::NoSex:
        return Text::tr("No sex recorded");
    case Exclusion::NoAge:
        return Text::tr("No birth date or age");
    case Exclusion::NoUsableEntry:
        return Text::tr("No usable diagnosis");
    case Exclusion::NoDatedEntry:
        return Text::tr("No dated diagnosis");
    case Exclusion::NoStay:
        return Text::tr("No hospital stay");
    case Exclusion::BeforeObservation:
        return Text::tr("Before observation began");
    case Exclusion::LeftOrDied:
        return Text::tr("Had left or died");
    case Exclusion::NotFollowed:
        return Text::tr("Next year not on record to its end");
    case Exclusion::Child:
        return Text::tr("Under 18");
    case Exclusion::SingleDiagnosis:
        return Text::tr("Fewer than two diagnoses");
    case Exclusion::NoChronicCondition:
        return Text::tr("No chronic condition");
    case Exclusion::NoStroke:
        return Text::tr("Not a stay with a stroke");
    case Exclusion::AlreadyDiagnosed:
        return Text::tr("Already diagnosed");
    case Exclusion::NoCareSettings:
        return Text::tr("No visits or care settings recorded");
    case Exclusion::OlderRevision:
        return Text::tr("Older ICD revision");
    }
    return {};
}

QString decimal(double value, int places = 3) {
    return QLocale().toString(value, 'f', places);
}

QString percent(double share) {
    return Text::tr("%1%").arg(decimal(share * 100, 0));
}

QString withInterval(double value, Interval interval, int places) {
    return Text::tr("%1 (%2 to %3)")
        .arg(decimal(value, places), decimal(interval.low, places), decimal(interval.high, places));
}

/// `columns`, and then one for each model.
Table tableOfModels(const QString& title, std::vector<Table::Column> columns, const Comparison& comparison) {
    Table table{title, std::move(columns)};
    for (const Performance& performance : comparison.performances) {
        table.columns.push_back({textOf(performance.contender), 1, true});
    }
    return table;
}

QStringList rowOf(QStringList row, const Figure& wanted, const Comparison& comparison) {
    for (const Performance& performance : comparison.performances) {
        const Figure* figure = performance.find(wanted.measure, wanted.group);
        row << (figure == nullptr ? QString() : withInterval(figure->value, figure->interval.value(), 3));
    }
    return row;
}

} // namespace

Table flowTable(const CohortFlow& flow) {
    Table table{Text::tr("Who was included"),
                {{Text::tr("Step"), 3}, {Text::tr("Left out"), 1, true}, {Text::tr("Remaining"), 1, true}},
                {{Text::tr("Patients"), {}, countText(flow.patients)}}};
    const auto addSteps = [&](int remaining, bool ofPatients) {
        for (const auto& [exclusion, count] : flow.excluded) {
            if (countsPatients(exclusion) == ofPatients) {
                table.rows.push_back({"    " + stepText(exclusion), countText(count), countText(remaining -= count)});
            }
        }
    };
    addSteps(flow.patients, true);
    if (flow.model != ModelId::Coexisting) {
        table.rows.push_back({flow.model == ModelId::StrokeFatal ? Text::tr("Their hospital stays")
                                                                 : Text::tr("Their calendar years with an entry"),
                              {},
                              countText(flow.candidates)});
    }
    addSteps(flow.candidates, false);
    table.rows.push_back({Text::tr("Cases"), {}, countText(flow.cases)});
    if (flow.model != ModelId::Coexisting) {
        table.rows.push_back({flow.model == ModelId::NextYear ? Text::tr("Cases with a new chronic disease")
                                                              : Text::tr("Cases with an event"),
                              {},
                              countText(flow.events)});
    }
    return table;
}

Table comparisonTable(const Comparison& comparison) {
    Table table =
        tableOfModels(Text::tr("Results on the same %1 cases, with 95% intervals").arg(countText(comparison.cases)),
                      {{Text::tr("Measure"), 2}}, comparison);
    for (const Figure& figure : comparison.performances.front().figures) {
        if (figure.group == "All") {
            table.rows.push_back(rowOf({modelText(figure.measure)}, figure, comparison));
        }
    }
    return table;
}

Table groupComparisonTable(const Comparison& comparison) {
    Table table =
        tableOfModels(Text::tr("Results by sex and age"), {{Text::tr("Group")}, {Text::tr("Measure"), 2}}, comparison);
    for (const Figure& figure : comparison.performances.front().figures) {
        if (figure.group != "All") {
            table.rows.push_back(rowOf({modelText(figure.group), modelText(figure.measure)}, figure, comparison));
        }
    }
    return table;
}

Table rocTable(const Comparison& comparison) {
    Table table = tableOfModels(Text::tr("Events found"), {{Text::tr("False alarms"), 2}}, comparison);
    const std::size_t points = comparison.performances.front().roc.size();
    for (std::size_t point = 0; point < points; ++point) {
        QStringList row{percent(static_cast<double>(point) / static_cast<double>(points - 1))};
        for (const Performance& performance : comparison.performances) {
            row << percent(performance.roc.at(point));
        }
        table.rows.push_back(row);
    }
    return table;
}

Table calibrationTable(const Comparison& comparison) {
    Table table{Text::tr("Predicted and observed risk"),
                {{Text::tr("Model"), 2},
                 {Text::tr("Cases"), 1, true},
                 {Text::tr("Predicted, in 1,000"), 1, true},
                 {Text::tr("Observed, in 1,000 (95% interval)"), 1, true}}};
    for (const Performance& performance : comparison.performances) {
        for (const CalibrationPoint& point : performance.calibration) {
            table.rows.push_back(
                {textOf(performance.contender), countText(point.cases), decimal(point.predicted * 1000, 1),
                 withInterval(point.observed * 1000, {point.interval.low * 1000, point.interval.high * 1000}, 1)});
        }
    }
    return table;
}

Table recallTable(const Comparison& comparison) {
    Table table = tableOfModels(Text::tr("Diseases found"), {{Text::tr("Length of the list"), 2}}, comparison);
    for (std::size_t place = 0; place < comparison.performances.front().recall.size(); ++place) {
        QStringList row{countText(place + 1)};
        for (const Performance& performance : comparison.performances) {
            row << percent(performance.recall.at(place));
        }
        table.rows.push_back(row);
    }
    return table;
}

} // namespace prodrome::ui
