// Reads files, folders and archives of any supported format into patients, and says what it could not use.
#pragma once

#include "import/table_layout.h"
#include "record/patient.h"
#include "record/progress.h"
#include "record/result.h"
#include "terminology/terminology.h"

#include <filesystem>
#include <map>
#include <span>

namespace prodrome {

enum class ImportProblem : std::uint8_t {
    Unreadable,
    UnknownFormat,
    Malformed,
    Ambiguous,
    TooLarge,
    Cancelled,
    Incomplete
};

class CodeFinder;
class SnomedMap;

struct Diagnostic {
    ImportProblem problem = ImportProblem::Malformed;
    std::string file;
    /// Counted from 1; 0 when the problem is not in one row.
    std::size_t row = 0;
    /// The cause, in the user's language.
    std::string cause;

    /// File, row and cause in one line.
    [[nodiscard]] std::string text() const;
};

struct ImportOptions {
    Progress progress;
    /// Tried before an entry's wording.
    std::shared_ptr<const SnomedMap> snomedMap;
    /// Optional. Sharing one between imports saves building its index of titles again.
    std::shared_ptr<const CodeFinder> codeFinder;
    /// Answers to earlier questions, by `TableQuestion::fingerprint`.
    std::map<std::string, TableLayout> layouts;

    // These hold for every table that has no such answer.
    /// By header, or by position counted from 1.
    std::map<std::string, Field> columns;
    DateOrder dateOrder = DateOrder::Unknown;
    LeadingZeros leadingZeros = LeadingZeros::Unknown;
    /// The revision of E and V codes that exist in both, where the record does not tell.
    CodeSystem revision = CodeSystem::Unknown;
    /// Whether a warning names the command line's option that would settle it.
    bool namesOptions = true;
};

struct ImportError : Error<ImportProblem> {
    /// Set when the code is `Ambiguous`.
    std::optional<TableQuestion> question;
};

struct Import {
    std::vector<Patient> patients;
    std::vector<Diagnostic> warnings;
};

/// Fails when nothing could be read or a table needs an answer. One broken file among several is a warning.
[[nodiscard]] tl::expected<Import, ImportError> importRecords(std::span<const std::filesystem::path> paths,
                                                              const Terminology& terminology,
                                                              const ImportOptions& options = {});

/// The same for one file that is in memory, such as a pasted table. `name` is used in messages.
[[nodiscard]] tl::expected<Import, ImportError> importBytes(const std::string& name, std::string bytes,
                                                            const Terminology& terminology,
                                                            const ImportOptions& options = {});

} // namespace prodrome
