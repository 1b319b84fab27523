// A scatter that can be zoomed, panned, pointed at, and walked with the arrow keys.
#pragma once

#include "ui/atlas/pictures/scatter.h"

#include <QWidget>

namespace prodrome::ui {

class MapCanvas : public QWidget {
public:
    MapCanvas();

    [[nodiscard]] const Scatter& scatter() const { return m_scatter; }
    [[nodiscard]] const ScatterView& view() const { return m_view; }
    [[nodiscard]] ScatterPicture picture() const { return {m_scatter, m_view, QRectF(rect())}; }

    /// Keeps the zoom, and nothing else of the view.
    void setScatter(Scatter scatter);
    void setLit(std::vector<bool> lit);
    /// Pans to the dot if it is out of view.
    void setSelection(std::optional<int> dot, std::vector<int> joined);
    /// About the selected dot. Zero shows the whole map.
    void zoomBy(double factor);

    std::function<void(std::optional<int>)> chosen;
    /// By Enter or a double click.
    std::function<void()> activated;
    std::function<void(const Scatter::Key&)> keyClicked;
    std::function<QString(int)> describe;

private:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    void look(double zoom, QPointF centre);
    void zoomAbout(QPointF place, double factor);
    void step(QPointF direction);
    void paintCallout(QPainter& painter, int dot) const;

    Scatter m_scatter;
    ScatterView m_view;
    /// The map without the callout, so that pointing does not paint it all again. Null when out of date.
    QPixmap m_painted;
    const Theme* m_paintedIn = nullptr;
    std::optional<int> m_hovered;
    QPointF m_pointer;
    bool m_dragged = false;
};

} // namespace prodrome::ui
