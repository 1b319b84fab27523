#include "app/cli/studio_arguments.h"
#include "ui/studio/studio_text.h"

#include <nlohmann/json.hpp>

namespace prodrome::cli {
namespace {

using StudioJson = nlohmann::ordered_json;

std::string alignedText(const ui::Table& table) {
    std::vector<QStringList> rows(1);
    for (const ui::Table::Column& column : table.columns) {
        rows.front() << column.heading;
    }
    rows.insert(rows.end(), table.rows.begin(), table.rows.end());
    for (qsizetype column = 0; column < std::ssize(table.columns); ++column) {
        const qsizetype width =
            std::ranges::max(rows, {}, [&](const QStringList& row) { return row[column].size(); })[column].size();
        for (QStringList& row : rows) {
            row[column] =
                table.columns[column].numeric ? row[column].rightJustified(width) : row[column].leftJustified(width);
        }
    }
    QString text = table.title + '\n';
    for (const QStringList& row : rows) {
        text += "  " + row.join("  ") + '\n';
    }
    return table.rows.empty() ? "" : text.toStdString();
}

template <typename Enum>
const char* spelling(Enum value, std::initializer_list<const char*> names) {
    return names.begin()[static_cast<std::size_t>(value)];
}

StudioJson flowAsJson(const CohortFlow& flow) {
    StudioJson steps = StudioJson::array();
    for (const auto& [exclusion, count] : flow.excluded) {
        steps.push_back(
            {{"reason", spelling(exclusion, {"no-sex", "no-age", "no-usable-entry", "no-dated-entry", "no-stay",
                                             "before-observation", "left-or-died", "not-followed", "child",
                                             "single-diagnosis", "no-chronic-condition", "no-stroke",
                                             "already-diagnosed", "no-care-settings", "older-revision"})},
             {countsPatients(exclusion) ? "patients" : "candidates", count}});
    }
    return {{"patients", flow.patients},
            {"candidates", flow.candidates},
            {"excluded", steps},
            {"cases", flow.cases},
            {"events", flow.events}};
}

StudioJson performanceAsJson(const Performance& performance) {
    StudioJson json;
    if (!performance.version.empty()) {
        json["version"] = performance.version;
    }
    for (const Figure& figure : performance.figures) {
        json["figures"][figure.group][figure.measure] = {{"value", figure.value},
                                                         {"interval", {figure.interval->low, figure.interval->high}}};
    }
    for (std::size_t point = 0; point < performance.roc.size(); ++point) {
        json["roc"].push_back(
            {static_cast<double>(point) / static_cast<double>(performance.roc.size() - 1), performance.roc[point]});
    }
    for (const CalibrationPoint& point : performance.calibration) {
        json["calibration"].push_back({{"predicted", point.predicted},
                                       {"observed", point.observed},
                                       {"interval", {point.interval.low, point.interval.high}},
                                       {"cases", point.cases}});
    }
    if (!performance.recall.empty()) {
        json["recall"] = performance.recall;
    }
    return json;
}

} // namespace

std::string flowAsText(const CohortFlow& flow) {
    return std::string(nameOf(flow.model)) + ": " + alignedText(ui::flowTable(flow));
}

std::string refusalAsText(const StudioResult& result) {
    return std::string(nameOf(result.flow.model)) + ": " +
           ui::refusalText(*result.refusal, result.flow).join("\n  ").toStdString();
}

std::string comparisonAsText(const StudioResult& result) {
    const Comparison& comparison = *result.comparison;
    std::string text(nameOf(result.flow.model));
    for (const Performance& performance : comparison.performances) {
        text += performance.version.empty()
                    ? ""
                    : ", " + ui::textOf(performance.contender).toLower().toStdString() + " " + performance.version;
    }
    text += '\n';
    for (const QString& line : ui::verdictText(comparison, result.flow) + ui::cautionsText(comparison, result.flow)) {
        text += "  " + line.toStdString() + '\n';
    }
    return text + alignedText(ui::comparisonTable(comparison)) + alignedText(ui::groupComparisonTable(comparison)) +
           '\n';
}

std::string resultAsJson(const StudioResult& result, const std::filesystem::path& written) {
    StudioJson json{{"model", nameOf(result.flow.model)}, {"cohort", flowAsJson(result.flow)}};
    if (result.refusal) {
        json["refused"] = ui::refusalText(*result.refusal, result.flow).join(' ').toStdString();
    }
    if (const auto& comparison = result.comparison) {
        const Verdict& verdict = comparison->verdict;
        json["measured"] = {{"cases", comparison->cases}, {"events", comparison->events}};
        json["verdict"]["beats_age_and_sex"] = verdict.beatsAgeAndSex;
        json["verdict"]["loses_to_age_and_sex"] = verdict.losesToAgeAndSex;
        if (verdict.level) {
            json["verdict"]["level"] = spelling(*verdict.level, {"right", "too-high", "too-low", "unclear"});
        }
        if (verdict.change) {
            json["verdict"]["change"] = spelling(*verdict.change, {"better", "unclear", "worse", "mixed"});
        }
        json["cautions"] = StudioJson::array();
        for (const QString& caution : ui::cautionsText(*comparison, result.flow)) {
            json["cautions"].push_back(caution.toStdString());
        }
        for (const Performance& performance : comparison->performances) {
            json[spelling(performance.contender, {"new", "local", "bundled", "age_and_sex"})] =
                performanceAsJson(performance);
        }
    }
    if (!written.empty()) {
        json["file"] = written.string();
    }
    return json.dump(-1, ' ', false, StudioJson::error_handler_t::replace);
}

} // namespace prodrome::cli
