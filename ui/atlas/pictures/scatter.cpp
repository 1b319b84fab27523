#include "ui/atlas/pictures/scatter.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

namespace prodrome::ui {
namespace {

constexpr double legendWidth = 150;
constexpr double plotMargin = 18;
constexpr double labelHeight = 16;
constexpr double widestLabel = 190;
/// With no more dots than this in view, each may have its label, however close to the next.
constexpr std::size_t fewDots = 70;

QFont labelFont(bool strong) {
    return drawingFont(12, strong ? QFont::DemiBold : QFont::Normal);
}

QRectF squareAround(QPointF centre, double radius) {
    return {centre - QPointF(radius, radius), centre + QPointF(radius, radius)};
}

/// Beside, above and below the dot, then at its corners.
std::vector<QRectF> boxesAround(QPointF centre, double gap, QSizeF size) {
    std::vector<QRectF> boxes;
    for (const QPointF side : {QPointF(1, 0), {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}}) {
        // A label at a corner slides in over the dot, so that it is plain whose it is.
        const double across = side.y() == 0 ? gap + size.width() / 2 : size.width() / 2 - 10;
        QRectF& box = boxes.emplace_back(QPointF(), size);
        box.moveCenter(centre + QPointF(side.x() * across, side.y() * (gap + size.height() / 2)));
    }
    return boxes;
}

} // namespace

ScatterPicture::ScatterPicture(const Scatter& scatter, const ScatterView& view, const QRectF& area)
    : m_scatter(scatter),
      m_view(view),
      m_plot(area.adjusted(0, 0, -legendWidth - 12, 0)),
      m_legend(area.adjusted(area.width() - legendWidth, 6, -2, 0)) {}

QSizeF ScatterPicture::scale() const {
    return (m_plot.size() - QSizeF(2 * plotMargin, 2 * plotMargin)).expandedTo({1, 1}) * m_view.zoom;
}

QPointF ScatterPicture::placeOf(QPointF at) const {
    const QPointF offset = at - m_view.centre;
    return m_plot.center() + QPointF(offset.x() * scale().width(), offset.y() * scale().height());
}

QPointF ScatterPicture::atPlace(QPointF place) const {
    const QPointF offset = place - m_plot.center();
    return m_view.centre + QPointF(offset.x() / scale().width(), offset.y() / scale().height());
}

double ScatterPicture::radiusOf(const Scatter::Dot& dot) const {
    return dot.marked ? 7 : dot.radius * std::min(std::pow(m_view.zoom, 0.25), 1.6);
}

bool ScatterPicture::isPicked(int dot) const {
    return m_view.selected == dot || std::ranges::count(m_view.joined, dot) > 0;
}

std::optional<int> ScatterPicture::dotAt(QPointF place) const {
    std::optional<int> nearest;
    double least = m_plot.contains(place) ? 12 : 0;
    for (int dot = 0; dot < std::ssize(m_scatter.dots); ++dot) {
        const double distance = QLineF(place, placeOf(m_scatter.dots[dot].at)).length();
        if (distance < least && (isLit(dot) || isPicked(dot))) {
            least = distance;
            nearest = dot;
        }
    }
    return nearest;
}

std::vector<int> ScatterPicture::visibleDots() const {
    std::vector<int> visible;
    for (int dot = 0; dot < std::ssize(m_scatter.dots); ++dot) {
        if (m_plot.adjusted(6, 6, -6, -6).contains(placeOf(m_scatter.dots[dot].at))) {
            visible.push_back(dot);
        }
    }
    std::ranges::stable_sort(visible, std::greater(), [this](int dot) {
        return std::tuple(m_view.selected == dot, isLit(dot), m_scatter.dots[dot].marked, isPicked(dot),
                          m_scatter.dots[dot].radius);
    });
    return visible;
}

std::vector<ScatterPicture::Label> ScatterPicture::labels() const {
    const std::vector<int> visible = visibleDots();
    std::vector<QRectF> taken;
    for (const int dot : visible) {
        if (m_scatter.dots[dot].marked || isPicked(dot)) {
            taken.push_back(squareAround(placeOf(m_scatter.dots[dot].at), radiusOf(m_scatter.dots[dot])));
        }
    }
    const auto isFree = [&](const QRectF& box) {
        return std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); });
    };
    const auto hiddenBy = [&](const QRectF& box) {
        return std::ranges::count_if(visible, [&](int dot) {
            return isLit(dot) && box.adjusted(-2, -2, 2, 2).contains(placeOf(m_scatter.dots[dot].at));
        });
    };
    const std::array metrics{QFontMetricsF(labelFont(false)), QFontMetricsF(labelFont(true))};
    std::vector<Label> labels;
    const auto place = [&](Label label, double gap, double room) {
        label.text = metrics.at(label.strong).elidedText(label.text, Qt::ElideRight, widestLabel);
        const QSizeF size(metrics.at(label.strong).horizontalAdvance(label.text) + 6, labelHeight);
        // In a crowd, a label that need keep no room may stand further off, on a longer line.
        for (int ring = 0; ring < (room > 0 ? 1 : 4); ++ring) {
            std::vector<QRectF> boxes = boxesAround(label.anchor, gap + ring * labelHeight, size);
            std::erase_if(boxes, [&](const QRectF& box) {
                return !m_plot.contains(box) || !isFree(box.adjusted(-room, -room, room, room));
            });
            if (!boxes.empty()) {
                label.box = std::ranges::min(boxes, {}, hiddenBy);
                taken.insert(taken.end(), {label.box, squareAround(label.anchor, gap - 4)});
                return labels.push_back(std::move(label));
            }
        }
    };

    const bool few =
        static_cast<std::size_t>(std::ranges::count_if(visible, [this](int dot) { return isLit(dot); })) <= fewDots;
    for (const int index : visible) {
        const Scatter::Dot& dot = m_scatter.dots[index];
        const bool strong = dot.marked || m_view.selected == index;
        const bool wanted = strong || isPicked(index);
        const double gap = radiusOf(dot) + (m_view.selected == index ? 9 : 5);
        const double room = wanted || few ? 0 : 22;
        const QPointF centre = placeOf(dot.at);
        if (!dot.label.isEmpty() && (isLit(index) || isPicked(index)) &&
            (wanted || isFree(squareAround(centre, room + 1)))) {
            place({.anchor = centre, .text = dot.label, .dot = index, .strong = strong}, gap, room);
        }
    }
    for (const Scatter::Caption& caption : m_scatter.captions) {
        if (m_plot.contains(placeOf(caption.at))) {
            place({.anchor = placeOf(caption.at), .text = caption.text, .strong = true}, 14, 0);
        }
    }
    return labels;
}

void ScatterPicture::paintLinks(QPainter& painter, const Theme& theme) const {
    painter.save();
    painter.setClipRect(m_plot, Qt::IntersectClip);
    painter.setPen(QPen(theme.muted, 1));
    for (const int dot : m_view.joined) {
        painter.drawLine(placeOf(m_scatter.dots[*m_view.selected].at), placeOf(m_scatter.dots[dot].at));
    }
    painter.restore();
}

void ScatterPicture::paint(QPainter& painter, const Theme& theme) const {
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_view.selected) {
        paintLinks(painter, theme);
    }
    const std::vector<Label> placed = labels();
    std::vector<bool> outlined(m_scatter.dots.size());
    for (const Label& label : placed) {
        if (label.dot) {
            outlined[*label.dot] = true;
        }
    }
    const std::vector<int> visible = visibleDots();
    for (auto index = visible.rbegin(); index != visible.rend(); ++index) {
        const Scatter::Dot& dot = m_scatter.dots[*index];
        const bool shown = isLit(*index) || isPicked(*index);
        painter.setBrush(shown ? dot.ink.on(theme) : blend(theme.surface, dot.ink.on(theme), 0.18));
        const bool ringed = shown && (dot.marked || outlined[*index] || isPicked(*index));
        painter.setPen(ringed ? QPen(theme.text, dot.marked ? 1.8 : 1.2) : QPen(Qt::NoPen));
        paintShape(painter, dot.shape, placeOf(dot.at), radiusOf(dot));
        if (m_view.selected == *index) {
            painter.setBrush(Qt::NoBrush);
            painter.setPen(QPen(theme.accent, 2.5));
            paintShape(painter, Shape::Circle, placeOf(dot.at), radiusOf(dot) + 4.5);
        }
    }
    QColor backing = theme.surface;
    backing.setAlphaF(0.86F);
    for (const Label& label : placed) {
        QLineF leader(label.anchor, {std::clamp(label.anchor.x(), label.box.left() + 1, label.box.right() - 1),
                                     std::clamp(label.anchor.y(), label.box.top() + 1, label.box.bottom() - 1)});
        leader.setP1(leader.pointAt(label.dot ? radiusOf(m_scatter.dots[*label.dot]) / leader.length() : 0));
        painter.setPen(QPen(theme.text, 1));
        painter.drawLine(leader);
    }
    for (const Label& label : placed) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(backing);
        painter.drawRoundedRect(label.box, 4, 4);
        painter.setFont(labelFont(label.strong));
        painter.setPen(label.strong || isPicked(*label.dot) ? theme.text : theme.muted);
        paintLine(painter, label.box, label.text, Qt::AlignHCenter);
    }
    paintLegend(painter, theme);
}

QRectF ScatterPicture::legendTitleBox() const {
    const QRectF text = QFontMetricsF(labelFont(true)).boundingRect(m_legend, Qt::TextWordWrap, m_scatter.legendTitle);
    return {m_legend.topLeft(), QSizeF(m_legend.width(), text.height() + 6)};
}

QRectF ScatterPicture::keyBox(std::size_t key) const {
    const double top = legendTitleBox().bottom() + (m_scatter.ticks.isEmpty() ? 0 : 36);
    constexpr double aboveMarks = 10;
    const double height =
        std::min((m_legend.bottom() - top - aboveMarks) / static_cast<double>(m_scatter.keys.size()), 21.0);
    return {m_legend.left(), top + height * static_cast<double>(key) + (m_scatter.keys[key].marked ? aboveMarks : 0),
            m_legend.width(), height};
}

const Scatter::Key* ScatterPicture::keyAt(QPointF place) const {
    for (std::size_t key = 0; m_legend.contains(place) && key < m_scatter.keys.size(); ++key) {
        if (keyBox(key).contains(place)) {
            return &m_scatter.keys[key];
        }
    }
    return nullptr;
}

void ScatterPicture::paintLegend(QPainter& painter, const Theme& theme) const {
    painter.setPen(theme.text);
    painter.setFont(labelFont(true));
    painter.drawText(legendTitleBox(), Qt::TextWordWrap, m_scatter.legendTitle);
    if (!m_scatter.ticks.isEmpty()) {
        paintScale(
            painter, m_legend.adjusted(0, legendTitleBox().height(), 0, 0),
            [&theme](double share) { return rampColour(share, theme); }, m_scatter.ticks, theme);
    }
    painter.setFont(labelFont(false));
    for (std::size_t index = 0; index < m_scatter.keys.size(); ++index) {
        const Scatter::Key& key = m_scatter.keys[index];
        const QRectF box = keyBox(index);
        painter.setBrush(key.ink.on(theme));
        painter.setPen(key.marked ? QPen(theme.text, 1.8) : QPen(Qt::NoPen));
        paintShape(painter, key.shape, {box.left() + 8, box.center().y()}, key.marked ? 6 : 5);
        painter.setPen(theme.text);
        paintLine(painter, box.adjusted(21, 0, 0, 0), key.text);
    }
}

} // namespace prodrome::ui
