#include "import/job.h"

#include <algorithm>

namespace prodrome {

using importing::Wording;

std::string Diagnostic::text() const {
    if (file.empty()) {
        return cause;
    }
    const QString name = QString::fromStdString(file);
    const QString reason = QString::fromStdString(cause);
    return (row == 0 ? Wording::tr("%1: %2").arg(name, reason)
                     : Wording::tr("%1, row %2: %3").arg(name, QString::number(row), reason))
        .toStdString();
}

namespace importing {
namespace {

constexpr std::size_t warningsPerFile = 20;

[[noreturn]] void stopAtLimit(const QString& cause) {
    throw Stop{{{ImportProblem::TooLarge, cause.toStdString()}}};
}

} // namespace

QString shown(std::string_view text) {
    constexpr qsizetype longest = 60;
    QString result = QString::fromUtf8(text.substr(0, 4 * longest));
    std::ranges::replace_if(result, [](QChar letter) { return letter.category() == QChar::Other_Control; }, u' ');
    return result.size() > longest ? result.left(longest) + u'…' : result;
}

Refusal tooLarge(std::size_t limitInBytes) {
    return {ImportProblem::TooLarge,
            Wording::tr("It holds more than the limit of %1 MB. Export fewer patients at a time.")
                .arg(limitInBytes / limits::megabyte)};
}

Refusal tooDeep() {
    return {ImportProblem::TooLarge,
            Wording::tr("It is nested deeper than the limit of %1 levels.").arg(limits::nesting)};
}

Refusal unknownFormat() {
    return {ImportProblem::UnknownFormat, Wording::tr("It is not a record in any known format.")};
}

void Job::warn(ImportProblem problem, const std::string& file, std::size_t row, const QString& cause) {
    if (++m_warningCounts[file] <= warningsPerFile) {
        m_warnings.push_back({problem, file, row, cause.toStdString()});
    }
}

QString Job::withOption(const QString& cause, const QString& advice) const {
    return options.namesOptions ? cause + ' ' + advice : cause;
}

void Job::attempt(const std::string& file, const std::function<void()>& read) {
    std::string outer = std::exchange(m_currentFile, file);
    try {
        read();
    } catch (const Refusal& refusal) {
        m_warnings.push_back({refusal.problem, file, refusal.row, refusal.cause.toStdString()});
    }
    m_currentFile = std::move(outer);
}

void Job::ask(TableQuestion question, std::size_t row, const QString& cause) const {
    const Diagnostic diagnostic{ImportProblem::Ambiguous, question.file, row, cause.toStdString()};
    throw Stop{{{ImportProblem::Ambiguous, diagnostic.text()}, std::move(question)}};
}

std::vector<Diagnostic> Job::takeWarnings() {
    for (const auto& [file, count] : m_warningCounts) {
        if (count > warningsPerFile) {
            const QString cause = Wording::tr("Further warnings that are not listed: %1.").arg(count - warningsPerFile);
            m_warnings.push_back({ImportProblem::Malformed, file, 0, cause.toStdString()});
        }
    }
    return std::move(m_warnings);
}

void Job::beginStage(double from, double to) {
    m_stageFrom = from;
    m_stageTo = to;
    advance(0);
}

void Job::advance(double shareOfStage) {
    m_done = std::clamp(m_stageFrom + shareOfStage * (m_stageTo - m_stageFrom), m_done, 1.0);
    if (!carryOn(options.progress, m_done)) {
        throw Stop{{{ImportProblem::Cancelled, Wording::tr("The import was cancelled.").toStdString()}}};
    }
}

void Job::countPatient() {
    if (++m_patients > limits::patients) {
        stopAtLimit(
            Wording::tr("One import can hold up to %L1 patients. Import fewer at a time.").arg(limits::patients));
    }
}

void Job::countEntry(std::size_t textBytes) {
    if (++m_entries > room.entries) {
        stopAtLimit(Wording::tr("One import can hold up to %L1 diagnoses and visits. Import fewer patients at a time.")
                        .arg(room.entries));
    }
    countText(textBytes);
}

void Job::countText(std::size_t bytes) {
    if ((m_textBytes += bytes) > room.textBytes) {
        stopAtLimit(Wording::tr("One import can hold up to %1 MB of text. Import fewer patients at a time.")
                        .arg(room.textBytes / limits::megabyte));
    }
}

void Job::countCells(std::size_t cells) {
    if ((m_cells += cells) > room.cells) {
        stopAtLimit(
            Wording::tr("One import can hold up to %L1 table cells. Import fewer patients at a time.").arg(room.cells));
    }
}

} // namespace importing
} // namespace prodrome
