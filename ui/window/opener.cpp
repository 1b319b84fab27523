#include "ui/window/opener.h"

#include "ui/content/wording.h"

#include <QFileInfo>

namespace prodrome::ui {

Opener::Opener(EngineFuture engine, QObject* parent) : QObject(parent), m_engine(std::move(engine)) {
    m_worker.setMaxThreadCount(1);
}

Opener::~Opener() {
    ++m_latestJob;
}

void Opener::openPaths(const QStringList& paths) {
    Request request;
    for (const QString& path : paths) {
        if (!path.isEmpty()) {
            request.paths.push_back(QFileInfo(path).filesystemFilePath());
        }
    }
    if (!request.paths.empty()) {
        m_preparer(std::move(request));
    }
}

void Opener::open(Request request) {
    const std::uint64_t job = ++m_latestJob;
    Q_EMIT progressed(0);
    Q_EMIT busyChanged(true);
    m_worker.start([this, job, request = std::move(request)] {
        const auto outcome = std::make_shared<const Outcome>(read(request, job));
        QMetaObject::invokeMethod(this, [this, job, request, outcome] {
            if (job == m_latestJob) {
                finish(request, *outcome);
            }
        });
    });
}

void Opener::cancel() {
    ++m_latestJob;
    Q_EMIT busyChanged(false);
    Q_EMIT cancelled();
}

Opener::Outcome Opener::read(Request request, std::uint64_t job) {
    const auto unreadable = [](std::string cause) {
        return tl::unexpected(ImportError{{ImportProblem::Unreadable, std::move(cause)}});
    };
    std::atomic<int> reported = 0;
    request.options.progress = [&](double share) {
        if (const auto percent = static_cast<int>(share * 100); reported.exchange(percent) != percent) {
            QMetaObject::invokeMethod(this, [this, percent] { Q_EMIT progressed(percent); });
        }
        return job == m_latestJob;
    };
    try {
        const Engine engine = m_engine.result();
        if (!engine.terminology) {
            return unreadable(engine.failure.toStdString());
        }
        auto import = importRecords(request.paths, *engine.terminology, request.options);
        if (!import) {
            return tl::unexpected(import.error());
        }
        if (request.adjust) {
            request.adjust(import->patients);
        }
        return OpenedRecords{listOf(std::move(import->patients)), std::move(import->warnings)};
    } catch (const std::exception& error) {
        return unreadable(error.what());
    }
}

void Opener::finish(const Request& request, const Outcome& outcome) {
    Q_EMIT busyChanged(false);
    if (outcome) {
        Q_EMIT opened(*outcome);
    } else if (!outcome.error().question || !m_questionHandler || !m_questionHandler(request, outcome.error())) {
        Q_EMIT failed(toQString(outcome.error().message));
    }
}

Opener::Request demoRequest(const std::filesystem::path& resources, QDate today) {
    return {.paths = {resources / "demo"}, .adjust = [today](std::vector<Patient>& patients) {
                PartialDate last;
                for (const Patient& patient : patients) {
                    last = std::max(last, patient.lastEntryDate());
                }
                const auto move = [days = toQDate(last).daysTo(today) - 2](PartialDate& date) {
                    date = date.known() ? toPartialDate(toQDate(date).addDays(days)) : date;
                };
                for (Patient& patient : patients) {
                    patient.issuer = Text::tr("invented demo patient").toStdString();
                    move(patient.birthDate);
                    for (Visit& visit : patient.visits) {
                        move(visit.start);
                        move(visit.end);
                    }
                    for (Diagnosis& diagnosis : patient.diagnoses) {
                        move(diagnosis.date);
                    }
                }
            }};
}

} // namespace prodrome::ui
