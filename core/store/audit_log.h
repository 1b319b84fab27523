// The append-only log of who did what to which patient number, each entry sealed to the one before.
#pragma once

#include "store/crypto.h"
#include "store/database.h"

namespace prodrome {

/// The name of the system account that runs this program.
[[nodiscard]] std::string systemAccount();

/// How far a check of the log's seals has come.
struct SealCheck {
    std::int64_t next = std::numeric_limits<std::int64_t>::min();
    QByteArray seal;
    double shareDone = 0;
    /// The first entry that was changed, or that follows a removed one.
    std::optional<std::int64_t> broken;
};

class AuditLog {
public:
    AuditLog(Database& database, const Key& master) : m_database(database), m_key(master.derived("audit")) {}

    /// Gives the entry the next number.
    void append(AuditEntry entry);
    [[nodiscard]] std::vector<AuditEntry> read(const AuditQuery& query);
    /// Checks the next few thousand entries, and returns false once there is no more to check.
    [[nodiscard]] bool checkMore(SealCheck& check);

private:
    Database& m_database;
    Key m_key;
};

} // namespace prodrome
