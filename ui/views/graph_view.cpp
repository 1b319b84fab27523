#include "ui/charts/charts.h"
#include "ui/views/graph_canvas.h"
#include "ui/views/views.h"
#include "ui/widgets/parts.h"

#include <QSlider>
#include <QTabWidget>
#include <QTimer>
#include <algorithm>

namespace prodrome::ui {
namespace {

/// The graph, the chosen visit and the risk chart, all moved by one slider.
class GrowthView : public QWidget {
public:
    explicit GrowthView(const AssessmentPointer& assessment)
        : m_assessment(assessment), m_canvas(new GraphCanvas(assessment)) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(12, 10, 12, 10);
        layout->setSpacing(10);
        auto* top = new QHBoxLayout;
        layout->addLayout(top, 1);
        addGraph(addCard(top, 1));
        addVisit(addCard(top));
        addTimeline(addCard(layout));
        showVisit(m_slider->value());
    }

private:
    void addGraph(QBoxLayout* card) {
        auto* tools = new QHBoxLayout;
        tools->setSpacing(5);
        QStringList caption{graphExplained()};
        if (const QString omitted = m_canvas->picture().omissionText(); !omitted.isEmpty()) {
            caption << omitted << Text::tr("Point at a code for all of its links; zoom in for titles.");
        }
        tools->addWidget(makeLabel(caption.join(' '), Tone::Muted), 1);
        addZoomButtons(tools, 1.5, Text::tr("Show the whole graph"),
                       [this](double factor) { m_canvas->zoomBy(factor); });
        auto* tables = makeButton(Text::tr("&Tables…"), "graphTables");
        connect(tables, &QPushButton::clicked, this, [this] { openTables(); });
        tools->addWidget(tables, 0, Qt::AlignTop);
        card->addLayout(tools);
        card->addWidget(m_canvas, 1);
    }

    void addVisit(QBoxLayout* card) {
        card->parentWidget()->setFixedWidth(290);
        m_heading->setObjectName("visitHeading");
        card->addWidget(m_heading);
        card->addWidget(m_date);
        card->addWidget(m_risk);
        card->addWidget(m_coded, 1);
        connect(m_coded->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this](const QModelIndex& row) {
                    m_canvas->setFocusVertex(row.isValid() ? m_codedVertices.at(row.row()) : std::nullopt);
                });
    }

    void addTimeline(QBoxLayout* card) {
        const auto& vertices = m_assessment->graph.vertices;
        const auto visits = static_cast<int>(m_assessment->visits.size());
        m_slider->setObjectName("visitSlider");
        m_slider->setAccessibleName(Text::tr("Visit"));
        m_slider->setRange(std::min(vertices.front().visits.front(), 0), visits - 1);
        m_slider->setValue(m_slider->maximum());
        m_slider->setPageStep(std::max(1, visits / 10));
        m_play->setMinimumWidth(84);
        m_play->setEnabled(m_slider->maximum() > m_slider->minimum());
        auto* controls = new QHBoxLayout;
        controls->setSpacing(12);
        controls->addWidget(m_play);
        controls->addWidget(m_slider, 1);
        card->addLayout(controls);
        if (std::ranges::any_of(m_assessment->visits, [](const auto& visit) { return visit.strokeRisk.has_value(); })) {
            m_chart = makeRiskChart(*m_assessment, [this](int visit) { m_slider->setValue(visit); });
            auto* caption = makeLabel(Text::tr("Stroke risk after each visit, in 1,000 within a year"), Tone::Muted);
            caption->setFixedWidth(96);
            auto* row = new QHBoxLayout;
            row->addWidget(caption);
            row->addWidget(m_chart.widget, 1);
            card->addLayout(row);
        }
        // However long the history, it plays in about fifteen seconds.
        m_timer.setInterval(std::clamp(15'000 / std::max(visits, 1), 60, 750));
        connect(&m_timer, &QTimer::timeout, this, [this, stride = 1 + visits / 250] {
            m_slider->setValue(m_slider->value() + stride);
            setPlaying(m_slider->value() < m_slider->maximum());
        });
        connect(m_play, &QPushButton::clicked, this, [this] {
            if (!m_timer.isActive() && m_slider->value() == m_slider->maximum()) {
                m_slider->setValue(m_slider->minimum());
            }
            setPlaying(!m_timer.isActive());
        });
        connect(m_slider, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
        connect(m_slider, &QSlider::valueChanged, this, [this](int visit) { showVisit(visit); });
    }

    void setPlaying(bool playing) {
        if (playing != m_timer.isActive()) {
            playing ? m_timer.start() : m_timer.stop();
            m_play->setText(playing ? Text::tr("&Pause") : Text::tr("&Play"));
        }
    }

    void hideEvent(QHideEvent* /*event*/) override { setPlaying(false); }

    void showVisit(int visit) {
        const Assessment& assessment = *m_assessment;
        const bool dated = visit != Diagnosis::noVisit;
        m_canvas->showVisit(visit);
        if (m_chart.showVisit) {
            m_chart.showVisit(visit);
        }
        m_heading->setText(
            dated ? Text::tr("Visit %1 of %2").arg(countText(visit + 1), countText(assessment.visits.size()))
                  : Text::tr("Undated history"));
        m_date->setText(visitText(assessment, visit));
        const auto risk = dated ? assessment.visits[visit].strokeRisk : std::nullopt;
        m_risk->setText(risk ? Text::tr("Stroke risk after it: %1").arg(resultText(assessment, *risk)) : QString());

        Table table{Text::tr("Coded at this visit"), {{Text::tr("Coded at this visit"), 5}, {}}};
        m_codedVertices.clear();
        // New vertices are the last in the graph, and come first here.
        for (int vertex = m_canvas->picture().verticesAfter(visit) - 1; vertex >= 0; --vertex) {
            const auto& [category, visits] = assessment.graph.vertices[vertex];
            if (std::ranges::binary_search(visits, visit)) {
                table.rows.push_back({diseaseText(category, assessment.vertexLabels[vertex].title),
                                      visits.front() == visit ? Text::tr("new") : QString()});
                m_codedVertices.emplace_back(vertex);
            }
        }
        for (const int index : dated ? assessment.visits[visit].entries : std::vector<int>()) {
            const AssessedEntry& entry = assessment.entries[index];
            if (entry.category && !isVertexCategory(*entry.category)) {
                table.rows.push_back({diseaseText(*entry.category, entry.title), QString()});
                m_codedVertices.emplace_back();
            }
        }
        m_coded->setTable(std::move(table));
    }

    void openTables() {
        auto* tabs = new QTabWidget;
        tabs->tabBar()->setAccessibleName(Text::tr("Visit graph"));
        for (const Table& table :
             {visitsTable(*m_assessment), verticesTable(*m_assessment), edgesTable(*m_assessment)}) {
            tabs->addTab(new TableView(table), table.title);
        }
        openPatientSheet(this, *m_assessment->patient, Text::tr("Visit graph"))->addWidget(tabs);
    }

    AssessmentPointer m_assessment;
    GraphCanvas* m_canvas;
    QLabel* m_heading = makeLabel({}, Tone::Heading);
    QLabel* m_date = makeLabel({}, Tone::Strong);
    QLabel* m_risk = makeLabel({});
    TableView* m_coded = new TableView;
    std::vector<std::optional<int>> m_codedVertices;
    QPushButton* m_play = makeButton(Text::tr("&Play"), "play", true);
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    RiskChart m_chart;
    QTimer m_timer;
};

} // namespace

QWidget* makeGraphView(Session& session) {
    if (session.assessment()->graph.vertices.empty()) {
        return makeEmptyState(Text::tr("There is no graph: no disease was coded up to the screening date. Symptom, "
                                       "injury and status codes are not drawn."));
    }
    return new GrowthView(session.assessment());
}

} // namespace prodrome::ui
