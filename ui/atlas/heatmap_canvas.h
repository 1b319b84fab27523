// A heatmap whose cells can be pointed at and walked with the arrow keys.
#pragma once

#include "ui/atlas/pictures/heatmap.h"

#include <QWidget>

namespace prodrome::ui {

class HeatmapCanvas : public QWidget {
public:
    /// `described` is given the words for the chosen cell, or none.
    explicit HeatmapCanvas(std::function<void(const QString&)> described);

    [[nodiscard]] const Heatmap& heatmap() const { return m_heatmap; }
    void setHeatmap(Heatmap heatmap);

private:
    void choose(std::optional<QPoint> cell);
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

    std::function<void(const QString&)> m_described;
    Heatmap m_heatmap;
    std::optional<QPoint> m_cell;
};

} // namespace prodrome::ui
