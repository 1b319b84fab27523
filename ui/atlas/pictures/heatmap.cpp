#include "ui/atlas/pictures/heatmap.h"

#include "ui/atlas/pictures/atlas_wording.h"
#include "ui/atlas/pictures/legend.h"

#include <QPainter>
#include <cmath>
#include <numeric>

namespace prodrome::ui {
namespace {

using atlas::Measure;

constexpr double headerHeight = 30;
constexpr double keyHeight = 40;

bool isDistance(Measure measure) {
    return measure == Measure::CorrelationDistance || measure == Measure::CosineDistance ||
           measure == Measure::HammingDistance;
}

/// Whichever of black and white stands out more, which is always by 4.5:1 or better.
QColor legibleOn(const QColor& fill) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    const double luminance =
        0.2126 * linear(fill.redF()) + 0.7152 * linear(fill.greenF()) + 0.0722 * linear(fill.blueF());
    return luminance > 0.179 ? Qt::black : Qt::white;
}

void paintUnavailable(QPainter& painter, const QRectF& box, const Theme& theme) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.border, 1));
    painter.drawRect(box.adjusted(0.5, 0.5, -0.5, -0.5));
    painter.setPen(QPen(theme.neutral, 1));
    const double arm = std::min({box.width() / 4, box.height() / 4, 3.5});
    painter.drawLine(box.center() + QPointF(-arm, arm), box.center() + QPointF(arm, -arm));
    painter.drawLine(box.center() + QPointF(-arm, -arm), box.center() + QPointF(arm, arm));
}

} // namespace

Heatmap::Heatmap(std::vector<Category> diseases, Measure measure, const atlas::CoOccurrence& counts,
                 const atlas::Likeness& likeness, const Terminology& terminology)
    : m_measure(measure) {
    for (const Category a : diseases) {
        m_names << diseaseText(*terminology.facts(a));
        for (const Category b : diseases) {
            m_pairs.push_back(a == b ? atlas::DiseasePair{a, b} : atlas::pairOf(a, b, counts, likeness));
            if (const std::optional<double> value = m_pairs.back().value(measure)) {
                m_low = std::min(m_low, *value);
                m_high = std::max(m_high, *value);
            }
        }
    }
    if (m_low <= m_high) {
        // The Hamming distance of unrelated diseases depends on how common they are, so it has no fixed point.
        m_unrelated = measure == Measure::HammingDistance ? m_high : isDistance(measure) ? 1 : 0;
        m_low = std::min(m_low, measure == Measure::HammingDistance ? 0 : m_unrelated);
        m_high = std::max(m_high, m_unrelated);
    }
}

QRectF Heatmap::gridIn(const QRectF& area) const {
    const double names = std::min(area.width() * 0.3, 280.0);
    const QSizeF room = area.size() - QSizeF(names + 2, headerHeight + keyHeight);
    return {area.topLeft() + QPointF(names, headerHeight), room.boundedTo(QSizeF(72, 44) * size())};
}

std::optional<QPoint> Heatmap::cellAt(const QRectF& area, QPointF place) const {
    const QRectF grid = gridIn(area);
    if (grid.isEmpty() || !grid.contains(place)) {
        return std::nullopt;
    }
    const auto index = [this](double share) { return std::min(static_cast<int>(share * size()), size() - 1); };
    return QPoint(index((place.x() - grid.left()) / grid.width()), index((place.y() - grid.top()) / grid.height()));
}

QString Heatmap::describe(QPoint cell) const {
    if (cell.x() == cell.y()) {
        return m_names[cell.x()];
    }
    const atlas::DiseasePair& pair = pairAt(cell);
    return dotJoined({Text::tr("A: %1").arg(m_names[cell.y()]), Text::tr("B: %1").arg(m_names[cell.x()]),
                      valueText(m_measure, pair.value(m_measure)),
                      pair.count ? Text::tr("Patients with A: %1, with B: %2, with both: %3")
                                       .arg(countText(pair.count->withA), countText(pair.count->withB),
                                            countText(pair.count->withBoth))
                                 : QString()});
}

QColor Heatmap::colourOf(double value, const Theme& theme) const {
    const double reach = std::max({m_high - m_unrelated, m_unrelated - m_low, 1e-9});
    const double strength = (isDistance(m_measure) ? m_unrelated - value : value - m_unrelated) / reach;
    const QColor faint = blend(theme.surface, theme.selection, 0.35);
    return blend(faint, strength >= 0 ? theme.accent : QColor(theme.dark ? 0xf0a050 : 0xb85c00), std::abs(strength));
}

void Heatmap::paintCell(QPainter& painter, const QRectF& box, QPoint cell, const Theme& theme) const {
    if (cell.x() == cell.y()) {
        painter.setPen(QPen(theme.border, 1.5));
        painter.drawLine(box.topLeft(), box.bottomRight());
        return;
    }
    const std::optional<double> value = pairAt(cell).value(m_measure);
    if (!value) {
        return paintUnavailable(painter, box, theme);
    }
    const QColor fill = colourOf(*value, theme);
    painter.fillRect(box, fill);
    if (box.width() >= 32 && box.height() >= 12) {
        painter.setPen(legibleOn(fill));
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, valueText(m_measure, value));
    }
}

void Heatmap::paintKey(QPainter& painter, QPointF corner, const Theme& theme) const {
    if (m_low <= m_high) {
        paintScale(
            painter, {corner, QSizeF(220, 28)},
            [&](double share) { return colourOf(std::lerp(m_low, m_high, share), theme); },
            {valueText(m_measure, m_low), valueText(m_measure, std::midpoint(m_low, m_high)),
             valueText(m_measure, m_high)},
            theme);
        corner.rx() += 244;
    }
    paintUnavailable(painter, {corner, QSizeF(24, 18)}, theme);
    painter.setFont(drawingFont(12));
    painter.setPen(theme.muted);
    paintLine(painter, {corner + QPointF(30, 0), QSizeF(200, 18)}, valueText(m_measure, std::nullopt));
}

void Heatmap::paint(QPainter& painter, const QRectF& area, const Theme& theme, std::optional<QPoint> selected) const {
    const QRectF grid = gridIn(area);
    if (grid.isEmpty()) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const QSizeF step = grid.size() / size();
    const auto boxOf = [&](QPoint cell) {
        return QRectF(grid.topLeft() + QPointF(cell.x() * step.width(), cell.y() * step.height()), step);
    };
    const int pixels = std::clamp(static_cast<int>(step.height()), 8, 13);
    painter.setFont(drawingFont(pixels, QFont::DemiBold));
    painter.setPen(theme.muted);
    paintLine(painter, {area.topLeft(), QPointF(grid.left() - 8, grid.top())}, Text::tr("A down, B across"));
    painter.setPen(theme.text);
    for (int index = 0; index < size(); ++index) {
        const QRectF diagonal = boxOf({index, index});
        painter.setFont(drawingFont(pixels, selected && selected->y() == index ? QFont::DemiBold : QFont::Normal));
        paintLine(painter, {area.left(), diagonal.top(), grid.left() - area.left() - 8, step.height()}, m_names[index]);
        painter.setFont(drawingFont(pixels, selected && selected->x() == index ? QFont::DemiBold : QFont::Normal));
        painter.save();
        painter.translate(diagonal.center().x(), grid.top() - headerHeight / 2);
        painter.rotate(step.width() < 30 ? -90 : 0);
        paintLine(painter, {-30, -10, 60, 20}, toQString(pairAt({index, index}).a.text()), Qt::AlignHCenter);
        painter.restore();
    }
    painter.setFont(drawingFont(step.width() < 42 || step.height() < 16 ? 11 : 12));
    for (int index = 0; index < size() * size(); ++index) {
        const QPoint cell(index % size(), index / size());
        paintCell(painter, boxOf(cell).adjusted(0.75, 0.75, -0.75, -0.75), cell, theme);
    }
    if (selected) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(theme.text, 2));
        painter.drawRect(boxOf(*selected));
    }
    paintKey(painter, grid.bottomLeft() + QPointF(1, 11), theme);
}

AtlasFigure Heatmap::figure() const {
    return {.title = titleOf(m_measure),
            .size = QSize(std::max(940, 284 + 44 * size()), static_cast<int>(headerHeight + keyHeight) + 30 * size()),
            .paint = [heatmap = *this](QPainter& painter, const QRectF& area) {
                heatmap.paint(painter, area, lightTheme());
            }};
}

} // namespace prodrome::ui
