// A map of dots with labels and a legend, painted alike on screen and in a file.
#pragma once

#include "ui/atlas/pictures/legend.h"

#include <optional>

namespace prodrome::ui {

struct Scatter {
    struct Dot {
        /// Each axis runs from 0 to 1.
        QPointF at;
        Ink ink;
        Shape shape = Shape::Circle;
        double radius = 3;
        /// Larger dots are labelled first. Empty for none.
        QString label;
        /// Outlined, on top, and labelled before the others.
        bool marked = false;
    };
    struct Caption {
        QPointF at;
        QString text;
    };
    struct Key {
        QString text;
        Ink ink;
        Shape shape = Shape::Circle;
        bool marked = false;
    };

    std::vector<Dot> dots;
    /// Of regions.
    std::vector<Caption> captions;
    QString legendTitle;
    /// The low end, the middle and the high end of `rampColour`; empty if it is not used.
    QStringList ticks;
    std::vector<Key> keys;
};

/// How a scatter is being looked at.
struct ScatterView {
    double zoom = 1;
    QPointF centre{0.5, 0.5};
    std::optional<int> selected;
    /// Joined to the selected dot.
    std::vector<int> joined;
    /// One for each dot, or empty if all are lit. The others fade.
    std::vector<bool> lit;
};

class ScatterPicture {
public:
    struct Label {
        QRectF box;
        /// What its line leads to.
        QPointF anchor;
        QString text;
        /// Empty for a caption.
        std::optional<int> dot;
        bool strong = false;
    };

    /// Both must outlive the picture.
    ScatterPicture(const Scatter& scatter, const ScatterView& view, const QRectF& area);

    [[nodiscard]] const QRectF& plot() const { return m_plot; }
    [[nodiscard]] QPointF placeOf(QPointF at) const;
    [[nodiscard]] QPointF atPlace(QPointF place) const;
    /// The nearest lit dot within a finger's width.
    [[nodiscard]] std::optional<int> dotAt(QPointF place) const;
    [[nodiscard]] const Scatter::Key* keyAt(QPointF place) const;
    [[nodiscard]] bool isLit(int dot) const { return m_view.lit.empty() || m_view.lit[dot]; }
    /// As many as fit without overlapping, the most wanted first.
    [[nodiscard]] std::vector<Label> labels() const;

    void paint(QPainter& painter, const Theme& theme) const;

private:
    [[nodiscard]] QSizeF scale() const;
    [[nodiscard]] double radiusOf(const Scatter::Dot& dot) const;
    [[nodiscard]] bool isPicked(int dot) const;
    /// The dots inside the plot, the most wanted first.
    [[nodiscard]] std::vector<int> visibleDots() const;
    [[nodiscard]] QRectF legendTitleBox() const;
    [[nodiscard]] QRectF keyBox(std::size_t key) const;
    void paintLinks(QPainter& painter, const Theme& theme) const;
    void paintLegend(QPainter& painter, const Theme& theme) const;

    const Scatter& m_scatter;
    const ScatterView& m_view;
    QRectF m_plot;
    QRectF m_legend;
};

} // namespace prodrome::ui
