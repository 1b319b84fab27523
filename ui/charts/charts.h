// The charts of the window. Qt Charts is in maintenance, so no other folder includes it.
#pragma once

#include "screening/assessment.h"

#include <QWidget>
#include <functional>

namespace prodrome::ui {

/// One bar for each disease, level with the rows of the table beside it, whose heading is one row high.
[[nodiscard]] QWidget* makeRankingChart(const std::vector<const RankedDisease*>& diseases, ModelId model,
                                        int rowHeight);

struct RiskChart {
    QWidget* widget = nullptr;
    /// Moves the marker. Call it only while the widget lives.
    std::function<void(int visit)> showVisit;
};

/// Stroke risk after each visit. `picked` is called with the visit that was clicked.
[[nodiscard]] RiskChart makeRiskChart(const Assessment& assessment, std::function<void(int visit)> picked);

struct Curve {
    QString name;
    QList<QPointF> points;
    /// Drawn to recede, as the thing to beat.
    bool isBaseline = false;
};

struct CurveAxes {
    enum class Kind : std::uint8_t {
        /// The vertical axis spans the values.
        Trend,
        /// Both axes start at zero.
        FromZero,
        /// Both axes are the same, and the line of equality is drawn.
        Square,
    };

    QString horizontal;
    QString vertical;
    Kind kind = Kind::FromZero;
    /// The end of the horizontal axis; 0 fits it to the points.
    double right = 0;
};

/// Curves differ in their dashes as well as their colour. A curve of a few points has them marked.
[[nodiscard]] QWidget* makeCurveChart(const QString& name, const CurveAxes& axes, const std::vector<Curve>& curves);

} // namespace prodrome::ui
