// Ties the window to a workspace: it lists the stored patients, loads them, and saves what is done to them.
#pragma once

#include "store/workspace.h"
#include "ui/window/main_window.h"
#include "ui/workspace/job.h"

#include <QTimer>
#include <unordered_map>

namespace prodrome::ui {

/// Jobs share it, so it outlives each of them.
using WorkspacePointer = std::shared_ptr<Workspace>;

class Practice : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { None, Locked, Unlocked };

    /// Dies with the window.
    Practice(MainWindow& window, WorkspaceOptions options);

    [[nodiscard]] MainWindow& window() const { return m_window; }
    [[nodiscard]] const WorkspaceOptions& options() const { return m_options; }
    [[nodiscard]] State state() const { return m_state; }
    /// Null in the state `None`.
    [[nodiscard]] const WorkspacePointer& workspace() const { return m_workspace; }
    /// Saving and backing up, one at a time.
    [[nodiscard]] Job& job() { return m_job; }
    /// Of a list entry, a loaded record or an edit of one. Empty if the patient is not stored.
    [[nodiscard]] std::optional<PatientNumber> numberOf(const PatientPointer& patient) const;
    /// The open patient, or the chosen one whose record could not be read.
    [[nodiscard]] std::optional<PatientNumber> current() const;
    /// Of the open patient, oldest first, as they stood on opening.
    [[nodiscard]] const std::vector<ScreeningSummary>& pastScreenings() const { return m_screenings; }

    /// Closes any other workspace, and offers this one for unlocking.
    void open(const QString& path);
    /// Takes over a workspace, locked or not. Call `close` first.
    void adopt(WorkspacePointer workspace);
    /// Call it once the workspace has accepted a secret.
    void unlocked();
    /// Every patient leaves the window. Unsaved work is set aside, encrypted, until the next unlock.
    void lock();
    /// False if the user chose to keep unsaved work instead.
    [[nodiscard]] bool close();

    /// Saves every listed patient who is not stored yet, and asks about doubtful identities.
    void saveOpened();
    void deletePatient(PatientNumber number);
    /// Shows why, and returns false, if the call failed.
    template <typename Value>
    bool succeeded(const StoreResult<Value>& result, const QString& summary) {
        if (!result) {
            complain(summary, result.error());
        }
        return result.has_value();
    }
    void complain(const QString& summary, const Error<StoreError>& error);
    /// Shows why, and returns false, if a file at `path` would replace the workspace.
    [[nodiscard]] bool mayExportTo(const QString& path, const QString& summary);
    /// Writes the edits and marks of stored patients now.
    void flush();

Q_SIGNALS:
    void stateChanged();
    /// Patients were added to the list or removed from it.
    void relisted();
    void currentUnreadable();
    /// Whoever holds patient data must stop and drop it.
    void aboutToForget();

private:
    /// The deleter of a stored patient's list entry, which so carries its own number. A table of half a million
    /// numbers would have to be merged, searched and freed on the GUI thread.
    struct StoredEntry {
        PatientNumber number{};
        /// The number counts only until the workspace is locked or closed.
        int unlocking = 0;

        void operator()(const Patient* identity) const { delete identity; }
    };
    using Owners = std::unordered_map<PatientPointer, PatientNumber>;
    struct Saving;

    bool eventFilter(QObject* watched, QEvent* event) override;
    [[nodiscard]] bool mayDiscardDrafts();
    [[nodiscard]] const Terminology* terminology() const;
    void setState(State state);
    void forget();
    [[nodiscard]] PatientPointer load(const PatientPointer& listed);
    void saveScreening(const AssessmentPointer& assessment);

    // In practice_saving.cpp.
    [[nodiscard]] static std::vector<ListedPatient> readList(const Workspace& workspace, int unlocking);
    void relist();
    /// Lists the unsaved patients but those in `saved`, then the stored ones.
    void showList(std::vector<ListedPatient> stored, const Owners& saved = {});
    void save(std::shared_ptr<Saving> saving);
    void finishSaving(Saving saving);

    MainWindow& m_window;
    Session& m_session;
    WorkspaceOptions m_options;
    WorkspacePointer m_workspace;
    State m_state = State::None;
    int m_unlocking = 0;
    /// Of loaded records and their edits, without keeping them alive.
    std::map<std::weak_ptr<const Patient>, PatientNumber, std::owner_less<>> m_numbers;
    /// What the workspace holds on each patient who was opened, to tell what has changed since.
    struct Saved {
        PatientPointer record;
        Marks marks;
    };
    std::map<PatientNumber, Saved> m_saved;
    std::vector<ScreeningSummary> m_screenings;
    std::optional<PatientNumber> m_unreadable;
    /// A failure to save is told once, not for each letter of a note.
    bool m_saveFailed = false;
    QTimer m_flushSoon;
    Job m_listing;
    Job m_job;
};

} // namespace prodrome::ui
