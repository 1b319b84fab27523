#include "papers/findings.h"

#include <algorithm>
#include <cmath>
#include <format>

namespace prodrome::papers {
namespace {

using Cells = std::vector<std::vector<std::string>>;

/// The header first. `add(cells, measure, isHeader)` appends a measure's cells to a line.
template <typename Add>
Cells cellsOf(const std::vector<ResultRow>& rows, const Add& add) {
    Cells lines;
    const auto addLine = [&](const ResultRow& row, bool isHeader) {
        std::vector<std::string>& cells = lines.emplace_back();
        for (const auto& [name, value] : row.labels) {
            cells.push_back(isHeader ? name : value);
        }
        for (const Measure& measure : row.measures) {
            add(cells, measure, isHeader);
        }
    };
    for (const ResultRow& row : rows) {
        if (lines.empty()) {
            addLine(row, true);
        }
        addLine(row, false);
    }
    return lines;
}

std::string decimal(double value, int digits, std::string_view ifUndefined) {
    return std::isnan(value) ? std::string(ifUndefined) : std::format("{:.{}f}", value, digits);
}

std::string aligned(const Cells& lines) {
    std::vector<std::size_t> widths(lines.front().size());
    for (const auto& cells : lines) {
        std::ranges::transform(cells, widths, widths.begin(),
                               [](const std::string& cell, std::size_t width) { return std::max(cell.size(), width); });
    }
    std::string text;
    for (const auto& cells : lines) {
        for (std::size_t column = 0; column + 1 < cells.size(); ++column) {
            text += std::format("{:{}}  ", cells[column], widths[column]);
        }
        text += cells.back() + '\n';
    }
    return text;
}

} // namespace

std::string countsAsText(const Findings& findings) {
    std::string text = std::format("{:9}  patients read\n", findings.patientsRead);
    for (const auto& [what, number] : findings.exclusions) {
        text += std::format("{:9}  left out: {}\n", number, what);
    }
    for (const auto& [what, number] : findings.cohort) {
        text += std::format("{:9}  {}\n", number, what);
    }
    return text;
}

std::string asText(const Findings& findings) {
    std::string text = countsAsText(findings) + '\n';
    if (!findings.results.empty()) {
        text += aligned(cellsOf(findings.results, [](auto& cells, const Measure& measure, bool isHeader) {
            const std::string spread = measure.deviation ? " (" + decimal(*measure.deviation, 4, "-") + ")" : "";
            cells.push_back(isHeader ? measure.name : decimal(measure.value, 4, "-") + spread);
        }));
        text += '\n';
    }
    if (findings.secondsPerStep) {
        text += std::format("Seconds per step: {:.4f}\n", *findings.secondsPerStep);
    }
    for (const std::string& note : findings.notes) {
        text += note + '\n';
    }
    return text;
}

std::string resultsAsCsv(const Findings& findings) {
    const auto add = [](auto& cells, const Measure& measure, bool isHeader) {
        cells.push_back(isHeader ? measure.name : decimal(measure.value, 6, ""));
        if (measure.deviation) {
            cells.push_back(isHeader ? measure.name + "_sd" : decimal(*measure.deviation, 6, ""));
        }
    };
    std::string text;
    for (const auto& cells : cellsOf(findings.results, add)) {
        for (const std::string& cell : cells) {
            text += cell + ',';
        }
        text.back() = '\n';
    }
    return text;
}

} // namespace prodrome::papers
