// One measure for each pair of a few diseases, as a grid of coloured cells. Disease A is the row, and B the column.
#pragma once

#include "atlas/associations.h"
#include "ui/atlas/pictures/figure.h"

#include <QPoint>

namespace prodrome::ui {

class Heatmap {
public:
    Heatmap() = default;
    Heatmap(std::vector<Category> diseases, atlas::Measure measure, const atlas::CoOccurrence& counts,
            const atlas::Likeness& likeness, const Terminology& terminology);

    [[nodiscard]] int size() const { return static_cast<int>(m_names.size()); }
    /// A cell's x is its column.
    [[nodiscard]] const atlas::DiseasePair& pairAt(QPoint cell) const { return m_pairs[cell.y() * size() + cell.x()]; }
    [[nodiscard]] std::optional<QPoint> cellAt(const QRectF& area, QPointF place) const;
    /// Both diseases, the value and the counts behind it.
    [[nodiscard]] QString describe(QPoint cell) const;

    void paint(QPainter& painter, const QRectF& area, const Theme& theme, std::optional<QPoint> selected = {}) const;
    /// With no notes and no table.
    [[nodiscard]] AtlasFigure figure() const;

private:
    [[nodiscard]] QRectF gridIn(const QRectF& area) const;
    [[nodiscard]] QColor colourOf(double value, const Theme& theme) const;
    void paintCell(QPainter& painter, const QRectF& box, QPoint cell, const Theme& theme) const;
    void paintKey(QPainter& painter, QPointF corner, const Theme& theme) const;

    QStringList m_names;
    std::vector<atlas::DiseasePair> m_pairs;
    atlas::Measure m_measure = atlas::Measure::ComorbidityRate;
    /// The ends of the scale. `m_low` is above `m_high` if no cell has a value.
    double m_low = 1e9;
    double m_high = -1e9;
    /// The value that has no colour.
    double m_unrelated = 0;
};

} // namespace prodrome::ui
