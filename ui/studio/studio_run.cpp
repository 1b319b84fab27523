#include "ui/studio/studio_run.h"

#include "training/workspace_cohort.h"
#include "ui/content/wording.h"

#include <QRegularExpression>
#include <mutex>

namespace prodrome::ui {
namespace {

constexpr int reportsInStage = 50;
constexpr std::string_view readingStage = "Reading";

QString stageText(std::string_view stage) {
    static const QRegularExpression fold("fold ([0-9]+)");
    if (stage == readingStage) {
        return Text::tr("Reading the patients");
    }
    if (stage == "Cases") {
        return Text::tr("Building the cases");
    }
    if (stage.ends_with("measuring")) {
        return Text::tr("Measuring the models");
    }
    const QRegularExpressionMatch match = fold.match(toQString(stage));
    return match.hasMatch()
               ? Text::tr("Fitting without part %1 of the patients, to test on them").arg(match.captured(1))
               : Text::tr("Fitting the model");
}

local_models::Origin originOf(StudioJob job) {
    using enum local_models::Origin;
    return job == StudioJob::Recalibrate ? Recalibrated : job == StudioJob::FineTune ? FineTuned : Trained;
}

} // namespace

/// Lives on the worker thread. What it tells the window goes through the job, which drops it when abandoned.
class StudioRun::Work {
public:
    Work(StudioRun& run, const Progress& carryOn) : m_run(run), m_carryOn(carryOn) {}

    StudioOutcome operator()(const CohortSource& source, StudioRequest request, const Terminology& terminology) {
        std::vector<Cohort> cohorts;
        cohorts.push_back(read(source, terminology));
        if (m_failed || !m_carryOn(0)) {
            return ended();
        }
        request.options.progress = [this](std::string_view stage, double shareDone, std::optional<double> loss) {
            return report(stage, shareDone, loss);
        };
        request.cohortBuilt = [this](const CohortFlow& flow) {
            post([run = &m_run, flow] { Q_EMIT run->cohortBuilt(flow); });
        };
        std::vector<StudioResult> results = runStudio(cohorts, terminology, request);
        if (results.empty()) {
            return ended();
        }
        m_outcome.result = std::move(results.front());
        if (const std::optional<ModelFile> file = std::exchange(m_outcome.result->file, {})) {
            if (const auto kept = local_models::keep(*file, originOf(request.job))) {
                m_outcome.kept = *kept;
            } else {
                m_outcome.problems
                    << Text::tr("The new model could not be saved. %1").arg(toQString(kept.error().message));
            }
        }
        return m_outcome;
    }

private:
    [[nodiscard]] StudioOutcome ended() const { return m_carryOn(0) ? m_outcome : StudioOutcome{.cancelled = true}; }

    void post(std::function<void()> call) const { QMetaObject::invokeMethod(&m_run.m_job, std::move(call)); }

    /// The importer calls it from several threads.
    bool report(std::string_view stage, double shareDone, std::optional<double> loss = {}) {
        const std::scoped_lock lock(m_reporting);
        if (!stage.empty()) {
            m_losses += loss.value_or(0);
            m_steps += loss ? 1 : 0;
            if (auto place = std::pair(std::string(stage), static_cast<int>(shareDone * reportsInStage));
                place != m_place) {
                m_place = std::move(place);
                post([run = &m_run, text = stageText(stage), shareDone,
                      mean = m_steps > 0 ? std::optional(m_losses / m_steps) : std::nullopt] {
                    Q_EMIT run->progressed(text, shareDone, mean);
                });
                m_losses = m_steps = 0;
            }
        }
        return m_carryOn(0);
    }

    Cohort failure(const QString& cause) {
        m_failed = true;
        m_outcome.problems << cause;
        return {};
    }

    Cohort read(const CohortSource& source, const Terminology& terminology) {
        const Progress progress = [this](double shareDone) { return report(readingStage, shareDone); };
        if (source.workspace) {
            auto cohort = readCohort(*source.workspace, progress);
            if (cohort && cohort->damaged > 0) {
                m_outcome.problems << Text::tr("Patients left out because their stored records are damaged: %1")
                                          .arg(countText(cohort->damaged));
            }
            return cohort ? std::move(cohort->patients) : failure(toQString(cohort.error().message));
        }
        if (!source.files.empty()) {
            auto import = importRecords(source.files, terminology, {.progress = progress});
            if (!import) {
                const QString cause = toQString(import.error().message);
                return failure(import.error().question
                                   ? Text::tr("%1 Open these records from the File menu, which asks how to read them, "
                                              "and then choose the opened patients here.")
                                         .arg(cause)
                                   : cause);
            }
            if (!import->warnings.empty()) {
                m_outcome.problems << Text::tr("Warnings on reading the records: %1. The first: %2")
                                          .arg(countText(import->warnings.size()),
                                               toQString(import->warnings.front().text()).left(300));
            }
            return std::move(import->patients);
        }
        Cohort cohort;
        for (const PatientPointer& patient : source.opened) {
            if (!progress(static_cast<double>(cohort.size()) / static_cast<double>(source.opened.size()))) {
                break;
            }
            cohort.push_back(*patient);
        }
        return cohort;
    }

    StudioRun& m_run;
    const Progress& m_carryOn;
    StudioOutcome m_outcome;
    bool m_failed = false;
    std::mutex m_reporting;
    std::pair<std::string, int> m_place;
    double m_losses = 0;
    int m_steps = 0;
};

StudioRun::StudioRun() {
    connect(&m_job, &Job::failed, this,
            [this](const QString& cause) { Q_EMIT finished({.problems = {cause.left(600)}}); });
}

void StudioRun::start(CohortSource source, StudioRequest request, std::shared_ptr<const Terminology> terminology) {
    m_job.start({}, [this, source = std::move(source), request = std::move(request),
                     terminology = std::move(terminology)](const Progress& carryOn) {
        return [this, outcome = Work(*this, carryOn)(source, request, *terminology)] { Q_EMIT finished(outcome); };
    });
}

} // namespace prodrome::ui
