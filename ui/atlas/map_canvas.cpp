#include "ui/atlas/map_canvas.h"

#include "ui/widgets/style.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace prodrome::ui {

MapCanvas::MapCanvas() {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(380, 240);
}

void MapCanvas::setScatter(Scatter scatter) {
    m_scatter = std::move(scatter);
    m_view = {.zoom = m_view.zoom, .centre = m_view.centre};
    look(m_view.zoom, m_view.centre);
}

void MapCanvas::setLit(std::vector<bool> lit) {
    m_view.lit = std::move(lit);
    look(m_view.zoom, m_view.centre);
}

void MapCanvas::setSelection(std::optional<int> dot, std::vector<int> joined) {
    m_view.selected = dot;
    m_view.joined = std::move(joined);
    const bool hidden =
        dot && !picture().plot().adjusted(12, 12, -12, -12).contains(picture().placeOf(m_scatter.dots[*dot].at));
    look(m_view.zoom, hidden ? m_scatter.dots[*dot].at : m_view.centre);
}

void MapCanvas::look(double zoom, QPointF centre) {
    const double half = 0.5 / zoom;
    m_view.zoom = zoom;
    m_view.centre = {std::clamp(centre.x(), half, 1 - half), std::clamp(centre.y(), half, 1 - half)};
    m_hovered.reset();
    m_painted = {};
    update();
}

void MapCanvas::zoomAbout(QPointF place, double factor) {
    constexpr double closest = 40;
    const QPointF fixed = picture().atPlace(place);
    const double zoom = std::clamp(m_view.zoom * factor, 1.0, closest);
    look(zoom, fixed + (m_view.centre - fixed) * (m_view.zoom / zoom));
}

void MapCanvas::zoomBy(double factor) {
    zoomAbout(picture().plot().center(), factor);
    if (m_view.selected) {
        look(m_view.zoom, m_scatter.dots[*m_view.selected].at);
    }
}

void MapCanvas::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    const QSize pixels = size() * devicePixelRatio();
    if (m_painted.size() != pixels || m_paintedIn != &theme) {
        m_paintedIn = &theme;
        m_painted = QPixmap(pixels);
        m_painted.setDevicePixelRatio(devicePixelRatio());
        m_painted.fill(theme.surface);
        QPainter painter(&m_painted);
        picture().paint(painter, theme);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_painted);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme.accent : theme.border);
    painter.drawRoundedRect(picture().plot().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    if (m_hovered) {
        paintCallout(painter, *m_hovered);
    }
}

void MapCanvas::paintCallout(QPainter& painter, int dot) const {
    const Theme& theme = currentTheme();
    const QPointF place = picture().placeOf(m_scatter.dots[dot].at);
    painter.setPen(QPen(theme.text, 1.5));
    paintShape(painter, Shape::Circle, place, 9);
    painter.setFont(drawingFont(13));
    const QString text = describe(dot);
    QRectF box(0, 0, std::min(QFontMetricsF(painter.font()).horizontalAdvance(text) + 16, width() - 4.0), 24);
    box.moveTo(std::clamp(place.x() - box.width() / 2, 1.0, width() - box.width() - 1),
               place.y() + (place.y() < 40 ? 14 : -38));
    painter.setPen(theme.neutral);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(theme.text);
    paintLine(painter, box.adjusted(8, 0, -6, 0), text);
}

void MapCanvas::wheelEvent(QWheelEvent* event) {
    zoomAbout(event->position(), std::pow(1.3, event->angleDelta().y() / 120.0));
}

void MapCanvas::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    m_dragged = false;
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF place = event->position();
    if (event->buttons().testFlag(Qt::LeftButton)) {
        m_dragged = m_dragged || (place - m_pointer).manhattanLength() >= QApplication::startDragDistance();
        if (m_dragged) {
            look(m_view.zoom,
                 m_view.centre + picture().atPlace(std::exchange(m_pointer, place)) - picture().atPlace(place));
        }
        return;
    }
    if (const std::optional<int> dot = picture().dotAt(place); std::exchange(m_hovered, dot) != dot) {
        update();
    }
    setCursor(m_hovered ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (m_dragged || event->button() != Qt::LeftButton) {
        return;
    }
    if (const Scatter::Key* key = picture().keyAt(event->position()); key != nullptr && keyClicked) {
        keyClicked(*key);
    } else {
        chosen(picture().dotAt(event->position()));
    }
}

void MapCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<int> dot = picture().dotAt(event->position())) {
        chosen(dot);
        activated();
    } else {
        zoomAbout(event->position(), 2);
    }
}

void MapCanvas::leaveEvent(QEvent* /*event*/) {
    m_hovered.reset();
    update();
}

void MapCanvas::step(QPointF direction) {
    const ScatterPicture shown = picture();
    const QPointF from = m_view.selected ? shown.placeOf(m_scatter.dots[*m_view.selected].at) : shown.plot().center();
    std::optional<int> best = m_view.selected;
    double least = std::numeric_limits<double>::infinity();
    for (int dot = 0; dot < std::ssize(m_scatter.dots); ++dot) {
        const QPointF offset = shown.placeOf(m_scatter.dots[dot].at) - from;
        const double ahead = QPointF::dotProduct(offset, direction);
        const double cost = std::abs(ahead) + 2 * (offset - ahead * direction).manhattanLength();
        if (shown.isLit(dot) && (ahead > 0 || !m_view.selected) && cost < least) {
            least = cost;
            best = dot;
        }
    }
    chosen(best);
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left:
        return step({-1, 0});
    case Qt::Key_Right:
        return step({1, 0});
    case Qt::Key_Up:
        return step({0, -1});
    case Qt::Key_Down:
        return step({0, 1});
    case Qt::Key_Escape:
        return chosen(std::nullopt);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return activated();
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace prodrome::ui
