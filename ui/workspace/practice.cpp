#include "ui/workspace/practice.h"

#include "ui/content/wording.h"
#include "ui/session/settings.h"
#include "ui/workspace/stored_marks.h"

#include <QCloseEvent>
#include <QFileInfo>

namespace prodrome::ui {

Practice::Practice(MainWindow& window, WorkspaceOptions options)
    : QObject(&window), m_window(window), m_session(window.session()), m_options(std::move(options)) {
    window.installEventFilter(this);
    window.setRecordLoader([this](const PatientPointer& listed) { return load(listed); });
    window.setExportGuard([this](const PatientPointer& patient, const QString& path) {
        if (!mayExportTo(path, Text::tr("The report was not saved."))) {
            return false;
        }
        const std::optional<PatientNumber> number = numberOf(patient);
        return !number || succeeded(m_workspace->logExport({&*number, 1}),
                                    Text::tr("No report was made, because the audit log could not be written."));
    });
    // A note is saved in a pause of typing, so that the log does not get an entry for each letter.
    m_flushSoon.setSingleShot(true);
    m_flushSoon.setInterval(1000);
    m_flushSoon.callOnTimeout(this, &Practice::flush);
    connect(&m_session, &Session::marksChanged, this, [this] { m_flushSoon.start(); });
    connect(&m_session, &Session::recordReplaced, this,
            [this](const PatientPointer& before, const PatientPointer& after) {
                if (const std::optional<PatientNumber> number = numberOf(before)) {
                    m_numbers[after] = *number;
                    flush();
                }
            });
    connect(&m_session, &Session::screened, this, &Practice::saveScreening);
    connect(&window, &MainWindow::aboutToDiscardWork, this, &Practice::flush);
    connect(&window, &MainWindow::recordsReplaced, this, [this] {
        m_listing.abandon();
        m_saved.clear();
        m_screenings.clear();
        m_unreadable.reset();
        if (m_state == State::Unlocked && m_window.patients().patients().empty()) {
            relist();
        }
    });
    for (Job* job : {&m_job, &m_listing}) {
        connect(job, &Job::failed, this, [this](const QString& cause) {
            m_window.dialogs().showError(&m_window, Text::tr("The work could not be finished."), cause);
        });
    }
}

std::optional<PatientNumber> Practice::numberOf(const PatientPointer& patient) const {
    if (const auto* entry = std::get_deleter<StoredEntry>(patient)) {
        return entry->unlocking == m_unlocking ? std::optional(entry->number) : std::nullopt;
    }
    const auto found = m_numbers.find(patient);
    return found == m_numbers.end() ? std::nullopt : std::optional(found->second);
}

std::optional<PatientNumber> Practice::current() const {
    return m_session.patient() ? numberOf(m_session.patient()) : m_unreadable;
}

const Terminology* Practice::terminology() const {
    return m_session.terminology().get();
}

void Practice::setState(State state) {
    m_state = state;
    Q_EMIT stateChanged();
}

void Practice::open(const QString& path) {
    if (m_workspace && m_workspace->path() == QFileInfo(path).canonicalFilePath()) {
        Q_EMIT stateChanged();
        return;
    }
    auto opened = Workspace::open(path, m_options);
    if (succeeded(opened, Text::tr("The workspace could not be opened.")) && close()) {
        adopt(std::move(*opened));
    }
}

void Practice::adopt(WorkspacePointer workspace) {
    m_workspace = std::move(workspace);
    settings::workspacePath.set(m_workspace->path());
    m_workspace->isLocked() ? setState(State::Locked) : unlocked();
}

void Practice::unlocked() {
    m_state = State::Unlocked;
    auto drafts = m_workspace->takeDrafts();
    if (succeeded(drafts, Text::tr("Unsaved edits, marks and notes were lost."))) {
        for (Draft& draft : *drafts) {
            const auto record = std::make_shared<const Patient>(std::move(draft.record));
            m_session.restoreMarks(record, shownMarks(draft.marks, terminology()));
            m_session.setUnsaved(record, true);
            if (draft.number) {
                m_numbers[record] = *draft.number;
            } else {
                m_window.patients().replace(nullptr, record);
            }
        }
    }
    flush();
    relist();
    if (const int damaged = m_workspace->damagedPatients(); damaged > 0) {
        complain(Text::tr("Patients who are too damaged to be listed: %1").arg(countText(damaged)),
                 describe(StoreError::Damaged));
    }
    Q_EMIT stateChanged();
}

void Practice::forget() {
    m_state = State::Locked;
    m_flushSoon.stop();
    m_job.abandon();
    Q_EMIT aboutToForget();
    m_window.forgetPatients();
    m_numbers.clear();
    ++m_unlocking;
    m_workspace->lock();
}

void Practice::lock() {
    if (m_state != State::Unlocked) {
        return;
    }
    flush();
    std::vector<Draft> drafts;
    for (const PatientPointer& record : m_session.unsaved()) {
        drafts.push_back({numberOf(record), *record, storedMarks(m_session.marksOf(record))});
    }
    const StoreResult<> kept = drafts.empty() ? StoreResult<>() : m_workspace->setAside(drafts);
    forget();
    Q_EMIT stateChanged();
    succeeded(kept, Text::tr("Unsaved edits, marks and notes were lost."));
}

bool Practice::mayDiscardDrafts() {
    return m_state != State::Locked || !m_workspace->hasDrafts() ||
           m_window.dialogs().confirm(&m_window,
                                      Text::tr("Some edits, marks or notes were not saved when the workspace was "
                                               "locked. To keep them, cancel, unlock it and save them."),
                                      Text::tr("&Discard"));
}

bool Practice::close() {
    if (!mayDiscardDrafts() || (m_state == State::Unlocked && !m_window.mayDiscardWork())) {
        return false;
    }
    if (m_state == State::Unlocked) {
        forget();
    }
    if (std::exchange(m_workspace, nullptr)) {
        settings::workspacePath.set({});
        setState(State::None);
    }
    return true;
}

bool Practice::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close || mayDiscardDrafts()) {
        return false;
    }
    event->ignore();
    return true;
}

void Practice::complain(const QString& summary, const Error<StoreError>& error) {
    m_window.dialogs().showError(&m_window, summary, toQString(error.message));
    // After some failures the store locks itself.
    if (m_state == State::Unlocked && m_workspace->isLocked()) {
        QMetaObject::invokeMethod(this, &Practice::lock, Qt::QueuedConnection);
    }
}

bool Practice::mayExportTo(const QString& path, const QString& summary) {
    const bool isWorkspace = m_workspace && QFileInfo(path).canonicalFilePath() == m_workspace->path();
    if (isWorkspace) {
        complain(summary, describe(StoreError::WouldReplaceWorkspace));
    }
    return !isWorkspace;
}

PatientPointer Practice::load(const PatientPointer& listed) {
    flush();
    if (m_session.unsaved().empty()) {
        m_saved.clear();
    }
    m_screenings.clear();
    m_unreadable.reset();
    std::erase_if(m_numbers, [](const auto& link) { return link.first.expired(); });
    const std::optional<PatientNumber> number = numberOf(listed);
    if (!number) {
        return listed;
    }
    auto file = m_workspace->view(*number);
    if (!succeeded(file, Text::tr("The patient could not be opened."))) {
        m_unreadable = number;
        m_session.setPatient(nullptr);
        Q_EMIT currentUnreadable();
        return nullptr;
    }
    m_screenings = std::move(file->screenings);
    for (const PatientPointer& record : m_session.unsaved()) {
        if (numberOf(record) == number) {
            return record;
        }
    }
    const Saved& saved = m_saved[*number] = {file->record, shownMarks(file->marks, terminology())};
    m_numbers[saved.record] = *number;
    m_session.restoreMarks(saved.record, saved.marks);
    return saved.record;
}

void Practice::flush() {
    m_flushSoon.stop();
    if (m_state != State::Unlocked) {
        return;
    }
    for (const PatientPointer& record : std::set(m_session.unsaved())) {
        const std::optional<PatientNumber> number = numberOf(record);
        if (!number) {
            continue;
        }
        const Marks marks = m_session.marksOf(record);
        Saved& saved = m_saved[*number];
        StoreResult<> outcome;
        if (saved.record != record) {
            outcome = m_workspace
                          ->edit(*number,
                                 [&](Patient& stored) {
                                     // An import may have joined in while an earlier try kept failing.
                                     require(!saved.record || stored == *saved.record, StoreError::InvalidRecord);
                                     stored = *record;
                                 })
                          .map([&](const PatientFile& file) { saved = {record, shownMarks(file.marks, nullptr)}; });
        }
        outcome = outcome.and_then([&] { return saveMarks(*m_workspace, *number, saved.marks, marks); });
        if (outcome) {
            saved.marks = marks;
            m_session.setUnsaved(record, false);
            m_saveFailed = false;
        } else if (!std::exchange(m_saveFailed, true)) {
            complain(Text::tr("Your change is not saved yet. Prodrome keeps it and will try again."), outcome.error());
        }
    }
}

void Practice::saveScreening(const AssessmentPointer& assessment) {
    const std::optional<PatientNumber> number = numberOf(assessment->patient);
    if (!number) {
        return;
    }
    // A look at another date must not become the patient's latest result in the worklist.
    succeeded(m_session.asOfChoice() == Session::AsOf::Today
                  ? m_workspace->saveScreenings(std::array{NumberedAssessment{*number, *assessment}}, *terminology())
                  : m_workspace->logScreening(*number),
              Text::tr("This screening was not saved."));
}

void Practice::deletePatient(PatientNumber number) {
    if (!succeeded(m_workspace->deletePatient(number), Text::tr("The patient was not deleted."))) {
        return;
    }
    Q_EMIT aboutToForget();
    for (const PatientPointer& record : std::set(m_session.unsaved())) {
        if (numberOf(record) == number) {
            m_session.setUnsaved(record, false);
        }
    }
    m_session.restoreMarks(m_session.patient(), {});
    m_saved.erase(number);
    m_screenings.clear();
    m_unreadable.reset();
    m_session.setPatient(nullptr);
    std::vector<ListedPatient> listed = m_window.patients().patients();
    std::erase_if(listed, [&](const ListedPatient& entry) { return numberOf(entry.patient) == number; });
    m_window.patients().setPatients(std::move(listed));
    m_window.showPage(nullptr);
    if (m_listing.busy()) {
        relist();
    }
    Q_EMIT relisted();
}

} // namespace prodrome::ui
