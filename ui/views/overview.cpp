#include "ui/drawing/risk_pictures.h"
#include "ui/views/views.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/style.h"

#include <QPainter>
#include <QScrollArea>

namespace prodrome::ui {
namespace {

class IconArray : public QWidget {
public:
    explicit IconArray(double probability) : m_probability(probability) {
        setAccessibleName(Text::tr("1,000 dots, of which %1 are marked").arg(perThousandText(probability)));
        setFixedSize(330, static_cast<int>(330 / iconArrayAspect));
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintIconArray(painter, rect(), m_probability, currentTheme());
    }

    double m_probability;
};

/// The number with its interval and the typical figure, or the reason why there is none.
void addResult(QBoxLayout* card, const Assessment& assessment, ModelId model, Tone tone) {
    const Risk& risk = riskOf(assessment, model);
    if (model == ModelId::Stroke && hasRecentStroke(assessment)) {
        card->addWidget(makeLabel(textOf(Notice::RecentStroke), Tone::Caution));
    }
    auto* result = risk.withheld ? makeLabel(textOf(*risk.withheld)) : makeLabel(frequencyText(risk.probability), tone);
    result->setObjectName(toQString(nameOf(model)));
    if (risk.withheld) {
        card->addWidget(result);
        return;
    }
    result->setWordWrap(false);
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(result);
    if (assessment.incomplete) {
        row->addWidget(makeLabel(Text::tr("incomplete"), Tone::Caution), 0, Qt::AlignVCenter);
    }
    row->addStretch();
    card->addLayout(row);
    card->addWidget(makeLabel(intervalText(risk) + '\n' + typicalText(risk)));
}

void openRiskDetails(QWidget* owner, const Assessment& assessment, ModelId model) {
    const Risk& risk = riskOf(assessment, model);
    QVBoxLayout* sheet = openPatientSheet(owner, *assessment.patient, titleOf(model));
    auto* page = new QWidget;
    page->setAccessibleName(titleOf(model));
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    QVBoxLayout* card = addCard(layout);
    card->addWidget(makeLabel(titleOf(model), Tone::Heading));
    addResult(card, assessment, model, Tone::Title);
    QLabel* meaning = makeLabel(meaningOf(model) + ' ' + driversExplained(), Tone::Muted);
    card->addWidget(meaning);
    addTitledTable(card, diagnosisDriversTable(assessment, risk.explanation));
    Table visits = visitDriversTable(assessment, risk.explanation);
    visits.rows.resize(std::min<std::size_t>(visits.rows.size(), 20));
    addTitledTable(card, visits);
    if (model == ModelId::Stroke) {
        card->insertWidget(card->indexOf(meaning), makeLabel(strokeCaveat(), Tone::Muted));
        card = addCard(layout);
        card->addWidget(makeLabel(titleOf(ModelId::StrokeFatal), Tone::Heading));
        addResult(card, assessment, ModelId::StrokeFatal, Tone::Title);
        card->addWidget(makeLabel(meaningOf(ModelId::StrokeFatal), Tone::Muted));
    }
    layout->addStretch();
    sheet->addWidget(scrolling(page));
}

void addRiskHeading(QBoxLayout* card, const AssessmentPointer& assessment, ModelId model) {
    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(titleOf(model), Tone::Heading), 1);
    if (!riskOf(*assessment, model).withheld) {
        auto* details = makeButton(Text::tr("Details…"), (std::string(nameOf(model)) + "-details").c_str());
        details->setAccessibleName(Text::tr("Details: %1").arg(titleOf(model)));
        QObject::connect(details, &QPushButton::clicked, details,
                         [=] { openRiskDetails(details, *assessment, model); });
        row->addWidget(details, 0, Qt::AlignTop);
    }
    card->addLayout(row);
}

void addStrokeCard(QBoxLayout* column, const AssessmentPointer& assessment, std::size_t mostDrivers) {
    const Risk& risk = riskOf(*assessment, ModelId::Stroke);
    QVBoxLayout* card = addCard(column, 1);
    addRiskHeading(card, assessment, ModelId::Stroke);
    addResult(card, *assessment, ModelId::Stroke, Tone::Figure);
    if (!risk.withheld) {
        card->addSpacing(2);
        card->addWidget(new IconArray(risk.probability));
        card->addWidget(makeLabel(iconArrayExplained() + ' ' + strokeCaveat(), Tone::Muted));
        Table drivers{Text::tr("Main drivers"), {{Text::tr("Main drivers"), 5}, {Text::tr("Effect"), 1, true}}};
        for (const DiagnosisDriver& driver : risk.explanation.diagnoses) {
            if (driver.ratio > 1 && drivers.rows.size() < mostDrivers) {
                drivers.rows.push_back({driverName(driver), ratioText(driver.ratio)});
            }
        }
        if (drivers.rows.empty()) {
            card->addWidget(makeLabel(driversText(risk.explanation, 1)));
        } else {
            card->addWidget((new TableView(drivers, card->parentWidget()))->fitToRows());
        }
    }
    if (assessment->cha2ds2Vasc) {
        card->addSpacing(4);
        card->addWidget(makeLabel(scoreText(*assessment->cha2ds2Vasc), Tone::Strong));
        card->addWidget(makeLabel(scoreItemsText(*assessment->cha2ds2Vasc), Tone::Muted));
    }
    card->addStretch();
}

} // namespace

QWidget* makeOverview(Session& session, QWidget* parent) {
    const AssessmentPointer assessment = session.assessment();
    QScrollArea* area = makeScrollArea(parent);
    auto* page = new QWidget(area->viewport());
    area->setAccessibleName(Text::tr("Overview"));
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->setSpacing(10);
    auto* top = new QHBoxLayout;
    layout->addLayout(top);
    auto* left = new QWidget;
    left->setFixedWidth(364);
    top->addWidget(left);
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins({});
    // Above the first number, in the column that has height to spare.
    const QStringList cautions = cautionsOf(*assessment);
    if (!cautions.isEmpty()) {
        column->addWidget(makeLabel(cautions.join(' '), Tone::Caution));
    }
    addStrokeCard(column, assessment, cautions.isEmpty() && !hasRecentStroke(*assessment) ? 6 : 3);
    auto* right = new QVBoxLayout;
    top->addLayout(right, 1);
    QVBoxLayout* suggestions = addCard(right);
    suggestions->addWidget(makeSuggestionsPanel(session, suggestions->parentWidget()));

    auto* onsets = new QHBoxLayout;
    right->addLayout(onsets, 1);
    for (const ModelId model : {ModelId::Cardiovascular, ModelId::Pulmonary}) {
        QVBoxLayout* card = addCard(onsets, 1);
        addRiskHeading(card, assessment, model);
        card->addWidget(makeLabel(meaningOf(model), Tone::Muted));
        addResult(card, *assessment, model, Tone::Title);
        if (const Risk& risk = riskOf(*assessment, model); !risk.withheld) {
            card->addWidget(makeLabel(Text::tr("Main drivers: %1").arg(driversText(risk.explanation, 2)), Tone::Muted));
        }
        card->addStretch();
    }
    layout->addStretch(1);
    area->setWidget(page);
    return area;
}

} // namespace prodrome::ui
