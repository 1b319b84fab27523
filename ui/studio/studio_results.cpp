#include "ui/studio/studio_results.h"

#include "ui/charts/charts.h"
#include "ui/content/wording.h"
#include "ui/studio/studio_text.h"
#include "ui/widgets/parts.h"

#include <QLocale>

namespace prodrome::ui {
namespace {

QVBoxLayout* newColumn() {
    auto* layout = new QVBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    return layout;
}

void addTableCard(QBoxLayout* parent, const Table& table, const char* name) {
    if (table.rows.empty()) {
        return;
    }
    QVBoxLayout* card = addCard(parent, parent->direction() == QBoxLayout::LeftToRight ? 1 : 0);
    card->addWidget(makeLabel(table.title, Tone::Heading));
    auto* view = new TableView(table);
    view->setObjectName(name);
    card->addWidget(view);
    view->fitToRows();
    card->addStretch();
}

struct ChartCard {
    const char* name;
    QString title;
    QString hint;
    CurveAxes axes;
    std::vector<Curve> curves;
    Table table;
};

void addChartCard(QBoxLayout* parent, const ChartCard& content) {
    QVBoxLayout* card = addCard(parent, parent->direction() == QBoxLayout::LeftToRight ? 1 : 0);
    auto* button = makeButton(Text::tr("Table"), content.name);
    button->setAccessibleName(Text::tr("%1, as a table").arg(content.title));
    auto* top = new QHBoxLayout;
    top->addWidget(makeLabel(content.title, Tone::Heading), 1);
    top->addWidget(button);
    card->addLayout(top);
    QWidget* chart = makeCurveChart(content.title, content.axes, content.curves);
    chart->setMinimumHeight(content.curves.size() > 1 ? 236 : 170);
    card->addWidget(chart, 1);
    card->addWidget(makeLabel(content.hint, Tone::Muted));
    QObject::connect(button, &QPushButton::clicked, button, [button, table = content.table] {
        QVBoxLayout* sheet = openSheet(button->window(), table.title);
        sheet->addWidget(makeLabel(table.title, Tone::Heading));
        sheet->addWidget(new TableView(table));
    });
}

template <typename Points>
std::vector<Curve> curvesOf(const Comparison& comparison, const Points& pointsOf) {
    std::vector<Curve> curves;
    for (const Performance& performance : comparison.performances) {
        curves.push_back(
            {textOf(performance.contender), pointsOf(performance), performance.contender == Contender::AgeAndSex});
    }
    return curves;
}

/// Shares as percentages, at `first`, `first + step` and so on.
QList<QPointF> evenlySpaced(const std::vector<double>& shares, double first, double step) {
    QList<QPointF> points;
    for (const double share : shares) {
        points << QPointF(first + static_cast<double>(points.size()) * step, share * 100);
    }
    return points;
}

void addProbabilityCharts(QBoxLayout* column, const Comparison& comparison) {
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    addChartCard(row, {"rocTable",
                       Text::tr("Telling who is at risk (ROC)"),
                       Text::tr("The higher the curve, the better. The diagonal is chance."),
                       {Text::tr("False alarms, %"), Text::tr("Events found, %"), CurveAxes::Kind::Square, 100},
                       curvesOf(comparison,
                                [](const Performance& one) {
                                    return evenlySpaced(one.roc, 0, 100.0 / static_cast<double>(one.roc.size() - 1));
                                }),
                       rocTable(comparison)});
    const auto calibration = [](const Performance& one) {
        QList<QPointF> points;
        for (const CalibrationPoint& point : one.calibration) {
            points << QPointF(point.predicted, point.observed) * 1000;
        }
        return points;
    };
    addChartCard(row, {"calibrationTable",
                       Text::tr("Predicted and observed risk"),
                       Text::tr("On the diagonal is right. Above it, the risks are too low."),
                       {Text::tr("Predicted, in 1,000"), Text::tr("Observed, in 1,000"), CurveAxes::Kind::Square},
                       curvesOf(comparison, calibration),
                       calibrationTable(comparison)});
}

void addComparison(QBoxLayout* column, const Comparison& comparison) {
    const Performance& first = comparison.performances.front();
    if (!first.roc.empty()) {
        addProbabilityCharts(column, comparison);
    }
    if (!first.recall.empty()) {
        addChartCard(column,
                     {"recallTable",
                      Text::tr("Diseases found"),
                      Text::tr("The share of a patient's diseases that a list of this length holds."),
                      {Text::tr("Length of the list"), Text::tr("Diseases found, %")},
                      curvesOf(comparison, [](const Performance& one) { return evenlySpaced(one.recall, 1, 1); }),
                      recallTable(comparison)});
    }
    addTableCard(column, comparisonTable(comparison), "comparison");
}

void addVerdict(QBoxLayout* column, const StudioOutcome& outcome, const std::function<void()>& useNewModel) {
    QStringList findings{outcome.cancelled ? Text::tr("The job was cancelled. Nothing has changed.")
                                           : Text::tr("The job could not be done.")};
    QStringList cautions;
    const std::optional<StudioResult>& result = outcome.result;
    if (result && result->refusal) {
        findings = refusalText(*result->refusal, result->flow);
    } else if (result) {
        findings = verdictText(*result->comparison, result->flow);
        cautions = cautionsText(*result->comparison, result->flow);
    }
    QVBoxLayout* card = addCard(column);
    if (result) {
        card->addWidget(makeLabel(titleOf(result->flow.model), Tone::Heading));
    }
    QLabel* verdict = makeLabel(findings.takeFirst(), Tone::Strong);
    verdict->setObjectName("verdict");
    // So that a screen reader says it when the job ends.
    verdict->setFocusPolicy(Qt::ClickFocus);
    column->parentWidget()->setFocusProxy(verdict);
    card->addWidget(verdict);
    for (const QString& finding : findings) {
        card->addWidget(makeLabel(finding));
    }
    for (const QString& caution : cautions + outcome.problems) {
        card->addWidget(makeLabel(caution, Tone::Caution));
    }
    if (outcome.kept) {
        auto* use = makeButton(Text::tr("&Use the new model…"), "useNewModel",
                               result->comparison->verdict.change == Verdict::Change::Better);
        QObject::connect(use, &QPushButton::clicked, use, useNewModel);
        auto* row = new QHBoxLayout;
        row->addWidget(makeLabel(Text::tr("It is kept as version %1, and is not in use. Its figures come from patients "
                                          "that it was not fitted on.")
                                     .arg(outcome.kept->version),
                                 Tone::Muted),
                       1);
        row->addWidget(use);
        card->addLayout(row);
    }
}

} // namespace

QWidget* makeStudioIntroduction() {
    QVBoxLayout* column = newColumn();
    QVBoxLayout* card = addCard(column);
    card->addWidget(makeLabel(Text::tr("How well do the models fit your patients?"), Tone::Heading));
    card->addWidget(
        makeLabel(Text::tr("The bundled models learned from data of the United States. The studio looks back "
                           "through your records, compares what a model would have said with what happened, and can "
                           "fit a model to your patients.")));
    card->addWidget(makeLabel(Text::tr(
        "Most models need at least two whole calendar years of dated diagnoses, and a few thousand patients.")));
    card->addWidget(makeLabel(Text::tr(
        "A new model holds no patient's record. It is used only if you choose so, and you can go back at any time.")));
    return column->parentWidget();
}

QWidget* makeProgressCards(const StudioProgress& progress) {
    auto* cards = new QWidget;
    auto* row = new QHBoxLayout(cards);
    row->setContentsMargins({});
    row->setSpacing(10);
    if (progress.flow) {
        addTableCard(row, flowTable(*progress.flow), "cohortFlow");
    }
    if (!progress.loss.points.isEmpty()) {
        Table table{Text::tr("Loss"), {{Text::tr("Steps done, %"), 2}, {Text::tr("Loss"), 1, true}}};
        for (const QPointF point : progress.loss.points) {
            table.rows.push_back({QLocale().toString(qRound(point.x())), QLocale().toString(point.y(), 'g', 5)});
        }
        addChartCard(row, {"lossTable",
                           table.title,
                           dotJoined({progress.loss.stage, Text::tr("Lower is better.")}),
                           {Text::tr("Steps done, %"), Text::tr("Loss"), CurveAxes::Kind::Trend, 100},
                           {{table.title, progress.loss.points}},
                           table});
    }
    return cards;
}

QWidget* makeResultCards(const StudioOutcome& outcome, const StudioProgress& progress,
                         const std::function<void()>& useNewModel) {
    QVBoxLayout* column = newColumn();
    addVerdict(column, outcome, useNewModel);
    const Comparison* comparison =
        outcome.result && outcome.result->comparison ? &*outcome.result->comparison : nullptr;
    if (comparison != nullptr) {
        addComparison(column, *comparison);
    }
    column->addWidget(makeProgressCards(progress));
    if (comparison != nullptr) {
        addTableCard(column, groupComparisonTable(*comparison), "groupComparison");
    }
    return column->parentWidget();
}

} // namespace prodrome::ui
