#include "ui/atlas/pictures/legend.h"

#include <QPainter>
#include <array>
#include <cmath>

namespace prodrome::ui {

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto part = [share](int a, int b) { return static_cast<int>(std::lround(std::lerp(a, b, share))); };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

QColor rampColour(double share, const Theme& theme) {
    constexpr std::array<QRgb, 4> onLight{0x3aa392, 0x2f74c0, 0x8f2f9e, 0x5c0a24};
    constexpr std::array<QRgb, 4> onDark{0x3f74c8, 0xa86fd6, 0xff8f80, 0xffee8c};
    const auto& stops = theme.dark ? onDark : onLight;
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return blend(QColor(stops.at(below)), QColor(stops.at(below + 1)), place - static_cast<double>(below));
}

void paintShape(QPainter& painter, Shape shape, QPointF centre, double radius) {
    const auto corner = [&](double x, double y) { return centre + QPointF(x, y) * radius; };
    switch (shape) {
    case Shape::Circle:
        return painter.drawEllipse(centre, radius, radius);
    case Shape::Square:
        return painter.drawRect(QRectF(corner(-0.88, -0.88), corner(0.88, 0.88)));
    case Shape::Diamond:
        return painter.drawPolygon(QPolygonF{corner(0, -1.25), corner(1.1, 0), corner(0, 1.25), corner(-1.1, 0)});
    case Shape::Triangle:
        return painter.drawPolygon(QPolygonF{corner(0, -1.2), corner(1.15, 0.85), corner(-1.15, 0.85)});
    }
}

void paintScale(QPainter& painter, const QRectF& area, const std::function<QColor(double)>& colour,
                const QStringList& ticks, const Theme& theme) {
    constexpr int steps = 40;
    const QRectF bar(area.topLeft(), QSizeF(area.width(), 10));
    for (int step = 0; step < steps; ++step) {
        // Each reaches to the end, so that no seam shows between two.
        painter.fillRect(bar.adjusted(bar.width() * step / steps, 0, 0, 0), colour((step + 0.5) / steps));
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(theme.border);
    painter.drawRect(bar);
    painter.setPen(theme.muted);
    painter.setFont(drawingFont(12));
    for (qsizetype tick = 0; tick < ticks.size(); ++tick) {
        const Qt::Alignment side = tick == 0                  ? Qt::AlignLeft
                                   : tick + 1 == ticks.size() ? Qt::AlignRight
                                                              : Qt::AlignHCenter;
        paintLine(painter, QRectF(bar.left(), bar.bottom() + 2, bar.width(), 16), ticks[tick], side);
    }
}

void paintLine(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment alignment) {
    const QString fitted = QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, box.width() + 0.5);
    painter.drawText(box, (alignment | Qt::AlignVCenter).toInt() | Qt::TextDontClip | Qt::TextSingleLine, fitted);
}

} // namespace prodrome::ui
