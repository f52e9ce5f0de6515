#include "engine/warehouse/odbc_handles.h"

#include "engine/base/ascii.h"
#include "engine/base/errors.h"
#include "engine/warehouse/bulk/local_infile.h"
#include "engine/warehouse/names.h"

#include <array>
#include <sql.h>
#include <sqlext.h>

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
        throw Error(WarehouseError::StatementFailed, "ODBC", "SQLAllocHandle");
    return {handle, [](void* allocated) { SQLFreeHandle(Type, allocated); }};
}

OdbcHandle newEnvironment()
{
    OdbcHandle environment = allocate<SQL_HANDLE_ENV>(SQL_NULL_HANDLE);
    SQLSetEnvAttr(environment.get(), SQL_ATTR_ODBC_VERSION, reinterpret_cast<SQLPOINTER>(SQL_OV_ODBC3), 0);
    return environment;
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

// Each database reports a lock timeout differently.
bool isLockTimeout(std::string_view state, int code, const std::string& text)
{
    constexpr int mariaDbLockWait = 1205;
    return state == "55P03" || (code == mariaDbLockWait && contains(text, "ock wait")) ||
           contains(text, "database is locked") || contains(text, "has locked table");
}

// SQLite's driver takes decimals for text, and calls every expression a varchar.
void correctSqliteColumn(SQLHSTMT statement, SQLUSMALLINT number, ResultColumn& column)
{
    std::array<char, 256> name{};
    SQLColAttribute(statement, number, SQL_DESC_TYPE_NAME, name.data(), name.size(), nullptr, nullptr);
    const std::string type = name.data();
    column.isNumber = column.isNumber || lowered(type) == "decimal";
    column.isUntyped = type == "varchar";
}

} // namespace

std::vector<std::string> installedOdbcDrivers()
{
    return namesListedBy(SQLDrivers);
}

std::vector<std::string> odbcDataSources()
{
    return namesListedBy(SQLDataSources);
}

OdbcSession::OdbcSession(OdbcLogin login)
    : m_login(std::move(login)), m_environment(newEnvironment()),
      m_connection(allocate<SQL_HANDLE_DBC>(m_environment.get()))
{
}

OdbcSession::~OdbcSession()
{
    SQLEndTran(SQL_HANDLE_DBC, m_connection.get(), SQL_ROLLBACK);
    SQLDisconnect(m_connection.get());
}

void OdbcSession::connect()
{
    // The caller times out first. This later timeout ends the abandoned call.
    const std::chrono::seconds limit = m_login.limits.login + noticeableWait;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ODBC passes numbers in a pointer.
    auto* const seconds = reinterpret_cast<SQLPOINTER>(limit.count());
    SQLSetConnectAttr(m_connection.get(), SQL_ATTR_LOGIN_TIMEOUT, seconds, 0);
    const auto logIn = [this] {
        check(SQLDriverConnect(m_connection.get(), nullptr, asSql(m_login.connectionString.c_str()), SQL_NTS,
                               nullptr, 0, nullptr, SQL_DRIVER_NOPROMPT),
              WarehouseError::CannotConnect);
    };
    // Which client library the driver uses shows only while it logs in.
    m_sqlite = sqliteOpenedBy([&] {
        m_postgres = PostgresCopy::openedBy([&] { m_hasInfileHandler = installsInfileHandler(logIn); });
    });
    m_isSqlite = info(SQL_DBMS_NAME) == "SQLite";
    m_sqlite = m_isSqlite ? m_sqlite : nullptr;
    // Only psqlODBC is known to use one libpq connection for the whole session.
    if (!info(SQL_DRIVER_NAME).starts_with("psqlodbc"))
        m_postgres.reset();
}

void OdbcSession::check(short result, ErrorCode errorCode) const
{
    if (!SQL_SUCCEEDED(result) && result != SQL_NO_DATA)
        throw lastError(SQL_HANDLE_DBC, m_connection.get(), errorCode);
}

OdbcError OdbcSession::lastError(short handleType, void* handle, ErrorCode errorCode) const
{
    std::array<char, 6> state{};
    std::array<char, 2048> message{};
    SQLINTEGER code = 0;
    SQLSMALLINT length = 0;
    SQLGetDiagRec(handleType, handle, 1, asSql(state.data()), &code, asSql(message.data()), message.size(),
                  &length);
    return errorOf(std::string(trimmed(message.data())), state.data(), code, errorCode);
}

OdbcError OdbcSession::errorOf(std::string text, const std::string& state, int code,
                               ErrorCode errorCode) const
{
    for (const std::string& secret : {enclosed(m_login.secret, '}').substr(1), m_login.secret}) {
        for (auto at = text.find(secret); !m_login.secret.empty() && at != std::string::npos;
             at = text.find(secret, at + 3))
            text.replace(at, secret.size(), "***");
    }
    // A row error quotes the row's values, so its text must not be matched against the phrases below.
    if (state.starts_with("22") || state.starts_with("23"))
        return {errorCode, m_login.label, std::move(text), state, code};
    if (isLockTimeout(state, code, text))
        return {WarehouseError::TimedOut, m_login.label,
                "lock_timeout = " + std::to_string(m_login.limits.lock.count()), state, code};
    if (m_login.requiresTls && contains(text, "server does not support SSL"))
        return {WarehouseError::NoTls, m_login.label, "SSLMode=disable", state, code};
    if (state == "IM002" || contains(text, "Can't open lib"))
        errorCode =
            contains(lowered(text), "sqlite") ? WarehouseError::DriverMissing : WarehouseError::UnknownDriver;
    else if (contains(text, "disk is full"))
        errorCode = SystemError::DiskFull;
    else if (errorCode == WarehouseError::StatementFailed &&
             (state.starts_with("08") || state.starts_with("57P")))
        errorCode = WarehouseError::ConnectionLost;
    return {errorCode, m_login.label, std::move(text), state, code};
}

std::string OdbcSession::info(unsigned short what) const
{
    std::array<char, 256> text{};
    SQLSMALLINT length = 0;
    SQLGetInfo(m_connection.get(), what, text.data(), text.size(), &length);
    return text.data();
}

bool OdbcSession::hasTransactions() const
{
    SQLUSMALLINT capability = SQL_TC_NONE;
    SQLGetInfo(m_connection.get(), SQL_TXN_CAPABLE, &capability, sizeof capability, nullptr);
    return capability != SQL_TC_NONE;
}

void OdbcSession::setAutoCommit(bool on)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ODBC passes numbers in a pointer.
    auto* const value = reinterpret_cast<SQLPOINTER>(on ? SQL_AUTOCOMMIT_ON : SQL_AUTOCOMMIT_OFF);
    check(SQLSetConnectAttr(m_connection.get(), SQL_ATTR_AUTOCOMMIT, value, 0));
}

void OdbcSession::endTransaction(bool commits)
{
    check(SQLEndTran(SQL_HANDLE_DBC, m_connection.get(), commits ? SQL_COMMIT : SQL_ROLLBACK));
}

OdbcCursor::OdbcCursor(std::shared_ptr<OdbcSession> session, std::size_t parameters)
    : m_session(std::move(session)), m_parameters(parameters), m_statement(nullptr, [](void*) {})
{
}

void OdbcCursor::check(short outcome) const
{
    if (!SQL_SUCCEEDED(outcome) && outcome != SQL_NO_DATA)
        throw m_session->lastError(SQL_HANDLE_STMT, m_statement.get(), WarehouseError::StatementFailed);
}

void OdbcCursor::setValues(std::span<const SqlValue> values)
{
    for (std::size_t index = 0; index < m_parameters.size(); ++index) {
        Parameter& parameter = m_parameters[index];
        const std::string_view text = values[index].value_or("");
        // Binding costs more than copying, so a buffer is bound again only when it has to grow.
        if (text.size() >= parameter.buffer.size()) {
            parameter.buffer.resize(text.size() + (text.size() / 2) + 32);
            parameter.isBound = false;
        }
        *std::ranges::copy(text, parameter.buffer.begin()).out = '\0';
        parameter.length = values[index] ? static_cast<SQLLEN>(text.size()) : SQL_NULL_DATA;
    }
}

// Returns the statement handle, with the current values bound.
void* OdbcCursor::open()
{
    if (!m_statement) {
        m_statement = allocate<SQL_HANDLE_STMT>(m_session->m_connection.get());
        m_cancellable = m_statement.get();
    }
    for (std::size_t index = 0; index < m_parameters.size(); ++index) {
        Parameter& parameter = m_parameters[index];
        if (!parameter.buffer.empty() && !std::exchange(parameter.isBound, true))
            check(SQLBindParameter(m_statement.get(), static_cast<SQLUSMALLINT>(index + 1), SQL_PARAM_INPUT,
                                   SQL_C_CHAR, SQL_VARCHAR, parameter.buffer.size(), 0,
                                   parameter.buffer.data(), static_cast<SQLLEN>(parameter.buffer.size()),
                                   &parameter.length));
    }
    return m_statement.get();
}

void OdbcCursor::executeDirectly(const std::string& sql)
{
    const SQLRETURN outcome = SQLExecDirect(open(), asSql(sql.c_str()), SQL_NTS);
    check(outcome);
    result.changed = 0;
    if (outcome == SQL_NO_DATA)
        return;
    SQLLEN changed = -1;
    SQLRowCount(m_statement.get(), &changed);
    result.changed = changed;
    readNames();
}

void OdbcCursor::executeInSqlite()
{
    std::vector<SqlValue> values(m_parameters.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (const Parameter& parameter = m_parameters[index]; parameter.length != SQL_NULL_DATA)
            values[index].emplace(parameter.buffer.data(), static_cast<std::size_t>(parameter.length));
    }
    const SqliteStatement::Outcome outcome = m_inSqlite->execute(values);
    // The error is worded as the driver would word it.
    if (outcome.errorCode != 0)
        throw m_session->errorOf("[SQLite]" + outcome.error + " (" + std::to_string(outcome.errorCode) + ')',
                                 "HY000", outcome.errorCode, WarehouseError::StatementFailed);
    result.changed = outcome.changed;
}

void OdbcCursor::executePrepared(const std::string& sql)
{
    // The driver begins a transaction only with its own first statement.
    if (!sql.empty() && m_session->m_sqlite != nullptr && isInTransaction(m_session->m_sqlite))
        m_inSqlite.emplace(m_session->m_sqlite, sql);
    if (m_inSqlite) {
        executeInSqlite();
        return;
    }
    if (!sql.empty())
        check(SQLPrepare(open(), asSql(sql.c_str()), SQL_NTS));
    const SQLRETURN outcome = SQLExecute(open());
    check(outcome);
    // MariaDB gives some errors the SQLSTATE of a warning. Asking for the count would clear the message.
    std::optional<OdbcError> warning;
    if (outcome == SQL_SUCCESS_WITH_INFO)
        warning = m_session->lastError(SQL_HANDLE_STMT, m_statement.get(), WarehouseError::StatementFailed);
    SQLLEN changed = 0;
    if (outcome != SQL_NO_DATA && !SQL_SUCCEEDED(SQLRowCount(m_statement.get(), &changed)))
        changed = -1;
    if (warning && changed <= 0)
        throw OdbcError(*warning);
    result.changed = changed;
}

void OdbcCursor::loadInBulk(const std::string& sql, BulkText text)
{
    if (!m_session->m_postgres) {
        offerAsLocalFile(text, [&] { executeDirectly(sql); });
        return;
    }
    // The driver frees a connection that it finds dead.
    SQLUINTEGER isDead = SQL_CD_TRUE;
    SQLGetConnectAttr(m_session->m_connection.get(), SQL_ATTR_CONNECTION_DEAD, &isDead, 0, nullptr);
    const PostgresCopy::Outcome outcome = isDead == SQL_CD_FALSE ? m_session->m_postgres->run(sql, text)
                                                                 : PostgresCopy::Outcome{0, "08003", "08003"};
    if (!outcome.state.empty())
        throw m_session->errorOf(outcome.error, outcome.state, 0, WarehouseError::StatementFailed);
    result.changed = outcome.copied;
}

void OdbcCursor::listColumns(const std::string& schema, const std::string& table)
{
    check(SQLColumns(open(), nullptr, 0, schema.empty() ? nullptr : asSql(schema.c_str()),
                     schema.empty() ? 0 : SQL_NTS, asSql(table.c_str()), SQL_NTS, nullptr, 0));
    readNames();
}

void OdbcCursor::listTypes(short sqlType)
{
    check(SQLGetTypeInfo(open(), sqlType));
    readNames();
}

void OdbcCursor::readNames()
{
    SQLSMALLINT count = 0;
    check(SQLNumResultCols(m_statement.get(), &count));
    for (SQLUSMALLINT column = 1; column <= static_cast<SQLUSMALLINT>(count); ++column) {
        std::array<char, 1024> name{};
        SQLSMALLINT ignored = 0;
        SQLSMALLINT type = 0;
        SQLULEN size = 0;
        check(SQLDescribeCol(m_statement.get(), column, asSql(name.data()), name.size(), &ignored, &type,
                             &size, &ignored, &ignored));
        result.names.push_back(lowered(name.data()));
        result.columns.push_back({name.data(), (type >= SQL_NUMERIC && type <= SQL_DOUBLE) ||
                                                   type == SQL_BIGINT || type == SQL_TINYINT});
        if (m_session->m_isSqlite)
            correctSqliteColumn(m_statement.get(), column, result.columns.back());
    }
    hasMoreRows = count > 0;
}

std::optional<std::string> OdbcCursor::readColumn(unsigned short column)
{
    std::string value;
    std::array<char, 4096> piece{};
    constexpr SQLLEN room = piece.size() - 1;
    for (SQLRETURN outcome = SQL_SUCCESS_WITH_INFO; outcome == SQL_SUCCESS_WITH_INFO;) {
        SQLLEN left = 0;
        outcome = SQLGetData(m_statement.get(), column, SQL_C_CHAR, piece.data(), piece.size(), &left);
        check(outcome);
        if (left == SQL_NULL_DATA)
            return std::nullopt;
        // A value may hold a NUL, so only the length says where it ends.
        if (outcome != SQL_NO_DATA)
            value.append(piece.data(),
                         static_cast<std::size_t>(left == SQL_NO_TOTAL ? room : std::min(left, room)));
    }
    return value;
}

void OdbcCursor::fetch(std::size_t mostRows)
{
    for (; hasMoreRows && mostRows > 0; --mostRows) {
        const SQLRETURN outcome = SQLFetch(m_statement.get());
        check(outcome);
        hasMoreRows = outcome != SQL_NO_DATA;
        if (!hasMoreRows)
            break;
        std::vector<std::string>& row = result.rows.emplace_back();
        std::vector<bool>& nulls = result.nulls.emplace_back();
        for (std::size_t column = 1; column <= result.names.size(); ++column) {
            std::optional<std::string> value = readColumn(static_cast<SQLUSMALLINT>(column));
            nulls.push_back(!value);
            row.push_back(std::move(value).value_or(""));
        }
    }
}

void OdbcCursor::cancel() const
{
    if (m_session->m_sqlite != nullptr && m_cancellable == nullptr)
        interrupt(m_session->m_sqlite);
    if (m_session->m_postgres && m_cancellable == nullptr)
        m_session->m_postgres->cancel();
    if (void* const statement = m_cancellable)
        SQLCancel(statement);
}

} // namespace rowmend
