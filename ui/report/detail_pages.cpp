#include "ui/content/language.h"
#include "ui/drawing/graph_picture.h"
#include "ui/drawing/risk_pictures.h"
#include "ui/report/sections.h"

#include <QPainter>
#include <algorithm>

namespace prodrome::ui {
namespace {

void addNote(Pages& pages, const QString& text) {
    pages.add(textBlock(text, pages.width(), smallPrint()));
}

void addDrivers(Pages& pages, const Assessment& assessment) {
    for (const ModelId model : {ModelId::Stroke, ModelId::Cardiovascular, ModelId::Pulmonary}) {
        const Risk& risk = riskOf(assessment, model);
        if (risk.withheld) {
            continue;
        }
        const bool stroke = model == ModelId::Stroke;
        pages.addHeading(Text::tr("Drivers: %1").arg(titleOf(model)));
        addNote(pages, risk.explanation.diagnoses.empty() ? driversText(risk.explanation, 1) : driversExplained());
        pages.addTable(diagnosisDriversTable(assessment, risk.explanation), stroke ? 12 : 5);
        pages.addTable(visitDriversTable(assessment, risk.explanation), stroke ? 5 : 3, 2);
        if (const Risk& fatal = riskOf(assessment, ModelId::StrokeFatal); stroke && !fatal.withheld) {
            pages.add(textBlock(Text::tr("%1: %2").arg(titleOf(ModelId::StrokeFatal),
                                                       resultText(assessment, fatal.probability)),
                                pages.width(), {.weight = QFont::Bold}),
                      10);
            addNote(pages, dotJoined({intervalText(fatal), typicalText(fatal)}));
            addNote(pages, meaningOf(ModelId::StrokeFatal));
        }
        if (stroke && assessment.cha2ds2Vasc) {
            pages.addHeading(scoreText(*assessment.cha2ds2Vasc));
            pages.addTable(scoreTable(*assessment.cha2ds2Vasc));
        }
    }
    for (const ModelId model : {ModelId::NextYear, ModelId::Coexisting}) {
        Table table{{},
                    {{Text::tr("Disease"), 3}, {Text::tr("Main drivers"), 4.5}, {Text::tr("Similar patients"), 4.5}}};
        for (const RankedDisease* disease : suggestionsOf(assessment, model, mostSuggestions)) {
            table.rows.push_back({diseaseText(disease->category, disease->title), driversText(disease->explanation, 2),
                                  disease->links.empty() ? QString() : linkText(disease->links.front(), model)});
        }
        if (!table.rows.empty()) {
            pages.addHeading(Text::tr("Drivers: %1").arg(titleOf(model)));
            pages.addTable(table);
        }
    }
}

void addGrowth(Pages& pages, const Assessment& assessment) {
    if (assessment.graph.vertices.empty()) {
        return;
    }
    const double width = pages.width();
    const auto picture = std::make_shared<const GraphPicture>(assessment);
    const auto frame = [&](QSizeF size, int visit, int newSince, int textPixels) {
        const QRectF area({}, size);
        const QString caption = visit == Diagnosis::noVisit
                                    ? visitText(assessment, visit)
                                    : Text::tr("After visit %1 of %2: %3")
                                          .arg(countText(visit + 1), countText(assessment.visits.size()),
                                               dateText(assessment.visits[visit].date));
        return stacked({textBlock(caption, size.width(), {.pixels = 10, .weight = QFont::Medium}),
                        {size.height(), [=](QPainter& painter) {
                             picture->paint(painter, {area, area, visit, newSince, {}, textPixels}, lightTheme());
                             painter.setPen(QPen(lightTheme().border, 0.7));
                             painter.setBrush(Qt::NoBrush);
                             painter.drawRect(area);
                         }}});
    };
    const bool small = assessment.graph.vertices.size() < 8;
    std::vector parts{textBlock(Text::tr("How the picture grew"), width, headingStyle()),
                      textBlock(graphExplained() + ' ' +
                                    Text::tr("A ring marks what is new since the picture before.") + ' ' +
                                    picture->omissionText(),
                                width, smallPrint())};
    std::vector<int> visits = spreadVisits(assessment, 3);
    const int last = visits.empty() ? Diagnosis::noVisit : visits.back();
    int newSince = Diagnosis::noVisit;
    std::vector<std::pair<double, Block>> earlier;
    for (std::size_t index = 0; index + 1 < visits.size(); ++index) {
        earlier.emplace_back(index == 0 ? 0 : width / 2 + 5, frame({width / 2 - 5, 170}, visits[index], newSince, 8));
        newSince = visits[index] + 1;
    }
    parts.push_back(sideBySide(earlier));
    const std::ptrdiff_t placeOfLast = std::ssize(parts);
    parts.push_back({picture->paintLegend(nullptr, {}, width, 10, lightTheme()),
                     [=](QPainter& painter) { picture->paintLegend(&painter, {}, width, 10, lightTheme()); }});
    if (std::ranges::any_of(assessment.visits, [](const auto& visit) { return visit.strokeRisk.has_value(); })) {
        parts.push_back(stacked({textBlock(Text::tr("Stroke risk after each visit, in 1,000 within a year"), width,
                                           {.weight = QFont::Bold}),
                                 {110, [&assessment, width](QPainter& painter) {
                                      paintRiskCourse(painter, {0, 0, width, 110}, assessment, lightTheme());
                                  }}}));
    }
    constexpr double gap = 7;
    const double room = pages.height() - stacked(parts, gap).height - 4 * gap;
    parts.insert(parts.begin() + placeOfLast,
                 frame({width, std::min(small ? 200.0 : 430.0, room)}, last, newSince, 10));
    pages.addFloating(stacked(std::move(parts), gap));
    if (!assessment.visits.empty()) {
        Table table = visitsTable(assessment);
        std::ranges::reverse(table.rows);
        pages.addHeading(Text::tr("Visits, latest first"), 150);
        pages.addTable(std::move(table), 24, 3);
    }
    pages.addHeading(Text::tr("Diagnoses in the graph"));
    Table vertices = verticesTable(assessment);
    std::ranges::sort(vertices.rows, {}, [](const QStringList& row) { return row.front(); });
    pages.addTable(std::move(vertices), 150, 1);
}

void addCoverage(Pages& pages, const Assessment& assessment) {
    pages.addHeading(Text::tr("What was not used"));
    addNote(pages, coverageText(assessment));
    pages.addTable(unusedEntriesTable(assessment), 60, 2);
}

} // namespace

void addDetails(Pages& pages, const Assessment& assessment) {
    addDrivers(pages, assessment);
    addGrowth(pages, assessment);
    addCoverage(pages, assessment);
    for (const auto& [model, facts] : assessment.models) {
        if (isRanking(model) ? rankingOf(assessment, model).withheld : riskOf(assessment, model).withheld) {
            continue;
        }
        pages.addHeading(Text::tr("Model facts: %1").arg(titleOf(model)), 200);
        pages.addTable(factsTable(*facts));
        pages.addTable(figuresTable(*facts));
        pages.addTable(groupFiguresTable(*facts));
    }
    pages.endFloating();
}

void addPatientPage(Pages& pages, const Assessment& assessment, const Marks& marks) {
    const double width = pages.width();
    const auto say = [&](const QString& text) { pages.add(textBlock(text, width, {.pixels = 14}), 8); };
    const auto head = [&](const QString& text) {
        pages.add(textBlock(text, width, {.pixels = 17, .weight = QFont::Bold, .colour = lightTheme().accent}), 22);
    };
    pages.startPage();
    pages.add(textBlock(Text::tr("Your health check, in plain words"), width, {.pixels = 24, .weight = QFont::Bold}));
    say(Text::tr("A computer program compared the diagnoses in your record with those of many other people. It "
                 "helps your doctor decide what to look at. It does not diagnose anything, and cannot tell what will "
                 "happen to you."));
    head(Text::tr("Your chance of a stroke in the next year"));
    if (hasRecentStroke(assessment)) {
        pages.add(cautionBlock(Text::tr("You had a stroke or mini-stroke recently. In the first months your chance is "
                                        "higher than the number here."),
                               width),
                  8);
    }
    if (const Risk& risk = riskOf(assessment, ModelId::Stroke); risk.withheld) {
        say(Text::tr("The program could not work this out from your record. That does not mean that your chance is "
                     "low."));
    } else {
        say(Text::tr("Among people with a record like yours, about %1 have a stroke or mini-stroke (TIA) within a "
                     "year. The true number is probably between %2 and %3. Among all people of your age and sex it "
                     "is about %4.")
                .arg(frequencyText(risk.probability), perThousandText(risk.interval.low),
                     perThousandText(risk.interval.high), frequencyText(risk.typical)));
        if (assessment.incomplete) {
            pages.add(cautionBlock(Text::tr("This result is incomplete: part of your record could not be read, so "
                                            "your chance may be higher."),
                                   width),
                      8);
        }
        pages.add(iconArrayBlock(risk, 480), 12);
        say(Text::tr("The program does not know your blood pressure or your medicines. Both change your chance."));
    }
    // A patient sees only what their doctor chose, never the raw ranking.
    bool listed = false;
    for (const auto& [category, mark] : marks) {
        if (mark.decision == Decision::WillCheck) {
            if (!std::exchange(listed, true)) {
                head(Text::tr("What your doctor plans to check"));
                say(Text::tr("Being on this list does not mean that you have the condition."));
            }
            say("•  " + diseaseTitle(mark.title.toStdString()));
        }
    }
    head(Text::tr("When to get help at once"));
    say(Text::tr("Whatever this page says, call the emergency number if your face droops, an arm or leg goes weak, "
                 "or your speech or sight suddenly changes, even if it passes."));
    pages.add(textBlock(Text::tr("The wording of this page is model-written."), width, smallPrint()), 16);
}

} // namespace prodrome::ui
