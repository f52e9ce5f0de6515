#pragma once

#include "engine/base/control.h"
#include "engine/warehouse/bulk/row_batch.h"
#include "engine/warehouse/driver_thread.h"

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

// This is a thin layer over unixODBC. All text is UTF-8 through the narrow API. Failures throw OdbcError.
namespace rowmend {

using SqlRows = std::vector<std::vector<std::string>>; // NULL reads as empty.

struct Statement {
    std::string sql;
    std::vector<std::string> values; // There is one value for each ? placeholder.
};

struct ResultColumn {
    std::string name; // It keeps the database's spelling.
    bool isNumber = false;
    bool isUntyped = false; // SQLite does not know the type of an expression, so only its values tell.

    // Returns whether the value is a number, and is written plainly.
    bool hasNumber(std::string_view value) const;
};

struct SqlResult {
    std::vector<std::string> names; // The names are in lower case.
    SqlRows rows;
    std::int64_t changed = -1; // This counts the affected rows, or is -1 if the driver does not say.

    std::vector<std::vector<bool>> nulls; // It has one flag for each value of `rows`.
    std::vector<ResultColumn> columns;

    // Returns an empty string for NULL or an unknown column.
    std::string at(std::size_t row, std::string_view name) const;
};

// Reads the values of one result row by their lower-case column names.
struct SqlRow {
    const SqlResult& result;
    std::size_t index;

    // std::nullopt means NULL, or that there is no such column.
    SqlValue operator[](std::string_view name) const;
    SqlValue at(std::size_t column) const
    {
        return result.nulls.at(index).at(column) ? SqlValue() : result.rows[index][column];
    }
    // Returns empty text for NULL, and throws if there is no such column.
    std::string text(std::string_view name) const;
    std::string optionalText(std::string_view name) const { return std::string((*this)[name].value_or("")); }
    std::int64_t number(std::string_view name) const { return std::stoll(text(name)); }
};

using RowVisitor = std::function<void(const SqlRow&)>;

class OdbcError : public Error {
public:
    OdbcError(ErrorCode errorCode, std::string label, std::string message, std::string state, int code)
        : Error(errorCode, std::move(label), std::move(message)), m_state(std::move(state)), m_code(code)
    {
    }

    const std::string& state() const { return m_state; }
    int code() const { return m_code; }

private:
    std::string m_state;
    int m_code;
};

std::vector<std::string> installedOdbcDrivers();
std::vector<std::string> odbcDataSources();

struct TimeLimits {
    std::chrono::seconds login{20};
    std::chrono::seconds lock{30}; // This limits the wait for a lock that another program holds.
    std::chrono::seconds statement{3600};

    bool operator==(const TimeLimits&) const = default;
};

struct OdbcLogin {
    std::string connectionString;
    std::string label;  // Errors show this label, and never the connection string.
    std::string secret; // It is masked in the driver's messages.
    TimeLimits limits;
    bool requiresTls = false; // It is set only if Rowmend's default, not the user, asks for TLS.
    bool streamsRows = false; // The driver is asked not to hold a whole result in memory.
};

class OdbcCursor;
class OdbcSession;

// Every call ends within its time limit, and within a second of cancellation, whatever the driver does.
class OdbcConnection {
public:
    explicit OdbcConnection(const OdbcLogin& login, Control control = {});
    OdbcConnection(const OdbcConnection&) = delete;
    OdbcConnection& operator=(const OdbcConnection&) = delete;
    ~OdbcConnection() { release(std::move(m_session)); }

    void setControl(Control control) { m_control = std::move(control); }
    const TimeLimits& limits() const { return m_limits; }
    // Call this for a database whose commit has to wait for its readers.
    void useLockTimeoutForCommit() { m_commitsWaitForLock = true; }

    // If `visit` is set, it receives the rows one by one, and the result holds none.
    SqlResult run(const Statement& statement, const RowVisitor& visit = {},
                  std::size_t mostRows = std::numeric_limits<std::size_t>::max());
    SqlRows query(const std::string& sql, std::vector<std::string> values = {})
    {
        return run({sql, std::move(values)}).rows;
    }

    // Returns whether the driver can be made to feed PostgreSQL's COPY, or MariaDB's LOAD DATA LOCAL.
    bool canLoadInBulk() const;
    // Runs that statement on the first `columns` values of each row, and returns the number of rows loaded.
    // If COPY fails, the transaction goes on without it.
    std::int64_t loadInBulk(const std::string& sql, const std::shared_ptr<const RowBatch>& rows,
                            std::size_t columns);

    // Returns a text value of SQLGetInfo.
    std::string info(unsigned short what);
    // These two call SQLColumns, which treats `table` as a pattern, and SQLGetTypeInfo.
    SqlResult columnsOf(const std::string& schema, const std::string& table);
    SqlResult typesLike(short sqlType);

    // Pings the server, within the login time limit.
    bool isAlive();
    bool hasTransactions();
    // Does nothing inside a transaction.
    void begin();
    void commit();
    void rollBack() noexcept;
    bool isInTransaction() const { return m_isInTransaction; }
    // Every call on a broken connection throws.
    bool isBroken() const { return m_hasFailed || m_thread.isAbandoned(); }

    const std::string& label() const { return m_label; }

private:
    friend class OdbcStatement;
    // A transaction is ended even after cancellation.
    enum class Call : std::uint8_t { Login, Statement, EndTransaction };

    void call(std::function<void()> work, Call kind, const std::shared_ptr<OdbcCursor>& cursor = {});
    SqlResult fetchAll(std::shared_ptr<OdbcCursor> cursor, std::function<void(OdbcCursor&)> start,
                       const RowVisitor& visit,
                       std::size_t mostRows = std::numeric_limits<std::size_t>::max());
    void leaveTransaction(bool rollsBack) noexcept;
    // Freeing a handle may talk to the server and hang, so the driver's thread does it.
    void release(std::shared_ptr<void> handle)
    {
        m_thread.post([own = std::move(handle)] {});
    }

    std::string m_label;
    TimeLimits m_limits;
    Control m_control;
    DriverThread m_thread;
    std::shared_ptr<OdbcSession> m_session;
    bool m_isInTransaction = false;
    bool m_hasFailed = false;
    bool m_commitsWaitForLock = false;
};

// Prepares a statement once, to execute it many times with text parameters.
class OdbcStatement {
public:
    OdbcStatement(OdbcConnection& connection, std::string sql, std::size_t parameters);
    OdbcStatement(const OdbcStatement&) = delete;
    OdbcStatement& operator=(const OdbcStatement&) = delete;
    ~OdbcStatement() { m_connection.release(std::move(m_cursor)); }

    // Returns the number of affected rows, or -1 if the driver does not say.
    std::int64_t execute(std::span<const SqlValue> values);

private:
    OdbcConnection& m_connection;
    std::shared_ptr<OdbcCursor> m_cursor;
    std::string m_unprepared;
};

} // namespace rowmend
