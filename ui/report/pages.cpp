#include "ui/report/pages.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

namespace prodrome::ui {
namespace {

void paintAt(QPainter& painter, QPointF corner, const Block& block) {
    painter.save();
    painter.translate(corner);
    block.paint(painter);
    painter.restore();
}

} // namespace

TextStyle smallPrint() {
    return {.pixels = 10, .colour = lightTheme().muted};
}

TextStyle headingStyle() {
    return {.pixels = 14, .weight = QFont::Bold, .colour = lightTheme().accent};
}

Block textBlock(const QString& text, double width, const TextStyle& style) {
    if (text.isEmpty()) {
        return {};
    }
    const QFont font = drawingFont(style.pixels, style.weight);
    const auto layout = std::make_shared<QTextLayout>(text.left(400 * style.mostLines).simplified(), font);
    QTextOption option(style.alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    const double pitch = style.pixels * 1.32;
    const auto breakLines = [&] {
        layout->beginLayout();
        for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
            line.setLineWidth(width);
            line.setPosition({0, line.lineNumber() * pitch + style.pixels - line.ascent()});
        }
        layout->endLayout();
    };
    breakLines();
    if (layout->lineCount() > style.mostLines) {
        const int start = layout->lineAt(style.mostLines - 1).textStart();
        const QString whole = layout->text();
        layout->setText(whole.left(start) + (start > 0 ? QString(QChar::LineSeparator) : QString()) +
                        QFontMetricsF(font).elidedText(whole.mid(start), Qt::ElideRight, width - 2));
        breakLines();
    }
    return {layout->lineCount() * pitch, [layout, colour = style.colour](QPainter& painter) {
                painter.setPen(colour);
                layout->draw(&painter, {});
            }};
}

Block cautionBlock(const QString& text, double width) {
    const Block words = textBlock(text, width - 18, {.weight = QFont::Medium, .colour = lightTheme().caution});
    return {words.height + 8, [=](QPainter& painter) {
                painter.fillRect(QRectF(0, 0, width, words.height + 8), lightTheme().cautionSurface);
                painter.fillRect(QRectF(0, 0, 3, words.height + 8), lightTheme().caution);
                paintAt(painter, {10, 4}, words);
            }};
}

Block stacked(std::vector<Block> blocks, double gap) {
    std::erase_if(blocks, [](const Block& block) { return block.height == 0; });
    double height = blocks.empty() ? 0 : -gap;
    for (const Block& block : blocks) {
        height += block.height + gap;
    }
    return {height, [blocks = std::move(blocks), gap](QPainter& painter) {
                double top = 0;
                for (const Block& block : blocks) {
                    paintAt(painter, {0, top}, block);
                    top += block.height + gap;
                }
            }};
}

Block sideBySide(std::vector<std::pair<double, Block>> blocks) {
    double height = 0;
    for (const auto& [left, block] : blocks) {
        height = std::max(height, block.height);
    }
    return {height, [blocks = std::move(blocks)](QPainter& painter) {
                for (const auto& [left, block] : blocks) {
                    paintAt(painter, {left, 0}, block);
                }
            }};
}

std::vector<Block> tableBlocks(const Table& table, double width, int mostLines) {
    double shares = 0;
    QStringList headings;
    for (const Table::Column& column : table.columns) {
        shares += column.share;
        headings << column.heading;
    }
    const auto rowBlock = [&](const QStringList& texts, TextStyle style, const QColor& rule) {
        std::vector<std::pair<double, Block>> cells;
        double left = 0;
        for (qsizetype index = 0; index < texts.size(); ++index) {
            const Table::Column& column = table.columns.at(index);
            const double cellWidth = width * column.share / shares;
            style.alignment = column.numeric ? Qt::AlignRight : Qt::AlignLeft;
            cells.emplace_back(left, textBlock(texts[index], cellWidth - 10, style));
            left += cellWidth;
        }
        const Block row = sideBySide(std::move(cells));
        return Block{row.height == 0 ? 0 : row.height + 5, [=](QPainter& painter) {
                         paintAt(painter, {0, 2.5}, row);
                         painter.fillRect(QRectF(0, row.height + 4.5, width, 0.5), rule);
                     }};
    };
    const Theme& paper = lightTheme();
    std::vector<Block> blocks{
        rowBlock(headings, {.pixels = 10, .weight = QFont::Medium, .colour = paper.muted}, paper.neutral)};
    for (const QStringList& row : table.rows) {
        blocks.push_back(rowBlock(row, {.pixels = 10, .mostLines = mostLines}, paper.border));
    }
    return blocks;
}

void Pages::startPage() {
    if (!m_pages.back().empty()) {
        m_pages.emplace_back();
        m_used = 0;
    }
}

void Pages::makeRoom(double height) {
    if (height > roomLeft()) {
        endFloating();
    }
    if (height > roomLeft()) {
        startPage();
    }
}

void Pages::addFloating(Block block) {
    constexpr double gap = 16;
    endFloating();
    if (gap + block.height > roomLeft()) {
        m_floating = std::move(block);
    } else {
        add(std::move(block), gap);
    }
}

void Pages::endFloating() {
    add(std::exchange(m_floating, {}), 16);
}

void Pages::add(Block block, double gapBefore) {
    if (block.height == 0) {
        return;
    }
    makeRoom(gapBefore + block.height);
    if (!m_pages.back().empty()) {
        m_pages.back().push_back({gapBefore});
        m_used += gapBefore;
    }
    m_used += block.height;
    m_pages.back().push_back(std::move(block));
}

void Pages::addHeading(const QString& text, double roomNeeded) {
    makeRoom(roomNeeded);
    add(textBlock(text, width(), headingStyle()), 16);
}

void Pages::addTable(Table table, std::size_t mostRows, int mostLines) {
    const std::size_t rows = table.rows.size();
    if (rows == 0) {
        return;
    }
    table.rows.resize(std::min(rows, mostRows));
    const std::vector<Block> blocks = tableBlocks(table, width(), mostLines);
    for (std::size_t row = 1; row < blocks.size(); ++row) {
        if (row == 1 || blocks[row].height > roomLeft()) {
            add(stacked({blocks.front(), blocks[row]}, 0), row == 1 ? 6 : 16);
        } else {
            add(blocks[row], 0);
        }
    }
    if (rows > mostRows) {
        add(textBlock(Text::tr("Further rows, shown only in the window: %1").arg(countText(rows - mostRows)), width(),
                      smallPrint()));
    }
}

void Pages::paint(QPainter& painter, int page) const {
    stacked(m_pages.at(page), 0).paint(painter);
}

} // namespace prodrome::ui
