#include "ui/atlas/heatmap_canvas.h"

#include "ui/widgets/style.h"

#include <QKeyEvent>
#include <QPainter>

namespace prodrome::ui {

HeatmapCanvas::HeatmapCanvas(std::function<void(const QString&)> described) : m_described(std::move(described)) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(380, 220);
}

void HeatmapCanvas::setHeatmap(Heatmap heatmap) {
    m_heatmap = std::move(heatmap);
    choose(std::nullopt);
}

void HeatmapCanvas::choose(std::optional<QPoint> cell) {
    m_cell = m_heatmap.size() > 0 ? cell : std::nullopt;
    setAccessibleDescription(m_cell ? m_heatmap.describe(*m_cell) : QString());
    m_described(accessibleDescription());
    update();
}

void HeatmapCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    m_heatmap.paint(painter, rect(), currentTheme(), m_cell);
}

void HeatmapCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (const std::optional<QPoint> cell = m_heatmap.cellAt(rect(), event->position()); cell && cell != m_cell) {
        choose(cell);
    }
}

void HeatmapCanvas::focusInEvent(QFocusEvent* /*event*/) {
    choose(m_cell.value_or(QPoint()));
}

void HeatmapCanvas::keyPressEvent(QKeyEvent* event) {
    const auto is = [event](Qt::Key key) { return event->key() == key ? 1 : 0; };
    const QPoint move(is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up));
    if (move.isNull()) {
        QWidget::keyPressEvent(event);
    } else if (const QPoint next = m_cell.value_or(QPoint()) + move;
               QRect(0, 0, m_heatmap.size(), m_heatmap.size()).contains(next)) {
        choose(next);
    }
}

} // namespace prodrome::ui
