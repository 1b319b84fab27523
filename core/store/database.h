// A SQLite connection with cached statements and transactions. Every call throws `StoreFailure` when it fails.
#pragma once

#include "store/store_error.h"

#include <QByteArrayView>
#include <QString>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace prodrome {

/// One run of a statement. Only one run of the same SQL may be alive at a time.
class Query {
public:
    Query(const Query&) = delete;
    Query& operator=(const Query&) = delete;
    ~Query();

    /// Moves to the next row, if there is one.
    [[nodiscard]] bool next();
    [[nodiscard]] std::int64_t integer(int column) const;
    /// Valid until the next row.
    [[nodiscard]] QByteArrayView bytes(int column) const;

private:
    friend class Database;

    template <typename... Values>
    explicit Query(sqlite3_stmt* statement, const Values&... values) : m_statement(statement) {
        [[maybe_unused]] int position = 0;
        (bind(++position, values), ...);
    }

    void bind(int position, std::int64_t value);
    void bind(int position, QByteArrayView blob);
    void bind(int position, const std::string& text);
    template <typename Enum>
        requires std::is_enum_v<Enum>
    void bind(int position, Enum value) {
        bind(position, static_cast<std::int64_t>(value));
    }

    sqlite3_stmt* m_statement;
};

class Database {
public:
    /// The file must exist; an empty one is an empty database.
    explicit Database(const QString& path);

    /// `sql` is a literal.
    template <typename... Values>
    [[nodiscard]] Query query(const char* sql, const Values&... values) {
        return Query(prepared(sql), values...);
    }
    template <typename... Values>
    void run(const char* sql, const Values&... values) {
        static_cast<void>(query(sql, values...).next());
    }
    /// The first column of the first row, or 0.
    template <typename... Values>
    [[nodiscard]] std::int64_t integer(const char* sql, const Values&... values) {
        Query row = query(sql, values...);
        return row.next() ? row.integer(0) : 0;
    }
    void runScript(const std::string& sql);

    /// Saves all of `work`, or none of it if anything throws.
    template <typename Work>
    void transaction(const Work& work) {
        run("BEGIN IMMEDIATE");
        try {
            work();
            run("COMMIT");
        } catch (...) {
            rollBack();
            throw;
        }
    }

    /// Page for page, and not yet flushed. What this connection saves during `betweenSteps` is copied too.
    void copyTo(Database& target, const std::function<void(double shareDone)>& betweenSteps = {});
    /// Waits until the file has reached the disk.
    void flush();

private:
    struct Release {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    [[nodiscard]] sqlite3_stmt* prepared(const char* sql);
    void rollBack();

    std::unique_ptr<sqlite3, Release> m_connection;
    std::map<const char*, std::unique_ptr<sqlite3_stmt, Release>> m_statements;
};

} // namespace prodrome
