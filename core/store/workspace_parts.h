// The inside of a `Workspace`, shared by the files that implement it.
#pragma once

#include "store/audit_log.h"
#include "store/patient_index.h"
#include "store/patient_table.h"
#include "store/workspace.h"

#include <QLockFile>
#include <atomic>
#include <mutex>

namespace prodrome {

struct Workspace::Parts {
    /// What only the master key can make. Locking destroys it.
    struct Unlocked {
        PatientTable patients;
        AuditLog audit;
        Key draftKey;
    };

    /// Small enough that the window's calls hardly wait, large enough that flushing to disk doesn't dominate.
    static constexpr std::size_t batchSize = 250;

    Parts(const QString& file, WorkspaceOptions chosen);

    /// Writes a new file with `fill`, which returns its master key, and opens it unlocked.
    [[nodiscard]] static std::unique_ptr<Workspace> writeAndOpen(const QString& path, WorkspaceOptions options,
                                                                 AuditAction action,
                                                                 const std::function<Key(Database&)>& fill);

    /// Waits for this thread's turn.
    [[nodiscard]] std::unique_lock<std::mutex> takeTurn();

    /// Lets other calls in during a long one. Has the turn again when it returns, or throws `Cancelled` or `Locked`.
    void giveWay(std::unique_lock<std::mutex>& turn, const Progress& progress, double shareDone);

    /// Runs `work` in this thread's turn, if the workspace is unlocked.
    template <typename Work>
    [[nodiscard]] auto whileUnlocked(const Work& work) {
        return attempt([&] {
            const auto turn = takeTurn();
            require(unlocked.has_value(), StoreError::Locked);
            return work();
        });
    }

    /// The same in a transaction, which also spares many reads from locking the file one by one.
    template <typename Work>
    [[nodiscard]] auto transact(const Work& work) {
        return whileUnlocked([&] {
            if constexpr (std::is_void_v<decltype(work())>) {
                transaction(work);
            } else {
                decltype(work()) result;
                transaction([&] { result = work(); });
                return result;
            }
        });
    }

    /// If it fails, the index goes back with the file.
    void transaction(const std::function<void()>& work);
    /// Saves the record and its header, and lists the patient.
    void save(const PatientRows& rows, const StoredRecord& record, int revision);
    void log(AuditAction action, std::optional<PatientNumber> patient = {});
    /// For what must still work on a full disk, so that the practice can get at a backup.
    void logIfPossible(AuditAction action);
    void unlockWith(const Key& master, std::optional<AuditAction> action);
    void lock();
    void loadIndex();
    [[nodiscard]] PatientHeader headerOf(PatientNumber number) const;
    [[nodiscard]] PatientFile fileOf(PatientNumber number) const;
    [[nodiscard]] StoreResult<std::vector<Mark>> replaceMark(PatientNumber number, Category category,
                                                             std::optional<Mark> mark);
    void refuseOwnFile(const QString& target) const;

    // In workspace_import.cpp.
    void importOne(const Patient& record, ImportReport& report);
    void store(const Patient& record, const QByteArray& digest, std::optional<PatientNumber> join,
               ImportReport& report);
    [[nodiscard]] StoreResult<ImportReport> inBatches(std::size_t count, const Progress& progress,
                                                      const std::function<void(std::size_t, ImportReport&)>& step);

    const QString path;
    const WorkspaceOptions options;
    const std::string account = systemAccount();
    const std::unique_ptr<QLockFile> instanceLock;
    Database database;
    std::optional<Unlocked> unlocked;
    PatientIndex index;
    bool indexAheadOfFile = false;
    QByteArray sealedDrafts;
    std::atomic<bool> locked = true;
    std::atomic<int> damagedPatients = 0;
    std::mutex queue;
    std::mutex inUse;
};

/// False if what `read` wanted is damaged, which must cost only that patient.
inline bool intact(const std::function<void()>& read) {
    const StoreResult<> outcome = attempt(read);
    if (!outcome) {
        require(outcome.error().code == StoreError::Damaged, outcome.error().code);
    }
    return outcome.has_value();
}

/// Throws unless each entry's visit and original code exist.
void requireConsistent(const Patient& record);

} // namespace prodrome
