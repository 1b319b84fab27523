#include "ui/charts/charts.h"

#include "ui/content/wording.h"
#include "ui/drawing/risk_pictures.h"
#include "ui/widgets/style.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalBarSeries>
#include <QLegendMarker>
#include <QLineSeries>
#include <QMouseEvent>
#include <QScatterSeries>
#include <QValueAxis>
#include <QtMath>
#include <cmath>

namespace prodrome::ui {
namespace {

/// A chart with a fixed plot area that follows the theme.
class ThemedChart : public QChartView {
public:
    ThemedChart(const QString& name, QMarginsF plotMargins) : QChartView(new QChart), m_plotMargins(plotMargins) {
        setAccessibleName(name);
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setRenderHint(QPainter::Antialiasing);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        chart()->setBackgroundVisible(false);
        chart()->setMargins({});
        chart()->setLocalizeNumbers(true);
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->legend()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->legend()->detachFromChart();
    }

    void attach(QAbstractSeries* series) {
        chart()->addSeries(series);
        for (QAbstractAxis* axis : chart()->axes()) {
            series->attachAxis(axis);
        }
    }

    void restyle() {
        const Theme& theme = currentTheme();
        setBackgroundBrush(theme.surface);
        chart()->legend()->setLabelColor(theme.muted);
        chart()->legend()->setFont(drawingFont(11));
        for (QAbstractAxis* axis : chart()->axes()) {
            axis->setLabelsFont(drawingFont(11));
            axis->setLabelsColor(theme.muted);
            axis->setTitleFont(drawingFont(11));
            axis->setTitleBrush(theme.muted);
            axis->setTruncateLabels(false);
            axis->setGridLineColor(theme.border);
            axis->setLineVisible(false);
        }
        colourSeries(theme);
    }

    std::function<void(const Theme&)> colourSeries;
    std::function<void(QPointF value)> pressed;

private:
    QSize sizeHint() const override { return {190, 100}; }
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::StyleChange && colourSeries) {
            restyle();
        }
        QChartView::changeEvent(event);
    }
    void resizeEvent(QResizeEvent* event) override {
        // In this order, because only the resize lays out the axes again.
        chart()->setPlotArea(QRectF(rect()).marginsRemoved(m_plotMargins));
        QChartView::resizeEvent(event);
        chart()->legend()->setGeometry(QRectF(4, 2, width(), m_plotMargins.top()));
    }
    void mousePressEvent(QMouseEvent* event) override {
        if (pressed) {
            pressed(chart()->mapToValue(event->position()));
        }
    }
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    QMarginsF m_plotMargins;
};

/// With ticks at round numbers.
QValueAxis* makeValueAxis(const QString& title, double low, double high) {
    const double rough = std::max(high - low, 1e-6) / 5;
    const double magnitude = std::pow(10, std::floor(std::log10(rough)));
    const double step = magnitude * (rough <= magnitude       ? 1
                                     : rough <= 2 * magnitude ? 2
                                     : rough <= 5 * magnitude ? 5
                                                              : 10);
    const double first = std::floor(low / step);
    const double last = std::max(first + 1, std::ceil(high / step));
    auto* axis = new QValueAxis;
    axis->setRange(first * step, last * step);
    axis->setTickCount(qRound(last - first) + 1);
    axis->setLabelFormat(QString("%.") + QString::number(std::max(0, qCeil(-std::log10(step) - 1e-9))) + 'f');
    axis->setTitleText(title);
    return axis;
}

} // namespace

QWidget* makeRankingChart(const std::vector<const RankedDisease*>& diseases, ModelId model, int rowHeight) {
    constexpr int axisHeight = 20;
    const bool calibrated = model == ModelId::NextYear;
    auto* view =
        new ThemedChart(Text::tr("Chart of the table beside it"), QMarginsF(10, rowHeight + 1, 14, axisHeight));
    view->setFixedHeight((static_cast<int>(diseases.size()) + 1) * rowHeight + 1 + axisHeight);
    auto* own = new QBarSet(Text::tr("This patient"));
    auto* typical = new QBarSet(Text::tr("Typical"));
    auto* rows = new QBarCategoryAxis;
    double highest = 1;
    // Qt Charts counts rows, and bars within a row, from the bottom.
    for (auto next = diseases.rbegin(); next != diseases.rend(); ++next) {
        const RankedDisease& disease = **next;
        const double value = calibrated ? disease.probability.value_or(0) * 1000 : disease.timesTypical;
        const double usual = calibrated ? disease.typical.value_or(0) * 1000 : 1;
        own->append(value);
        typical->append(usual);
        rows->append(toQString(disease.category.text()));
        highest = std::max({highest, value, usual});
    }
    auto* series = new QHorizontalBarSeries;
    series->append({typical, own});
    series->setBarWidth(0.66);
    auto* values = new QValueAxis;
    const double magnitude = std::pow(10, std::floor(std::log10(highest)));
    values->setRange(0, 2 * std::ceil(std::ceil(highest / magnitude) * magnitude / 2));
    values->setTickCount(3);
    values->setLabelFormat("%.0f");
    view->chart()->addAxis(rows, Qt::AlignLeft);
    view->chart()->addAxis(values, Qt::AlignBottom);
    view->attach(series);
    rows->hide();

    view->colourSeries = [own, typical](const Theme& theme) {
        own->setBrush(theme.accent);
        own->setPen(QPen(theme.surface, 1));
        typical->setBrush(theme.neutral);
        typical->setPen(QPen(theme.surface, 1));
    };
    view->restyle();
    return view;
}

RiskChart makeRiskChart(const Assessment& assessment, std::function<void(int visit)> picked) {
    auto* view = new ThemedChart(Text::tr("Stroke risk after each visit"), QMarginsF(40, 8, 40, 22));
    view->setFixedHeight(96);
    view->chart()->legend()->hide();
    const auto count = static_cast<int>(assessment.visits.size());
    auto* visits = new QCategoryAxis;
    visits->setRange(-0.5, count - 0.5);
    visits->setStartValue(-0.5);
    visits->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    visits->setGridLineVisible(false);
    for (const int visit : spreadVisits(assessment, 5)) {
        visits->append(dateText(assessment.visits[visit].date), visit);
    }
    auto* people = new QValueAxis;
    people->setRange(0, riskAxisTop(assessment));
    people->setTickCount(3);
    people->setLabelFormat("%.0f");
    view->chart()->addAxis(visits, Qt::AlignBottom);
    view->chart()->addAxis(people, Qt::AlignLeft);

    // Visits whose risk was withheld have no point.
    QList<QPointF> points;
    for (int visit = 0; visit < count; ++visit) {
        if (const auto risk = assessment.visits[visit].strokeRisk) {
            points << QPointF(visit, *risk * 1000);
        }
    }
    auto* line = new QLineSeries;
    line->replace(points);
    line->setPointsVisible(count <= 80);
    line->setMarkerSize(2);
    auto* marker = new QScatterSeries;
    marker->setMarkerSize(13);
    view->attach(line);
    view->attach(marker);
    view->colourSeries = [line, marker, count](const Theme& theme) {
        // A wide antialiased pen takes seconds over thousands of points.
        line->setPen(QPen(theme.accent, count <= 300 ? 2 : 1));
        marker->setBrush(theme.surface);
        marker->setPen(QPen(theme.text, 2.5));
    };
    view->restyle();
    view->pressed = [picked = std::move(picked), count](QPointF value) {
        picked(std::clamp(qRound(value.x()), 0, std::max(0, count - 1)));
    };
    return {view, [marker, points](int visit) {
                marker->clear();
                if (const auto at = std::ranges::find(points, visit, &QPointF::x); at != points.end()) {
                    marker->append(*at);
                }
            }};
}

QWidget* makeCurveChart(const QString& name, const CurveAxes& axes, const std::vector<Curve>& curves) {
    constexpr qsizetype mostMarkedPoints = 12;
    const bool hasLegend = curves.size() > 1;
    auto* view = new ThemedChart(name, QMarginsF(66, hasLegend ? 28 : 10, 16, 44));
    view->chart()->legend()->setVisible(hasLegend);
    view->chart()->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    QPolygonF all;
    for (const Curve& curve : curves) {
        all += curve.points;
    }
    const QRectF bounds = all.boundingRect();
    const bool isSquare = axes.kind == CurveAxes::Kind::Square;
    const double right = axes.right > 0 ? axes.right : std::max(bounds.right(), isSquare ? bounds.bottom() : 0);
    QValueAxis* horizontal = makeValueAxis(axes.horizontal, 0, right);
    view->chart()->addAxis(horizontal, Qt::AlignBottom);
    view->chart()->addAxis(makeValueAxis(axes.vertical, axes.kind == CurveAxes::Kind::Trend ? bounds.top() : 0,
                                         isSquare ? right : bounds.bottom()),
                           Qt::AlignLeft);

    auto* equality = new QLineSeries;
    if (isSquare) {
        equality->replace({{0, 0}, {horizontal->max(), horizontal->max()}});
    }
    view->attach(equality);
    view->chart()->legend()->markers(equality).front()->setVisible(false);
    std::vector<std::pair<QLineSeries*, bool>> lines;
    for (const Curve& curve : curves) {
        QLineSeries* line = lines.emplace_back(new QLineSeries, curve.isBaseline).first;
        line->setName(curve.name.toHtmlEscaped());
        line->replace(curve.points);
        line->setPointsVisible(curve.points.size() <= mostMarkedPoints);
        line->setMarkerSize(3);
        view->attach(line);
    }
    view->colourSeries = [equality, lines](const Theme& theme) {
        equality->setPen(QPen(theme.neutral, 1));
        std::array pens{QPen(theme.accent, 2.5), QPen(theme.caution, 2), QPen(theme.text, 2)};
        // Short enough to show in the legend.
        pens[1].setDashPattern({2, 2.5});
        pens[2].setDashPattern({2, 2, 0.1, 2});
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const auto [line, isBaseline] = lines[index];
            line->setPen(isBaseline ? QPen(theme.neutral, 2, Qt::DotLine) : pens.at(index % pens.size()));
        }
    };
    view->restyle();
    return view;
}

} // namespace prodrome::ui
