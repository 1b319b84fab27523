// What every reader shares during one import: the options, the warnings, progress and the limits.
#pragma once

#include "import/importer.h"
#include "import/input_limits.h"

#include <QCoreApplication>

namespace prodrome::importing {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

/// Thrown by a reader to give up one file.
struct Refusal {
    ImportProblem problem = ImportProblem::Malformed;
    QString cause;
    std::size_t row = 0;
};

/// Thrown to end the whole import.
struct Stop {
    ImportError error;
};

/// Text from a record, cut short and without control characters, for use in a message.
[[nodiscard]] QString shown(std::string_view text);
[[nodiscard]] Refusal tooLarge(std::size_t limitInBytes);
[[nodiscard]] Refusal tooDeep();
[[nodiscard]] Refusal unknownFormat();

class Job {
public:
    Job(const Terminology& terminology, const ImportOptions& options) : terminology(terminology), options(options) {}

    /// After the first few warnings about a file, the rest are only counted.
    void warn(ImportProblem problem, const std::string& file, std::size_t row, const QString& cause);
    /// `cause`, and then the sentence on the command line's option, unless the user has no command line.
    [[nodiscard]] QString withOption(const QString& cause, const QString& advice) const;
    /// Runs `read`; a refusal becomes a warning that names the file.
    void attempt(const std::string& file, const std::function<void()>& read);
    /// The file of the innermost `attempt`.
    [[nodiscard]] const std::string& currentFile() const { return m_currentFile; }
    [[noreturn]] void ask(TableQuestion question, std::size_t row, const QString& cause) const;
    [[nodiscard]] std::vector<Diagnostic> takeWarnings();

    /// Later calls of `advance` move the overall progress between these two shares.
    void beginStage(double from, double to);
    /// Stops the import if it was cancelled.
    void advance(double shareOfStage);

    /// These stop the import at its limits.
    void countPatient();
    void countEntry(std::size_t textBytes);
    void countText(std::size_t bytes);
    void countCells(std::size_t cells);

    const Terminology& terminology;
    const ImportOptions& options;
    limits::Room room = limits::usualRoom;

private:
    std::string m_currentFile;
    std::vector<Diagnostic> m_warnings;
    std::map<std::string, std::size_t> m_warningCounts;
    double m_stageFrom = 0;
    double m_stageTo = 0;
    double m_done = 0;
    std::size_t m_patients = 0;
    std::size_t m_entries = 0;
    std::size_t m_textBytes = 0;
    std::size_t m_cells = 0;
};

} // namespace prodrome::importing
