// Sets text, tables and pictures one below the other, and breaks them into pages that can then be counted and drawn.
#pragma once

#include "ui/content/tables.h"
#include "ui/drawing/theme.h"

#include <QRectF>
#include <functional>

class QPainter;

namespace prodrome::ui {

/// Something of known height that draws itself from the origin. Lengths are in 1/96 inch.
struct Block {
    double height = 0;
    std::function<void(QPainter&)> paint = [](QPainter&) {};
};

struct TextStyle {
    int pixels = 11;
    QFont::Weight weight = QFont::Normal;
    QColor colour = lightTheme().text;
    Qt::Alignment alignment = Qt::AlignLeft;
    /// Longer text ends in an ellipsis.
    int mostLines = 40;
};

[[nodiscard]] TextStyle smallPrint();
[[nodiscard]] TextStyle headingStyle();

/// Always plain text.
[[nodiscard]] Block textBlock(const QString& text, double width, const TextStyle& style = {});
[[nodiscard]] Block cautionBlock(const QString& text, double width);
[[nodiscard]] Block stacked(std::vector<Block> blocks, double gap = 3);
/// Each block with its distance from the left.
[[nodiscard]] Block sideBySide(std::vector<std::pair<double, Block>> blocks);
/// The row of headings, then a block for each row.
[[nodiscard]] std::vector<Block> tableBlocks(const Table& table, double width, int mostLines = 40);

class Pages {
public:
    explicit Pages(QSizeF body) : m_body(body) {}

    [[nodiscard]] double width() const { return m_body.width(); }
    [[nodiscard]] double height() const { return m_body.height(); }
    [[nodiscard]] double roomLeft() const { return m_body.height() - m_used; }
    [[nodiscard]] int count() const { return static_cast<int>(m_pages.size()); }

    void startPage();
    void add(Block block, double gapBefore = 4);
    /// A large picture. If it does not fit, it opens the next page, and what is added after it fills this one.
    void addFloating(Block block);
    /// Places a picture that is still waiting for the next page.
    void endFloating();
    /// Starts a page if too little of what follows would fit below the heading.
    void addHeading(const QString& text, double roomNeeded = 110);
    /// Repeats the headings on each page, and says how many rows beyond `mostRows` were left out.
    void addTable(Table table, std::size_t mostRows = 200, int mostLines = 40);
    void paint(QPainter& painter, int page) const;

private:
    void makeRoom(double height);

    QSizeF m_body;
    double m_used = 0;
    Block m_floating;
    std::vector<std::vector<Block>> m_pages{1};
};

} // namespace prodrome::ui
