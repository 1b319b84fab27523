#include "store/audit_log.h"

#include "store/stored_fields.h"

#include <QTimeZone>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <pwd.h>
#include <unistd.h>
#endif

namespace prodrome {

namespace {
QByteArray sealedText(QByteArray previousSeal, std::initializer_list<std::int64_t> numbers, QByteArrayView account) {
    for (const std::int64_t number : numbers) {
        previousSeal += QByteArray::number(number) + ' ';
    }
    return previousSeal.append(account);
}
} // namespace

// Not from the environment, which anyone can set to a colleague's name.
std::string systemAccount() {
#ifdef Q_OS_WIN
    std::array<wchar_t, 257> name{};
    DWORD length = name.size();
    GetUserNameW(name.data(), &length);
    return QString::fromWCharArray(name.data()).toStdString();
#else
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 16384> buffer{};
    getpwuid_r(geteuid(), &entry, buffer.data(), buffer.size(), &found);
    return found ? found->pw_name : std::to_string(geteuid());
#endif
}

void AuditLog::append(AuditEntry entry) {
    QByteArray previousSeal;
    entry.number = 1;
    if (Query last = m_database.query("SELECT number, seal FROM audit ORDER BY number DESC LIMIT 1"); last.next()) {
        entry.number += last.integer(0);
        previousSeal = last.bytes(1).toByteArray();
    }
    const std::int64_t time = entry.time.toMSecsSinceEpoch();
    const std::int64_t action = stored::numberOf(entry.action);
    const auto patient = static_cast<std::int64_t>(entry.patient.value_or(PatientNumber{}));
    m_database.run("INSERT INTO audit (number, time, action, patient, account, seal) VALUES (?, ?, ?, ?, ?, ?)",
                   entry.number, time, action, patient, entry.account,
                   m_key.digest(sealedText(previousSeal, {entry.number, time, action, patient}, entry.account)));
}

std::vector<AuditEntry> AuditLog::read(const AuditQuery& query) {
    const std::int64_t before = query.before.value_or(std::numeric_limits<std::int64_t>::max());
    Query rows = query.patient ? m_database.query("SELECT number, time, action, patient, account FROM audit "
                                                  "WHERE patient = ? AND number < ? ORDER BY number DESC LIMIT ?",
                                                  *query.patient, before, query.limit)
                               : m_database.query("SELECT number, time, action, patient, account FROM audit "
                                                  "WHERE number < ? ORDER BY number DESC LIMIT ?",
                                                  before, query.limit);
    std::vector<AuditEntry> entries;
    while (rows.next()) {
        const std::int64_t patient = rows.integer(3);
        entries.push_back({rows.integer(0), QDateTime::fromMSecsSinceEpoch(rows.integer(1), QTimeZone::UTC),
                           std::string(rows.bytes(4)), stored::enumerator<AuditAction>(rows.integer(2)),
                           patient == 0 ? std::nullopt : std::optional(PatientNumber{patient})});
    }
    return entries;
}

bool AuditLog::checkMore(SealCheck& check) {
    const auto last = static_cast<double>(m_database.integer("SELECT max(number) FROM audit"));
    Query rows = m_database.query("SELECT number, time, action, patient, account, seal FROM audit "
                                  "WHERE number >= ? ORDER BY number LIMIT 5000",
                                  check.next);
    bool any = false;
    while (rows.next()) {
        check.seal = m_key.digest(sealedText(
            check.seal, {rows.integer(0), rows.integer(1), rows.integer(2), rows.integer(3)}, rows.bytes(4)));
        if (check.seal != rows.bytes(5)) {
            check.broken = rows.integer(0);
            return false;
        }
        any = true;
        check.next = rows.integer(0) + 1;
        check.shareDone = static_cast<double>(rows.integer(0)) / last;
    }
    // A log starts with the workspace's creation, so it is never empty.
    if (check.seal.isEmpty()) {
        check.broken = 1;
    }
    return any;
}

} // namespace prodrome
