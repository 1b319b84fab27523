// The marks, colour scales and keys that the maps and the heatmap share.
#pragma once

#include "ui/drawing/theme.h"

#include <QRectF>
#include <functional>

class QPainter;

namespace prodrome::ui {

/// One colour for each theme, so that a picture need not be made again when the theme changes.
struct Ink {
    QColor light;
    QColor dark;

    [[nodiscard]] static Ink of(const std::function<QColor(const Theme&)>& colour) {
        return {colour(lightTheme()), colour(darkTheme())};
    }
    [[nodiscard]] const QColor& on(const Theme& theme) const { return theme.dark ? dark : light; }
};

enum class Shape : std::uint8_t { Circle, Square, Diamond, Triangle };

[[nodiscard]] QColor blend(const QColor& from, const QColor& to, double share);
/// From 0 to 1, with steadily changing lightness. Each step has a contrast of 3:1 on `Theme::surface`.
[[nodiscard]] QColor rampColour(double share, const Theme& theme);

/// With the painter's pen and brush.
void paintShape(QPainter& painter, Shape shape, QPointF centre, double radius);
/// A bar 10 high at the top of `area`, with `ticks` spread evenly under it.
void paintScale(QPainter& painter, const QRectF& area, const std::function<QColor(double share)>& colour,
                const QStringList& ticks, const Theme& theme);
/// One line in the painter's font, shortened to fit.
void paintLine(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment alignment = Qt::AlignLeft);

} // namespace prodrome::ui
