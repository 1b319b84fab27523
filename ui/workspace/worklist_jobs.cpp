#include "ui/workspace/worklist_jobs.h"

#include "screening/output.h"
#include "ui/content/findings.h"
#include "ui/window/report_actions.h"
#include "ui/workspace/changes.h"
#include "ui/workspace/stored_marks.h"

#include <QDir>
#include <QSaveFile>
#include <ranges>

namespace prodrome::ui {
namespace {

double shareOf(std::size_t done, std::size_t all) {
    return static_cast<double>(done) / static_cast<double>(all);
}

/// Ends a task early, with the reason to show.
struct Stop {
    QString cause;
};

template <typename Value, typename Code>
Value orStop(Result<Value, Code> result) {
    if (!result) {
        throw Stop{toQString(result.error().message)};
    }
    if constexpr (!std::is_void_v<Value>) {
        return std::move(*result);
    }
}

BatchOutcome outcomeOf(const Batch& batch, const std::function<void(const Engine&, BatchOutcome&)>& task) {
    const Engine engine = batch.engine.result();
    BatchOutcome outcome{.failure = engine.failure};
    try {
        if (engine.terminology) {
            task(engine, outcome);
        }
    } catch (const Stop& stop) {
        outcome.failure = stop.cause;
    }
    return outcome;
}

std::vector<PatientNumber> numbersOf(std::span<const WorklistEntry> entries) {
    std::vector<PatientNumber> numbers;
    for (const WorklistEntry& entry : entries) {
        if (entry.number) {
            numbers.push_back(*entry.number);
        }
    }
    return numbers;
}

std::optional<PartialDate> asOfFor(const Batch& batch) {
    return batch.atRecordEnd ? std::nullopt : std::optional(batch.today);
}

bool madeByOtherModels(const ScreeningSummary& screening, const Engine& engine) {
    const auto replaced = [&engine](const auto& result) {
        const auto facts = engine.facts.find(result.model);
        return facts != engine.facts.end() && facts->second->version != result.modelVersion;
    };
    return std::ranges::any_of(screening.risks, replaced) || std::ranges::any_of(screening.rankings, replaced);
}

/// Ranking every disease would take a third of the time, though a summary keeps only the first few that are listed.
std::vector<Assessment> assessForSummaries(const Screener& screener, std::span<const PatientPointer> records,
                                           const ScreeningRequest& whole) {
    static constexpr int nearlyAlwaysEnough = 50;
    const auto isCutShort = [](const Ranking& ranking) {
        return std::ssize(ranking.diseases) == nearlyAlwaysEnough &&
               std::cmp_less(std::ranges::count_if(ranking.diseases, &RankedDisease::listedByDefault),
                             RankingSummary::length);
    };
    ScreeningRequest shortened = whole;
    shortened.top = nearlyAlwaysEnough;
    std::vector<Assessment> assessments = screener.screen(records, shortened);
    for (Assessment& assessment : assessments) {
        if (std::ranges::any_of(std::views::values(assessment.rankings), isCutShort)) {
            assessment = screener.screen(assessment.patient, whole);
        }
    }
    return assessments;
}

void screenSome(const Batch& batch, std::span<const WorklistEntry> entries, const Engine& engine,
                BatchOutcome& outcome) {
    std::map<PatientNumber, PatientPointer> stored;
    if (const std::vector<PatientNumber> numbers = numbersOf(entries); !numbers.empty()) {
        for (NumberedRecord& read : orStop(batch.workspace->recordsToScreen(numbers))) {
            stored[read.number] = std::move(read.record);
        }
    }
    std::vector<PatientPointer> records;
    std::vector<const WorklistEntry*> owners;
    for (const WorklistEntry& entry : entries) {
        if (entry.number && !stored.contains(*entry.number)) {
            continue; // deleted meanwhile
        }
        if (const PatientPointer record = entry.number ? stored[*entry.number] : entry.listed) {
            records.push_back(record);
            owners.push_back(&entry);
        } else {
            outcome.damaged.push_back(entry);
        }
    }
    std::vector<Assessment> assessments;
    try {
        assessments = assessForSummaries(*engine.screener, records, {.asOf = asOfFor(batch), .today = batch.today});
    } catch (const std::exception&) {
        // Find the record that did it.
        for (const WorklistEntry* entry : owners) {
            owners.size() == 1 ? outcome.damaged.push_back(*entry) : screenSome(batch, {entry, 1}, engine, outcome);
        }
        return;
    }
    std::vector<NumberedAssessment> results;
    for (std::size_t index = 0; index < owners.size(); ++index) {
        if (owners[index]->number) {
            results.push_back({*owners[index]->number, assessments[index]});
        } else {
            outcome.unstored.push_back({.listed = owners[index]->listed,
                                        .screening = std::make_shared<const ScreeningSummary>(
                                            summarise(assessments[index], *engine.terminology))});
        }
    }
    if (!results.empty()) {
        orStop(batch.workspace->saveScreenings(results, *engine.terminology));
    }
    outcome.done += owners.size();
}

constexpr std::array listedRankings{ModelId::NextYear, ModelId::Coexisting};

QStringList tableHeader() {
    QStringList names{"patient_id",   "issuer",     "family_name", "given_name", "birth_date", "sex",
                      "needs_review", "up_to_date", "as_of",       "incomplete", "notices"};
    for (const ModelId model : listedRisks) {
        for (const char* suffix : {"", "_low", "_high", "_typical", "_withheld", "_version"}) {
            names << toQString(nameOf(model)) + suffix;
        }
    }
    for (const ModelId model : listedRankings) {
        for (const char* suffix : {"", "_withheld", "_version"}) {
            names << toQString(nameOf(model)) + suffix;
        }
    }
    return names;
}

/// Ends early where the patient has no screening.
QStringList tableRow(const WorklistEntry& entry) {
    const Patient& patient = *entry.listed;
    const auto flag = [](bool value) { return QString(value ? "true" : "false"); };
    QStringList cells{toQString(patient.id),
                      toQString(patient.issuer),
                      toQString(patient.familyName),
                      toQString(patient.givenName),
                      toQString(patient.birthDate.iso()),
                      toQString(nameOf(patient.sex)),
                      flag(entry.needsReview()),
                      flag(entry.upToDate())};
    if (!entry.screening) {
        return cells;
    }
    const ScreeningSummary& screening = *entry.screening;
    QStringList notices;
    for (const Notice notice : screening.notices) {
        notices << toQString(nameOf(notice));
    }
    cells << toQString(screening.asOf.iso()) << flag(screening.incomplete) << notices.join(' ');
    const auto addEnding = [&cells](const auto* result) {
        cells << (result && result->withheld ? toQString(nameOf(*result->withheld)) : QString())
              << (result ? toQString(result->modelVersion) : QString());
    };
    for (const ModelId model : listedRisks) {
        const RiskSummary* risk = screening.risk(model);
        const RiskSummary given = risk != nullptr ? *risk : RiskSummary{.withheld = Withheld::ModelUnavailable};
        for (const double value : {given.probability, given.interval.low, given.interval.high, given.typical}) {
            cells << (given.withheld ? QString() : QString::number(value, 'g', 3));
        }
        addEnding(risk);
    }
    for (const ModelId model : listedRankings) {
        const RankingSummary* ranking = screening.ranking(model);
        QStringList codes;
        for (std::size_t rank = 0; ranking != nullptr && rank < std::min(ranking->diseases.size(), mostSuggestions);
             ++rank) {
            codes << toQString(ranking->diseases[rank].category.text());
        }
        cells << codes.join(' ');
        addEnding(ranking);
    }
    return cells;
}

QByteArray csvLine(QStringList cells, qsizetype width) {
    cells.resize(width);
    std::string line;
    for (const QString& cell : cells) {
        line += csvCell(cell.toStdString()) + ',';
    }
    line.back() = '\n';
    return QByteArray::fromStdString(line);
}

/// Identifiers may be missing, repeated, or differ only in what a file name cannot hold.
QString unusedPath(const QDir& folder, const QString& name, std::map<QString, int>& copies) {
    const QFileInfo wanted(name);
    QString path;
    do {
        const int copy = ++copies[name];
        path = folder.filePath(
            copy == 1 ? name : wanted.completeBaseName() + '_' + QString::number(copy) + '.' + wanted.suffix());
    } while (QFileInfo::exists(path));
    return path;
}

} // namespace

QString readScreenings(Batch& batch, const Progress& progress) {
    return outcomeOf(batch,
                     [&](const Engine& engine, BatchOutcome&) {
                         for (WorklistEntry& entry : batch.entries) {
                             entry.outdated = entry.screening && madeByOtherModels(*entry.screening, engine);
                         }
                         if (!batch.workspace) {
                             return;
                         }
                         // In order of number.
                         std::vector<WorklistRow> rows = orStop(batch.workspace->worklist(progress));
                         for (WorklistEntry& entry : batch.entries) {
                             const auto row =
                                 std::ranges::lower_bound(rows, entry.number, {}, [](const WorklistRow& stored) {
                                     return std::optional(stored.header.number);
                                 });
                             if (row == rows.end() || row->header.number != entry.number) {
                                 continue;
                             }
                             entry.damaged = entry.damaged || row->damaged;
                             if (row->screening) {
                                 entry.outdated = row->outdated() || madeByOtherModels(*row->screening, engine);
                                 entry.screening = std::make_shared<const ScreeningSummary>(std::move(*row->screening));
                             }
                         }
                     })
        .failure;
}

BatchOutcome screenBatch(const Batch& batch, const Progress& progress) {
    return outcomeOf(batch, [&](const Engine& engine, BatchOutcome& outcome) {
        // Small enough that a lock or a cancel waits only a moment.
        constexpr std::size_t step = 128;
        std::vector<WorklistEntry> due = batch.entries;
        std::erase_if(due, [&](const WorklistEntry& entry) {
            return entry.number && entry.upToDate() && entry.screening->asOf == batch.today;
        });
        for (std::size_t first = 0; first < due.size() && progress(shareOf(first, due.size())); first += step) {
            screenSome(batch, std::span(due).subspan(first, std::min(step, due.size() - first)), engine, outcome);
        }
    });
}

BatchOutcome exportTable(const Batch& batch, const QString& path, const Progress& progress) {
    return outcomeOf(batch, [&](const Engine&, BatchOutcome& outcome) {
        outcome.changedResults = false;
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly)) {
            throw Stop{file.errorString()};
        }
        file.setPermissions(QFileDevice::ReadOwner | QFileDevice::WriteOwner);
        const QStringList header = tableHeader();
        // Without this mark, Excel does not read the names as UTF-8.
        file.write("\xEF\xBB\xBF" + csvLine(header, header.size()));
        constexpr std::size_t step = 1000;
        const std::span all(batch.entries);
        // In the table's order, each transaction would rewrite pages all over the log's index of patients.
        std::vector<PatientNumber> numbers = numbersOf(all);
        std::ranges::sort(numbers);
        const std::size_t work = numbers.size() + all.size();
        for (std::size_t first = 0; batch.workspace && first < numbers.size(); first += step) {
            if (!progress(shareOf(first, work))) {
                return;
            }
            orStop(
                batch.workspace->logExport(std::span(numbers).subspan(first, std::min(step, numbers.size() - first))));
        }
        for (std::size_t row = 0; row < all.size(); ++row) {
            if (row % step == 0 && !progress(shareOf(numbers.size() + row, work))) {
                return;
            }
            file.write(csvLine(tableRow(all[row]), header.size()));
        }
        if (!file.commit()) {
            throw Stop{file.errorString()};
        }
        outcome.done = all.size();
    });
}

BatchOutcome exportReports(const Batch& batch, const QString& folder, const ReportOptions& options,
                           const Progress& progress) {
    return outcomeOf(batch, [&](const Engine& engine, BatchOutcome& outcome) {
        std::map<QString, int> copies;
        for (std::size_t index = 0; index < batch.entries.size() && progress(shareOf(index, batch.entries.size()));
             ++index) {
            const WorklistEntry& entry = batch.entries[index];
            PatientPointer record = entry.listed;
            ReportOptions own = options;
            if (entry.number) {
                auto file = batch.workspace->view(*entry.number);
                if (!file && file.error().code == StoreError::Damaged) {
                    outcome.damaged.push_back(entry);
                    continue;
                }
                const PatientFile read = orStop(std::move(file));
                record = read.record;
                own.marksOf = [marks = shownMarks(read.marks, engine.terminology.get())](const Patient&) {
                    return marks;
                };
            }
            const Assessment assessment = engine.screen(record, fullScreening(asOfFor(batch), batch.today));
            if (entry.number) {
                orStop(batch.workspace->saveScreenings(std::array{NumberedAssessment{*entry.number, assessment}},
                                                       *engine.terminology));
                orStop(batch.workspace->logExport({&*entry.number, 1}));
            }
            const QString path = unusedPath(folder, reportFileName(assessment), copies);
            orStop(writeReport({&assessment, 1}, QFileInfo(path).filesystemFilePath(), own));
            ++outcome.done;
        }
    });
}

} // namespace prodrome::ui
