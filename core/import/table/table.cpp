#include "import/table/table.h"

#include "import/input_limits.h"
#include "import/large_buffer.h"
#include "import/text.h"

#include <QHash>
#include <algorithm>
#include <bit>
#include <cstring>

namespace prodrome::importing {
namespace {

/// Without what people add to make a spreadsheet keep a cell as text: ="0389" and '0389.
std::string_view unguarded(std::string_view cell) {
    cell = trimmed(cell);
    if (cell.size() > 2 && cell.starts_with("=\"") && cell.ends_with('"')) {
        return cell.substr(2, cell.size() - 3);
    }
    if (cell.size() > 1 && cell.starts_with('\'')) {
        return cell.substr(1, cell.size() - (cell.ends_with('\'') ? 2 : 1));
    }
    return cell;
}

/// A spreadsheet turns 7 into 7.0, which can be undone, and long numbers into 1.23E+15, which cannot.
std::string_view identifierIn(std::string_view cell, std::size_t row) {
    const std::size_t point = cell.find_first_of(".,");
    if (point == cell.npos ||
        !allDigits(cell.substr(cell.starts_with('-') ? 1 : 0, point - (cell.starts_with('-') ? 1 : 0)))) {
        return cell;
    }
    if (contains(cell, "E+") || contains(cell, "e+")) {
        throw Refusal{
            ImportProblem::Malformed,
            Wording::tr("A spreadsheet has rounded the identifier \"%1\", so patients could be mixed up. Export "
                        "identifiers as text.")
                .arg(shown(cell)),
            row};
    }
    return oneOf(cell.substr(point + 1), "0 00") ? cell.substr(0, point) : cell;
}

/// A cell of up to 16 bytes as numbers, which compare without a call or a loop.
struct ShortCell {
    static constexpr std::size_t longest = 16;

    ShortCell() = default;
    explicit ShortCell(std::string_view cell) : size(cell.size()) {
        // The two ends overlap, and so cover every byte.
        const auto readEnds = [&]<typename Word>(Word word) {
            std::memcpy(&word, cell.data(), sizeof(word));
            head = word;
            std::memcpy(&word, cell.data() + size - sizeof(word), sizeof(word));
            tail = word;
        };
        if (size >= 8) {
            readEnds(std::uint64_t());
        } else if (size >= 4) {
            readEnds(std::uint32_t());
        } else if (size >= 2) {
            readEnds(std::uint16_t());
        } else if (size == 1) {
            readEnds(std::uint8_t());
        }
    }
    [[nodiscard]] std::uint64_t hash() const { return (head * 0xFF51AFD7ED558CCD + tail) * 0x9E3779B97F4A7C15; }
    bool operator==(const ShortCell&) const = default;

    std::uint64_t head = 0;
    std::uint64_t tail = 0;
    std::size_t size = 0;
};

class ColumnLoader {
public:
    ColumnLoader(Column& column, std::size_t position, std::size_t expectedRows)
        : position(position),
          m_column(&column),
          m_recent(std::bit_ceil(std::clamp<std::size_t>(expectedRows / 256, 2, 8192))) {
        reserveLarge(column.cells, expectedRows);
    }

    void add(std::string_view cell, std::size_t row, Job& job) {
        if (cell.size() > ShortCell::longest) {
            m_column->cells.push_back(indexOf(cell.substr(0, limits::cellBytes), row, job));
            return;
        }
        const ShortCell key(cell);
        auto& [recent, index] = m_recent[key.hash() >> 48U & (m_recent.size() - 1)];
        if (recent != key) {
            index = indexOf(cell, row, job);
            recent = key;
        }
        m_column->cells.push_back(index);
    }

    std::size_t position;

private:
    Q_NEVER_INLINE std::uint32_t indexOf(std::string_view cell, std::size_t row, Job& job) {
        if (const auto found = m_indices.constFind(QByteArrayView(cell)); found != m_indices.cend()) {
            return *found;
        }
        constexpr std::size_t overhead = 120;
        job.countText(2 * cell.size() + overhead);
        std::string_view value = unguarded(cell);
        const Field field = m_column->header.field;
        if (field == Field::PatientId || field == Field::VisitId) {
            value = identifierIn(value, row);
        }
        // Na, Nil and Null are also names.
        const bool isName = field == Field::FamilyName || field == Field::GivenName;
        const bool blank = isName ? value.empty() || value == "NULL" : isBlank(value);
        const auto next = static_cast<std::uint32_t>(m_column->values.size());
        const std::uint32_t index = blank ? 0 : value == cell ? next : m_indices.value(QByteArrayView(value), next);
        if (index == next) {
            m_indices.insert(QByteArrayView(m_column->values.emplace_back(value)), index);
            m_column->firstRows.push_back(static_cast<std::uint32_t>(row));
        }
        if (blank || value != cell) {
            m_indices.insert(QByteArrayView(m_spellings.emplace_back(cell)), index);
        }
        return index;
    }

    Column* m_column;
    /// Cells that differ from their value, such as " NULL".
    std::deque<std::string> m_spellings;
    QHash<QByteArrayView, std::uint32_t> m_indices;
    /// A cache in front of `m_indices`. It starts out holding the empty cell.
    std::vector<std::pair<ShortCell, std::uint32_t>> m_recent;
};

/// A blank row, a repeated header, a comment, a total, or a remark such as "Printed on 3 May".
bool isFurniture(std::span<const std::string_view> cells, const std::vector<std::string>& header) {
    if (cells.size() > 2 && !cells.front().empty() && isDigit(cells.front().front()) && !cells.back().empty()) {
        return false;
    }
    const auto filled = [](std::string_view cell) { return !trimmed(cell).empty(); };
    const auto first = std::ranges::find_if(cells, filled);
    if (first == cells.end()) {
        return true;
    }
    const std::string_view text = trimmed(*first);
    const bool alone = header.size() > 1 && std::none_of(first + 1, cells.end(), filled);
    if (isDigit(text.front()) && !alone) {
        return false;
    }
    const auto column = static_cast<std::size_t>(first - cells.begin());
    const auto isAmount = [](std::string_view cell) { return cell.find_first_not_of("0123456789., ") == cell.npos; };
    const bool remark = text.find_first_of(" :") != text.npos || keyOf(text).empty();
    return (column < header.size() && text == header[column]) || text.starts_with("# ") ||
           (alone && column == 0 && remark && headerNamed(header[0]).field != Field::Code) ||
           (text.size() <= 12 && !isDigit(text.back()) &&
            oneOf(keyOf(text), "total totals grandtotal subtotal sum summe gesamt suma osszesen") &&
            std::all_of(first + 1, cells.end(), isAmount));
}

} // namespace

Table loadTable(Layout layout, const Sheet& sheet, Job& job) {
    Table table{std::move(layout)};
    const std::vector<Header>& headers = table.layout.columns;
    const std::vector<std::string>& names = table.layout.question.header;
    std::vector<std::size_t> positions;
    for (std::size_t position = 0; position < headers.size(); ++position) {
        if (headers[position].field != Field::Ignored) {
            positions.push_back(position);
        }
    }
    // Codes keep the order of their numbers, else of their columns, as the first is the principal diagnosis.
    std::ranges::stable_sort(positions, {}, [&](std::size_t position) {
        return headers[position].field == Field::Code ? headers[position].number : headers[position].rank;
    });
    table.columns.reserve(positions.size());
    const std::size_t expectedRows = std::min(sheet.expectedRows(), job.room.cells / (positions.size() + 1));
    reserveLarge(table.rowNumbers, expectedRows);
    std::vector<ColumnLoader> loaders;
    loaders.reserve(positions.size());
    for (const std::size_t position : positions) {
        table.columns.push_back({headers[position], names[position], sheet.holdsNumbers(position)});
        loaders.emplace_back(table.columns.back(), position, expectedRows);
    }

    const std::size_t width = headers.size();
    const bool endsWithCodes = !headers.empty() && headers.back().field == Field::Code;
    std::vector<std::string_view> evened;
    std::string lastCell;
    const auto evenOut = [&](std::size_t row, std::span<const std::string_view> cells) {
        evened.assign(cells.begin(), cells.end());
        evened.resize(width);
        lastCell = evened.back();
        for (const std::string_view extra : cells.subspan(std::min(width, cells.size()))) {
            lastCell.append(trimmed(extra).empty() ? "" : ",").append(trimmed(extra));
        }
        if (endsWithCodes) {
            // A list of codes in the last column is often left without quotation marks.
            evened.back() = lastCell;
        } else if (lastCell != evened.back()) {
            job.warn(ImportProblem::Malformed, table.file(), row,
                     Wording::tr("The row has more cells than the header, so some may be in the wrong column."));
        }
        return std::span<const std::string_view>(evened);
    };
    sheet.forEachRow([&](std::size_t row, std::span<const std::string_view> cells) {
        if (row > table.layout.headerRow && !isFurniture(cells, names)) {
            cells = cells.size() == width ? cells : evenOut(row, cells);
            job.countCells(loaders.size());
            table.rowNumbers.push_back(static_cast<std::uint32_t>(row));
            for (ColumnLoader& loader : loaders) {
                loader.add(cells[loader.position], row, job);
            }
        }
        return true;
    });
    if (table.rowNumbers.empty()) {
        throw Refusal{ImportProblem::Incomplete, Wording::tr("It has a header but no rows.")};
    }
    return table;
}

} // namespace prodrome::importing
