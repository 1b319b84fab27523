#include "store/database.h"

#include <QFileInfo>
#include <sqlite3.h>

namespace prodrome {

namespace {
int checked(int status) {
    switch (status) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return status;
    case SQLITE_FULL:
        throw StoreFailure{StoreError::DiskFull};
    case SQLITE_BUSY:
        throw StoreFailure{StoreError::InUse};
    case SQLITE_NOTADB:
        throw StoreFailure{StoreError::NotAWorkspace};
    case SQLITE_NOMEM:
        throw StoreFailure{StoreError::OutOfMemory};
    case SQLITE_TOOBIG:
        throw StoreFailure{StoreError::InvalidRecord};
    case SQLITE_CORRUPT:
    case SQLITE_CONSTRAINT:
    case SQLITE_ERROR: // The SQL is fixed, so the schema is not what its version says.
        throw StoreFailure{StoreError::Damaged};
    default:
        throw StoreFailure{StoreError::Inaccessible};
    }
}
} // namespace

Query::~Query() {
    sqlite3_reset(m_statement);
}

bool Query::next() {
    return checked(sqlite3_step(m_statement)) == SQLITE_ROW;
}

std::int64_t Query::integer(int column) const {
    return sqlite3_column_int64(m_statement, column);
}

QByteArrayView Query::bytes(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement, column));
    return {data, sqlite3_column_bytes(m_statement, column)};
}

void Query::bind(int position, std::int64_t value) {
    checked(sqlite3_bind_int64(m_statement, position, value));
}

void Query::bind(int position, QByteArrayView blob) {
    checked(sqlite3_bind_blob64(m_statement, position, blob.data(), blob.size(), SQLITE_TRANSIENT));
}

void Query::bind(int position, const std::string& text) {
    checked(sqlite3_bind_text64(m_statement, position, text.data(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Database::Release::operator()(sqlite3* connection) const {
    sqlite3_close(connection);
}

void Database::Release::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Database::Database(const QString& path) {
    sqlite3* connection = nullptr;
    // An absolute path cannot be taken for a "file:" URI or for ":memory:".
    const QByteArray name = QFileInfo(path).absoluteFilePath().toUtf8();
    const int status = sqlite3_open_v2(name.constData(), &connection, SQLITE_OPEN_READWRITE, nullptr);
    m_connection.reset(connection);
    checked(status);
    sqlite3_busy_timeout(connection, 2000);
    // The default rollback journal lasts only as long as its transaction, whereas a write-ahead log would keep old
    // pages, and with them deleted keys. None of these settings writes to the file.
    runScript("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; PRAGMA secure_delete = ON;"
              "PRAGMA temp_store = MEMORY; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON");
}

void Database::runScript(const std::string& sql) {
    checked(sqlite3_exec(m_connection.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

sqlite3_stmt* Database::prepared(const char* sql) {
    auto& cached = m_statements[sql];
    if (!cached) {
        sqlite3_stmt* statement = nullptr;
        checked(sqlite3_prepare_v3(m_connection.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
        cached.reset(statement);
    }
    return cached.get();
}

void Database::rollBack() {
    // Fails harmlessly where SQLite has already rolled back by itself, as it may on a full disk.
    sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Database::copyTo(Database& target, const std::function<void(double)>& betweenSteps) {
    // Else the last step would take as long as flushing the whole copy.
    target.runScript("PRAGMA synchronous = OFF");
    {
        const std::unique_ptr<sqlite3_backup, int (*)(sqlite3_backup*)> backup(
            sqlite3_backup_init(target.m_connection.get(), "main", m_connection.get(), "main"), sqlite3_backup_finish);
        require(backup != nullptr, StoreError::Inaccessible);
        constexpr int pagesAStep = 256;
        while (checked(sqlite3_backup_step(backup.get(), pagesAStep) & 0xFF) != SQLITE_DONE) {
            if (betweenSteps) {
                betweenSteps(1 - static_cast<double>(sqlite3_backup_remaining(backup.get())) /
                                     sqlite3_backup_pagecount(backup.get()));
            }
        }
    }
    target.runScript("PRAGMA synchronous = EXTRA");
}

void Database::flush() {
    // Any write does, and this one changes nothing.
    runScript("PRAGMA user_version = " + std::to_string(integer("PRAGMA user_version")));
}

} // namespace prodrome
