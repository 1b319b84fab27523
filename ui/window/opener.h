// Imports files off the GUI thread, with progress and cancel. A new request replaces the one that is running.
#pragma once

#include "import/importer.h"
#include "ui/session/patient_list.h"

namespace prodrome::ui {

struct OpenedRecords {
    std::vector<ListedPatient> patients;
    std::vector<Diagnostic> warnings;
};

class Opener : public QObject {
    Q_OBJECT

public:
    struct Request {
        std::vector<std::filesystem::path> paths;
        /// Its `progress` is replaced.
        ImportOptions options;
        /// Runs on the worker thread before the patients are listed. May be empty.
        std::function<void(std::vector<Patient>&)> adjust;
    };
    /// Returns true if it takes the matter over, usually to ask the user and then `open` the request with the answer.
    using QuestionHandler = std::function<bool(const Request&, const ImportError&)>;
    /// Completes a request's options and passes it to `open`, at once or later.
    using Preparer = std::function<void(Request)>;

    explicit Opener(EngineFuture engine, QObject* parent = nullptr);
    ~Opener() override;

    /// For every path that the user names: in a dialog, by a drop or on the command line. Empty ones are left out.
    void openPaths(const QStringList& paths);
    /// Starts a request as it stands.
    void open(Request request);
    void cancel();
    /// It is given each request of `openPaths`. Without one, they are opened with the default options.
    void setPreparer(Preparer preparer) { m_preparer = std::move(preparer); }
    /// It is offered each failure that carries a question. Without one, the question is shown as an error.
    void setQuestionHandler(QuestionHandler handler) { m_questionHandler = std::move(handler); }

Q_SIGNALS:
    void busyChanged(bool busy);
    /// A preparer drops what it has not passed on yet.
    void cancelled();
    void progressed(int percent);
    void opened(const prodrome::ui::OpenedRecords& records);
    void failed(const QString& cause);

private:
    using Outcome = tl::expected<OpenedRecords, ImportError>;

    [[nodiscard]] Outcome read(Request request, std::uint64_t job);
    void finish(const Request& request, const Outcome& outcome);

    EngineFuture m_engine;
    Preparer m_preparer = [this](Request request) { open(std::move(request)); };
    QuestionHandler m_questionHandler;
    std::atomic<std::uint64_t> m_latestJob = 0;
    /// Last, so that it finishes its job before the members above go.
    QThreadPool m_worker;
};

/// Opens the invented patients in `resources`/demo, with every date moved so that their histories end this week.
[[nodiscard]] Opener::Request demoRequest(const std::filesystem::path& resources, QDate today);

} // namespace prodrome::ui
