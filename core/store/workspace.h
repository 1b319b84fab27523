// A practice's patients, marks, past screenings and audit log, encrypted in one SQLite file.
#pragma once

#include "record/progress.h"
#include "store/store_error.h"
#include "store/store_values.h"

#include <span>

namespace prodrome {

/// Any thread may call it. A call that returns success has reached the disk, together with its audit entry.
///
/// `headers`, `header`, `patientCount` and `isLocked` answer from memory, and never wait for other calls. The others
/// take turns, and long ones give way after each batch. While it is locked, it finds nobody and calls fail with
/// `Locked`.
class Workspace {
public:
    struct Created {
        std::unique_ptr<Workspace> workspace;
        /// To be printed now: it is not kept.
        QString recoveryKey;
    };

    /// Never replaces a file. The workspace starts unlocked.
    [[nodiscard]] static StoreResult<Created> create(const QString& path, const QString& passphrase,
                                                     WorkspaceOptions options = {});
    /// The workspace starts locked. Until it is destroyed, no other instance can open the file.
    [[nodiscard]] static StoreResult<std::unique_ptr<Workspace>> open(const QString& path,
                                                                      WorkspaceOptions options = {});
    /// Checks a backup and copies it to `path`, unlocked. Never replaces a file, which would cut its audit log short.
    /// `secret` is the one from the time of the backup.
    [[nodiscard]] static StoreResult<std::unique_ptr<Workspace>>
    restore(const QString& backup, const QString& path, const Secret& secret, WorkspaceOptions options = {});
    ~Workspace();

    [[nodiscard]] QString path() const;

    // Keys. A passphrase is slow to check on purpose, so keep the calls that take one off the GUI thread.

    [[nodiscard]] StoreResult<> unlock(const Secret& secret);
    /// Forgets the keys and the index. A long call in progress stops after its batch.
    void lock();
    [[nodiscard]] bool isLocked() const;
    /// Keeps unsaved work through a lock: encrypted, and in memory only. It replaces any earlier drafts.
    [[nodiscard]] StoreResult<> setAside(const std::vector<Draft>& drafts);
    [[nodiscard]] bool hasDrafts() const;
    [[nodiscard]] StoreResult<std::vector<Draft>> takeDrafts();
    [[nodiscard]] StoreResult<> changePassphrase(const Secret& current, const QString& passphrase);
    /// The old recovery key stops working.
    [[nodiscard]] StoreResult<QString> replaceRecoveryKey(const Secret& current);

    // Finding patients.

    /// In the order in which the patients were added.
    [[nodiscard]] std::vector<PatientHeader> headers() const;
    /// Empty for a deleted patient.
    [[nodiscard]] std::optional<PatientHeader> header(PatientNumber number) const;
    [[nodiscard]] std::size_t patientCount() const;
    /// How many patients were too damaged to list when the workspace was unlocked. Worth a warning.
    [[nodiscard]] int damagedPatients() const;

    // Importing. After a failure or a cancellation the batches before it stay saved, and importing again goes on.

    /// Adds or merges each record whose identity is beyond doubt, and returns the others as questions.
    [[nodiscard]] StoreResult<ImportReport> import(std::span<const Patient> records, const Progress& progress = {});
    [[nodiscard]] StoreResult<ImportReport> confirm(std::span<const IdentityDecision> decisions,
                                                    const Progress& progress = {});

    // One patient.

    /// Logged as viewed.
    [[nodiscard]] StoreResult<PatientFile> view(PatientNumber number);
    /// Saves what `change` does to the current record: correcting, excluding or appending entries, or setting other
    /// fields. It must not remove or reorder entries or visits, nor call the workspace. Imports keep changed entries.
    [[nodiscard]] StoreResult<PatientFile> edit(PatientNumber number, const std::function<void(Patient&)>& change);
    /// Replaces any mark on the same category. Both return all of the patient's marks.
    [[nodiscard]] StoreResult<std::vector<Mark>> setMark(PatientNumber number, Mark mark);
    [[nodiscard]] StoreResult<std::vector<Mark>> clearMark(PatientNumber number, Category category);
    /// Writes all that is held on the patient as JSON, not encrypted.
    [[nodiscard]] StoreResult<> exportPatient(PatientNumber number, const QString& path);
    /// Destroys the patient's key and rows. Earlier backups still hold them.
    [[nodiscard]] StoreResult<> deletePatient(PatientNumber number);

    // Screening. For the whole practice, pass a few hundred patients at a time. Deleted patients are skipped.

    [[nodiscard]] std::vector<PatientNumber> patientNumbers() const;
    /// Not logged: `saveScreenings` logs what came of it.
    [[nodiscard]] StoreResult<std::vector<NumberedRecord>> recordsToScreen(std::span<const PatientNumber> numbers);
    /// A result that repeats the patient's last one is logged but not kept twice.
    [[nodiscard]] StoreResult<> saveScreenings(std::span<const NumberedAssessment> results,
                                               const Terminology& terminology);
    /// For a result that is not kept, such as one for an earlier date.
    [[nodiscard]] StoreResult<> logScreening(PatientNumber number);
    /// Every patient with their last screening. If cancelled, the rows so far.
    [[nodiscard]] StoreResult<std::vector<WorklistRow>> worklist(const Progress& progress = {});

    // Accountability.

    /// Call it before a report or a table on these patients is saved or printed.
    [[nodiscard]] StoreResult<> logExport(std::span<const PatientNumber> numbers);
    [[nodiscard]] StoreResult<std::vector<AuditEntry>> auditLog(const AuditQuery& query = {});
    /// The number of the first entry that was tampered with, or that follows a removed one.
    [[nodiscard]] StoreResult<std::optional<std::int64_t>> firstBrokenAuditEntry(const Progress& progress = {});
    /// An encrypted copy, with all that is saved until it ends. A file at `path` is replaced only by a complete one.
    [[nodiscard]] StoreResult<> backUp(const QString& path, const Progress& progress = {});

private:
    struct Parts;
    explicit Workspace(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace prodrome
