#include "engine/warehouse/odbc.h"

#include "engine/text/ascii.h"
#include "engine/warehouse/names.h"

#include <array>
#include <condition_variable>
#include <sql.h>
#include <sqlext.h>
#include <thread>

namespace rowmend {
namespace {

static_assert(std::is_same_v<SQLLEN, long>);

SQLCHAR* asSql(const char* text)
{
    return reinterpret_cast<SQLCHAR*>(const_cast<char*>(text));
}

template <SQLSMALLINT Type>
OdbcHandle allocate(SQLHANDLE parent)
{
    SQLHANDLE handle = nullptr;
    if (!SQL_SUCCEEDED(SQLAllocHandle(Type, parent, &handle)))
        throw Error(Problem::Warehouse, "ODBC", "SQLAllocHandle");
    return {handle, [](void* allocated) { SQLFreeHandle(Type, allocated); }};
}

OdbcHandle newEnvironment()
{
    OdbcHandle environment = allocate<SQL_HANDLE_ENV>(SQL_NULL_HANDLE);
    SQLSetEnvAttr(environment.get(), SQL_ATTR_ODBC_VERSION, reinterpret_cast<SQLPOINTER>(SQL_OV_ODBC3), 0);
    return environment;
}

void setAutoCommit(SQLHDBC connection, bool on)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ODBC passes numbers in a pointer.
    auto* const value = reinterpret_cast<SQLPOINTER>(on ? SQL_AUTOCOMMIT_ON : SQL_AUTOCOMMIT_OFF);
    SQLSetConnectAttr(connection, SQL_ATTR_AUTOCOMMIT, value, 0);
}

std::vector<std::string> namesListedBy(decltype(&SQLDrivers) list)
{
    const OdbcHandle environment = newEnvironment();
    std::vector<std::string> names;
    std::array<char, 256> name{};
    std::array<char, 2048> attributes{};
    SQLSMALLINT length = 0;
    for (SQLUSMALLINT direction = SQL_FETCH_FIRST;
         SQL_SUCCEEDED(list(environment.get(), direction, asSql(name.data()), name.size(), &length,
                            asSql(attributes.data()), attributes.size(), &length));
         direction = SQL_FETCH_NEXT)
        names.emplace_back(name.data());
    return names;
}

// It polls, since a signal handler may be what stops the job, and must not run callbacks.
std::jthread cancelOnStop(SQLHSTMT statement, const Control& control)
{
    if (!control.stop.stop_possible())
        return {};
    return std::jthread([statement, &control](const std::stop_token& finished) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any waiting;
        while (!finished.stop_requested()) {
            waiting.wait_for(lock, finished, std::chrono::milliseconds(100), [] { return false; });
            if (control.stop.stop_requested() && !finished.stop_requested())
                SQLCancel(statement);
        }
    });
}

} // namespace

std::string SqlResult::at(std::size_t row, std::string_view name) const
{
    const auto column = std::ranges::find(names, name);
    return column == names.end() ? "" : rows.at(row).at(static_cast<std::size_t>(column - names.begin()));
}

std::vector<std::string> installedOdbcDrivers()
{
    return namesListedBy(SQLDrivers);
}

std::vector<std::string> odbcDataSources()
{
    return namesListedBy(SQLDataSources);
}

OdbcConnection::OdbcConnection(const OdbcLogin& login)
    : m_label(login.label), m_secret(login.secret), m_environment(newEnvironment()),
      m_connection(allocate<SQL_HANDLE_DBC>(m_environment.get()))
{
    check(SQLDriverConnect(m_connection.get(), nullptr, asSql(login.connectionString.c_str()), SQL_NTS,
                           nullptr, 0, nullptr, SQL_DRIVER_NOPROMPT),
          SQL_HANDLE_DBC, m_connection.get(), Problem::CannotConnect);
}

OdbcConnection::~OdbcConnection()
{
    rollBack();
    SQLDisconnect(m_connection.get());
}

void OdbcConnection::check(short result, short handleType, void* handle, Problem problem) const
{
    if (!SQL_SUCCEEDED(result) && result != SQL_NO_DATA)
        throw lastError(handleType, handle, problem);
}

OdbcError OdbcConnection::lastError(short handleType, void* handle, Problem problem) const
{
    std::array<char, 6> state{};
    std::array<char, 2048> message{};
    SQLINTEGER code = 0;
    SQLSMALLINT length = 0;
    SQLGetDiagRec(handleType, handle, 1, asSql(state.data()), &code, asSql(message.data()), message.size(),
                  &length);
    std::string text(trimmed(message.data()));
    for (const std::string& secret : {enclosed(m_secret, '}').substr(1), m_secret}) {
        for (auto at = text.find(secret); !m_secret.empty() && at != std::string::npos;
             at = text.find(secret, at + 3))
            text.replace(at, secret.size(), "***");
    }
    const std::string_view sqlState = state.data();
    if (sqlState == "IM002" || contains(text, "Can't open lib"))
        problem = contains(lowered(text), "sqlite") ? Problem::DriverMissing : Problem::UnknownDriver;
    else if (contains(text, "disk is full"))
        problem = Problem::DiskFull;
    else if (problem == Problem::Warehouse && (sqlState.starts_with("08") || sqlState.starts_with("57P")))
        problem = Problem::ConnectionLost;
    return {problem, m_label, std::move(text), state.data(), code};
}

SqlResult OdbcConnection::run(const Statement& statement, const Control& control, const RowVisitor& visit)
{
    OdbcStatement direct(*this, statement.values.size());
    direct.bind(std::vector<SqlValue>(statement.values.begin(), statement.values.end()));
    std::jthread watcher = cancelOnStop(direct.m_statement.get(), control);
    // Never prepared: one of Snowflake's drivers would run DDL twice.
    const SQLRETURN result = SQLExecDirect(direct.m_statement.get(), asSql(statement.sql.c_str()), SQL_NTS);
    watcher = {};
    control.throwIfStopped();
    direct.check(result);
    if (result == SQL_NO_DATA)
        return {.changed = 0};
    SQLLEN changed = -1;
    SQLRowCount(direct.m_statement.get(), &changed);
    SqlResult fetched = direct.fetchAll(visit);
    fetched.changed = changed;
    return fetched;
}

std::string OdbcConnection::info(unsigned short what) const
{
    std::array<char, 256> text{};
    SQLSMALLINT length = 0;
    SQLGetInfo(m_connection.get(), what, text.data(), text.size(), &length);
    return text.data();
}

SqlResult OdbcConnection::columnsOf(const std::string& schema, const std::string& table)
{
    OdbcStatement catalogue(*this, 0);
    catalogue.check(SQLColumns(catalogue.m_statement.get(), nullptr, 0,
                               schema.empty() ? nullptr : asSql(schema.c_str()), schema.empty() ? 0 : SQL_NTS,
                               asSql(table.c_str()), SQL_NTS, nullptr, 0));
    return catalogue.fetchAll();
}

SqlResult OdbcConnection::typesLike(short sqlType)
{
    OdbcStatement catalogue(*this, 0);
    catalogue.check(SQLGetTypeInfo(catalogue.m_statement.get(), sqlType));
    return catalogue.fetchAll();
}

bool OdbcConnection::hasTransactions() const
{
    SQLUSMALLINT capability = SQL_TC_NONE;
    SQLGetInfo(m_connection.get(), SQL_TXN_CAPABLE, &capability, sizeof capability, nullptr);
    return capability != SQL_TC_NONE;
}

void OdbcConnection::begin()
{
    setAutoCommit(m_connection.get(), false);
    m_isInTransaction = true;
}

void OdbcConnection::commit()
{
    check(SQLEndTran(SQL_HANDLE_DBC, m_connection.get(), SQL_COMMIT), SQL_HANDLE_DBC, m_connection.get());
    setAutoCommit(m_connection.get(), true);
    m_isInTransaction = false;
}

void OdbcConnection::rollBack() noexcept
{
    SQLEndTran(SQL_HANDLE_DBC, m_connection.get(), SQL_ROLLBACK);
    setAutoCommit(m_connection.get(), true);
    m_isInTransaction = false;
}

OdbcStatement::OdbcStatement(OdbcConnection& connection, std::size_t parameters)
    : m_connection(connection), m_statement(allocate<SQL_HANDLE_STMT>(connection.m_connection.get())),
      m_parameters(parameters)
{
}

OdbcStatement::OdbcStatement(OdbcConnection& connection, const std::string& sql, std::size_t parameters)
    : OdbcStatement(connection, parameters)
{
    check(SQLPrepare(m_statement.get(), asSql(sql.c_str()), SQL_NTS));
}

void OdbcStatement::check(short result) const
{
    m_connection.check(result, SQL_HANDLE_STMT, m_statement.get());
}

void OdbcStatement::bind(std::span<const SqlValue> values)
{
    for (std::size_t index = 0; index < m_parameters.size(); ++index) {
        Parameter& parameter = m_parameters[index];
        const std::string_view text = values[index].value_or("");
        // Binding costs more than copying, so a buffer is bound again only when it has to grow.
        if (text.size() >= parameter.buffer.size()) {
            parameter.buffer.resize(text.size() + (text.size() / 2) + 32);
            check(SQLBindParameter(m_statement.get(), static_cast<SQLUSMALLINT>(index + 1), SQL_PARAM_INPUT,
                                   SQL_C_CHAR, SQL_VARCHAR, parameter.buffer.size(), 0,
                                   parameter.buffer.data(), static_cast<SQLLEN>(parameter.buffer.size()),
                                   &parameter.length));
        }
        *std::ranges::copy(text, parameter.buffer.begin()).out = '\0';
        parameter.length = values[index] ? static_cast<SQLLEN>(text.size()) : SQL_NULL_DATA;
    }
}

std::int64_t OdbcStatement::execute(std::span<const SqlValue> values)
{
    bind(values);
    const SQLRETURN result = SQLExecute(m_statement.get());
    check(result);
    // MariaDB gives some errors the SQLSTATE of a warning. Asking for the count would clear the message.
    std::optional<OdbcError> warning;
    if (result == SQL_SUCCESS_WITH_INFO)
        warning = m_connection.lastError(SQL_HANDLE_STMT, m_statement.get(), Problem::Warehouse);
    SQLLEN changed = 0;
    if (result != SQL_NO_DATA && !SQL_SUCCEEDED(SQLRowCount(m_statement.get(), &changed)))
        changed = -1;
    if (warning && changed <= 0)
        throw OdbcError(*warning);
    return changed;
}

std::string OdbcStatement::readColumn(unsigned short column)
{
    std::string value;
    std::array<char, 4096> piece{};
    for (SQLRETURN result = SQL_SUCCESS_WITH_INFO; result == SQL_SUCCESS_WITH_INFO;) {
        SQLLEN length = 0;
        piece.front() = '\0';
        result = SQLGetData(m_statement.get(), column, SQL_C_CHAR, piece.data(), piece.size(), &length);
        check(result);
        value += piece.data();
    }
    return value;
}

SqlResult OdbcStatement::fetchAll(const RowVisitor& visit)
{
    SQLSMALLINT count = 0;
    check(SQLNumResultCols(m_statement.get(), &count));
    const auto columns = static_cast<SQLUSMALLINT>(count);
    SqlResult fetched;
    for (SQLUSMALLINT column = 1; column <= columns; ++column) {
        std::array<char, 1024> name{};
        SQLSMALLINT ignored = 0;
        SQLULEN size = 0;
        check(SQLDescribeCol(m_statement.get(), column, asSql(name.data()), name.size(), &ignored, &ignored,
                             &size, &ignored, &ignored));
        fetched.names.push_back(lowered(name.data()));
    }
    for (SQLRETURN result = 0; columns > 0 && (result = SQLFetch(m_statement.get())) != SQL_NO_DATA;) {
        check(result);
        std::vector<std::string> row;
        for (SQLUSMALLINT column = 1; column <= columns; ++column)
            row.push_back(readColumn(column));
        if (visit)
            visit(row);
        else
            fetched.rows.push_back(std::move(row));
    }
    return fetched;
}

} // namespace rowmend
