#pragma once

#include "engine/text/control.h"
#include "engine/warehouse/driver_thread.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

// A thin layer over unixODBC. All text is UTF-8 through the narrow API. Failures throw an OdbcError.
namespace rowmend {

using SqlValue = std::optional<std::string_view>;
using SqlRows = std::vector<std::vector<std::string>>; // NULL reads as empty.
using RowVisitor = std::function<void(std::vector<std::string>&)>;

struct Statement {
    std::string sql;
    std::vector<std::string> values; // One for each ?.
};

struct SqlResult {
    std::vector<std::string> names; // In lower case.
    SqlRows rows;
    std::int64_t changed = -1; // By an INSERT, UPDATE or DELETE, where the driver tells.

    // Empty where there is no such column.
    std::string at(std::size_t row, std::string_view name) const;
};

class OdbcError : public Error {
public:
    OdbcError(Problem problem, std::string label, std::string message, std::string state, int code)
        : Error(problem, std::move(label), std::move(message)), m_state(std::move(state)), m_code(code)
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
    std::chrono::seconds lock{30}; // For a lock that another program holds.
    std::chrono::seconds statement{3600};

    bool operator==(const TimeLimits&) const = default;
};

struct OdbcLogin {
    std::string connectionString;
    std::string label;  // Names the database in errors, where the connection string never appears.
    std::string secret; // Blanked out of whatever the driver says.
    TimeLimits limits;
    bool requiresTls = false; // By our default, and not by the user's own setting.
};

class OdbcCursor;
class OdbcSession;

// Every call ends within its time limit, and within a second of a stop, whatever the driver does.
class OdbcConnection {
public:
    explicit OdbcConnection(const OdbcLogin& login, Control control = {});
    OdbcConnection(const OdbcConnection&) = delete;
    OdbcConnection& operator=(const OdbcConnection&) = delete;
    ~OdbcConnection();

    // For a connection that passes to another job.
    void setControl(Control control) { m_control = std::move(control); }
    const TimeLimits& limits() const { return m_limits; }
    // For a database whose commit has to wait for its readers.
    void useLockTimeoutForCommit() { m_commitsWaitForLock = true; }

    // With `visit`, the rows go there one by one and are not kept.
    SqlResult run(const Statement& statement, const RowVisitor& visit = {});
    SqlRows query(const std::string& sql, std::vector<std::string> values = {})
    {
        return run({sql, std::move(values)}).rows;
    }

    // One of SQLGetInfo's texts.
    std::string info(unsigned short what);
    // SQLColumns for every table whose name matches, and SQLGetTypeInfo.
    SqlResult columnsOf(const std::string& schema, const std::string& table);
    SqlResult typesLike(short sqlType);

    // Asks the server, within the time limit of a login.
    bool isAlive();
    bool hasTransactions();
    // Does nothing inside a transaction.
    void begin();
    void commit();
    void rollBack() noexcept;
    bool isInTransaction() const { return m_isInTransaction; }
    // Every further call throws.
    bool isBroken() const { return m_hasFailed || m_thread.isAbandoned(); }

    const std::string& label() const { return m_label; }

private:
    friend class OdbcStatement;
    // The end of a transaction is tried even after a stop.
    enum class Call : std::uint8_t { Login, Statement, EndTransaction };

    void call(std::function<void()> work, Call kind, const std::shared_ptr<OdbcCursor>& cursor = {});
    SqlResult fetchAll(std::shared_ptr<OdbcCursor> cursor, std::function<void(OdbcCursor&)> start,
                       const RowVisitor& visit);
    void leaveTransaction(bool rollsBack) noexcept;

    std::string m_label;
    TimeLimits m_limits;
    Control m_control;
    DriverThread m_thread;
    std::shared_ptr<OdbcSession> m_session;
    bool m_isInTransaction = false;
    bool m_hasFailed = false;
    bool m_commitsWaitForLock = false;
};

// Prepared once, to be executed many times with text parameters.
class OdbcStatement {
public:
    OdbcStatement(OdbcConnection& connection, std::string sql, std::size_t parameters);
    OdbcStatement(const OdbcStatement&) = delete;
    OdbcStatement& operator=(const OdbcStatement&) = delete;
    ~OdbcStatement();

    // Returns the number of rows that it changed, or -1 where the driver does not tell.
    std::int64_t execute(std::span<const SqlValue> values);

private:
    OdbcConnection& m_connection;
    std::shared_ptr<OdbcCursor> m_cursor;
    std::string m_unprepared;
};

} // namespace rowmend
