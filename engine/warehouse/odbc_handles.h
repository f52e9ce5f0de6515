#pragma once

#include "engine/warehouse/bulk/postgres_copy.h"
#include "engine/warehouse/errors.h"
#include "engine/warehouse/odbc.h"
#include "engine/warehouse/sqlite_statement.h"

#include <atomic>

// These classes make the raw unixODBC calls. They block, so only a connection's DriverThread runs them.
namespace rowmend {

using OdbcHandle = std::unique_ptr<void, void (*)(void*)>;

class OdbcSession {
public:
    explicit OdbcSession(OdbcLogin login);
    OdbcSession(const OdbcSession&) = delete;
    OdbcSession& operator=(const OdbcSession&) = delete;
    // Rolls back any open transaction.
    ~OdbcSession();

    void connect();
    std::string info(unsigned short what) const;
    bool hasTransactions() const;
    void setAutoCommit(bool on);
    void endTransaction(bool commits);
    bool canLoadInBulk() const { return m_postgres != nullptr || m_hasInfileHandler; }

private:
    friend class OdbcCursor;
    OdbcError lastError(short handleType, void* handle, ErrorCode errorCode) const;
    OdbcError errorOf(std::string text, const std::string& state, int code, ErrorCode errorCode) const;
    void check(short result, ErrorCode errorCode = WarehouseError::StatementFailed) const;

    OdbcLogin m_login;
    OdbcHandle m_environment;
    OdbcHandle m_connection;
    bool m_isSqlite = false;
    sqlite3* m_sqlite = nullptr; // It is set if the driver shares our SQLite library.
    std::unique_ptr<PostgresCopy> m_postgres;
    bool m_hasInfileHandler = false;
};

// Holds a statement handle, its text parameters and its result.
class OdbcCursor {
public:
    OdbcCursor(std::shared_ptr<OdbcSession> session, std::size_t parameters);

    // Copies the values. It makes no driver call, so the caller's thread may use it between two calls.
    void setValues(std::span<const SqlValue> values);
    void executeDirectly(const std::string& sql);
    // Prepares `sql` first. If that is empty, it runs the statement that was prepared earlier.
    void executePrepared(const std::string& sql);
    void loadInBulk(const std::string& sql, BulkText text);
    void listColumns(const std::string& schema, const std::string& table);
    void listTypes(short sqlType);
    // Appends up to `mostRows` rows to `result`.
    void fetch(std::size_t mostRows);
    // Any thread may call it.
    void cancel() const;

    SqlResult result;
    bool hasMoreRows = false;

private:
    struct Parameter {
        std::vector<char> buffer;
        long length = 0;
        bool isBound = false;
    };

    void* open();
    void executeInSqlite();
    void check(short outcome) const;
    void readNames();
    std::optional<std::string> readColumn(unsigned short column);

    std::shared_ptr<OdbcSession> m_session;
    std::vector<Parameter> m_parameters;
    OdbcHandle m_statement;
    std::optional<SqliteStatement> m_inSqlite;
    std::atomic<void*> m_cancellable = nullptr;
};

} // namespace rowmend
