// Making, opening, locking and copying a workspace.
#include "store/key_ring.h"
#include "store/stored_format.h"
#include "store/workspace_file.h"
#include "store/workspace_parts.h"

#include <QFileInfo>

namespace prodrome {

namespace {

/// Resolves links, so that one file has one instance lock.
QString existingFile(const QString& path) {
    const QFileInfo file(path);
    require(file.isFile(), StoreError::NotFound);
    return file.canonicalFilePath();
}

/// SQLite keeps two instances from corrupting the file, but each would have its own index of who is in it.
std::unique_ptr<QLockFile> claim(const QString& workspace) {
    auto lock = std::make_unique<QLockFile>(workspace + ".lock");
    lock->setStaleLockTime(0); // stale only once its process is gone
    if (!lock->tryLock()) {
        throw StoreFailure{lock->error() == QLockFile::LockFailedError ? StoreError::InUse : StoreError::Inaccessible};
    }
    return lock;
}

} // namespace

Workspace::Parts::Parts(const QString& file, WorkspaceOptions chosen)
    : path(existingFile(file)), options(std::move(chosen)), instanceLock(claim(path)), database(path) {
    checkVersion(database);
    upgradeSchema(database);
}

std::unique_lock<std::mutex> Workspace::Parts::takeTurn() {
    // A mutex alone would let a long job take it again after each batch, ahead of the thread that waits.
    const std::lock_guard nextInLine(queue);
    return std::unique_lock(inUse);
}

void Workspace::Parts::giveWay(std::unique_lock<std::mutex>& turn, const Progress& progress, double shareDone) {
    turn.unlock();
    const bool wanted = carryOn(progress, shareDone);
    turn = takeTurn();
    require(wanted, StoreError::Cancelled);
    require(unlocked.has_value(), StoreError::Locked);
}

void Workspace::Parts::transaction(const std::function<void()>& work) {
    indexAheadOfFile = false;
    try {
        database.transaction(work);
    } catch (...) {
        if (indexAheadOfFile && !attempt([this] { loadIndex(); })) {
            lock();
        }
        throw;
    }
}

void Workspace::Parts::log(AuditAction action, std::optional<PatientNumber> patient) {
    unlocked->audit.append({.time = options.clock(), .account = account, .action = action, .patient = patient});
}

void Workspace::Parts::logIfPossible(AuditAction action) {
    try {
        log(action);
    } catch (const StoreFailure& failure) {
        require(failure.code == StoreError::DiskFull, failure.code);
    }
}

void Workspace::Parts::loadIndex() {
    PatientTable::Headers headers = unlocked->patients.headers();
    index.reset(std::move(headers.readable));
    damagedPatients = headers.damaged;
}

void Workspace::Parts::unlockWith(const Key& master, std::optional<AuditAction> action) {
    unlocked.emplace(Unlocked{{database, master}, {database, master}, master.derived("drafts")});
    try {
        if (action) {
            logIfPossible(*action);
        }
        loadIndex();
    } catch (...) {
        lock();
        throw;
    }
    locked = false;
}

void Workspace::Parts::lock() {
    locked = true;
    index.reset();
    unlocked.reset();
}

void Workspace::Parts::refuseOwnFile(const QString& target) const {
    require(QFileInfo(target).canonicalFilePath() != path, StoreError::WouldReplaceWorkspace);
}

Workspace::Workspace(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Workspace::~Workspace() = default;

std::unique_ptr<Workspace> Workspace::Parts::writeAndOpen(const QString& path, WorkspaceOptions options,
                                                          AuditAction action,
                                                          const std::function<Key(Database&)>& fill) {
    std::optional<Key> master;
    writeDatabase(path, IfExists::Refuse, [&](Database& database) {
        master = fill(database);
        AuditLog(database, *master).append({.time = options.clock(), .account = systemAccount(), .action = action});
    });
    auto parts = std::make_unique<Parts>(path, std::move(options));
    parts->unlockWith(*master, std::nullopt);
    return std::unique_ptr<Workspace>(new Workspace(std::move(parts)));
}

StoreResult<Workspace::Created> Workspace::create(const QString& path, const QString& passphrase,
                                                  WorkspaceOptions options) {
    return attempt([&] {
        Created created;
        created.workspace = Parts::writeAndOpen(path, options, AuditAction::Created, [&](Database& database) {
            const Key master = Key::random();
            upgradeSchema(database);
            setPassphrase(database, master, passphrase, options.cost);
            created.recoveryKey = setNewRecoveryKey(database, master);
            return master;
        });
        return created;
    });
}

StoreResult<std::unique_ptr<Workspace>> Workspace::open(const QString& path, WorkspaceOptions options) {
    return attempt(
        [&] { return std::unique_ptr<Workspace>(new Workspace(std::make_unique<Parts>(path, std::move(options)))); });
}

StoreResult<std::unique_ptr<Workspace>> Workspace::restore(const QString& backup, const QString& path,
                                                           const Secret& secret, WorkspaceOptions options) {
    return attempt([&] {
        Database source(existingFile(backup));
        checkVersion(source);
        return Parts::writeAndOpen(path, std::move(options), AuditAction::Restored, [&](Database& database) {
            const Key master = openMasterKey(source, secret);
            source.copyTo(database);
            if (Query check = database.query("PRAGMA integrity_check(1)"); !check.next() || check.bytes(0) != "ok") {
                throw StoreFailure{StoreError::Damaged};
            }
            upgradeSchema(database);
            return master;
        });
    });
}

QString Workspace::path() const {
    return m_parts->path;
}

StoreResult<> Workspace::unlock(const Secret& secret) {
    return attempt([&] {
        const auto turn = m_parts->takeTurn();
        const bool usual = secret.kind == Secret::Kind::Passphrase;
        m_parts->unlockWith(openMasterKey(m_parts->database, secret),
                            usual ? AuditAction::Unlocked : AuditAction::UnlockedWithRecoveryKey);
    });
}

void Workspace::lock() {
    const auto turn = m_parts->takeTurn();
    m_parts->lock();
}

bool Workspace::isLocked() const {
    return m_parts->locked;
}

StoreResult<> Workspace::setAside(const std::vector<Draft>& drafts) {
    return m_parts->whileUnlocked([&] {
        m_parts->sealedDrafts =
            drafts.empty() ? QByteArray() : m_parts->unlocked->draftKey.seal(stored::encode(drafts), "drafts");
    });
}

bool Workspace::hasDrafts() const {
    const auto turn = m_parts->takeTurn();
    return !m_parts->sealedDrafts.isEmpty();
}

StoreResult<std::vector<Draft>> Workspace::takeDrafts() {
    return m_parts->whileUnlocked([&] {
        if (m_parts->sealedDrafts.isEmpty()) {
            return std::vector<Draft>();
        }
        const auto plain = m_parts->unlocked->draftKey.open(std::exchange(m_parts->sealedDrafts, {}), "drafts");
        require(plain.has_value(), StoreError::Damaged);
        return stored::decode<std::vector<Draft>>(*plain);
    });
}

StoreResult<> Workspace::changePassphrase(const Secret& current, const QString& passphrase) {
    return m_parts->transact([&] {
        setPassphrase(m_parts->database, openMasterKey(m_parts->database, current), passphrase, m_parts->options.cost);
        m_parts->log(AuditAction::PassphraseChanged);
    });
}

StoreResult<QString> Workspace::replaceRecoveryKey(const Secret& current) {
    return m_parts->transact([&] {
        m_parts->log(AuditAction::RecoveryKeyReplaced);
        return setNewRecoveryKey(m_parts->database, openMasterKey(m_parts->database, current));
    });
}

StoreResult<> Workspace::logExport(std::span<const PatientNumber> numbers) {
    return m_parts->transact([&] {
        for (const PatientNumber number : numbers) {
            m_parts->log(AuditAction::Exported, number);
        }
    });
}

StoreResult<> Workspace::logScreening(PatientNumber number) {
    return m_parts->transact([&] { m_parts->log(AuditAction::Screened, number); });
}

StoreResult<std::vector<AuditEntry>> Workspace::auditLog(const AuditQuery& query) {
    return m_parts->whileUnlocked([&] { return m_parts->unlocked->audit.read(query); });
}

StoreResult<std::optional<std::int64_t>> Workspace::firstBrokenAuditEntry(const Progress& progress) {
    return attempt([&] {
        auto turn = m_parts->takeTurn();
        SealCheck check;
        do {
            m_parts->giveWay(turn, progress, check.shareDone);
        } while (m_parts->unlocked->audit.checkMore(check));
        return check.broken;
    });
}

StoreResult<> Workspace::backUp(const QString& path, const Progress& progress) {
    return attempt([&] {
        m_parts->refuseOwnFile(path);
        const auto targetLock = claim(path);
        writeDatabase(path, IfExists::Replace, [&](Database& copy) {
            auto turn = m_parts->takeTurn();
            m_parts->giveWay(turn, progress, 0);
            m_parts->database.copyTo(copy, [&](double share) { m_parts->giveWay(turn, progress, share); });
            // While it is sure to be unlocked: no backup may exist that the log does not know of.
            m_parts->logIfPossible(AuditAction::BackedUp);
            turn.unlock();
            copy.flush();
        });
    });
}

} // namespace prodrome
