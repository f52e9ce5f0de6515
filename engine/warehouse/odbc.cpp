#include "engine/warehouse/odbc.h"

#include "engine/text/ascii.h"
#include "engine/text/error.h"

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
        throw Error(Problem::Warehouse, "ODBC", "SQLAllocHandle");
    return {handle, [](void* allocated) { SQLFreeHandle(Type, allocated); }};
}

OdbcHandle newEnvironment()
{
    OdbcHandle environment = allocate<SQL_HANDLE_ENV>(SQL_NULL_HANDLE);
    SQLSetEnvAttr(environment.get(), SQL_ATTR_ODBC_VERSION, reinterpret_cast<SQLPOINTER>(SQL_OV_ODBC3), 0);
    return environment;
}

void requireSuccess(SQLRETURN result, SQLSMALLINT type, SQLHANDLE handle, const std::string& label)
{
    if (SQL_SUCCEEDED(result) || result == SQL_NO_DATA)
        return;
    std::array<char, 6> state{};
    std::array<char, 1024> message{};
    SQLINTEGER code = 0;
    SQLSMALLINT length = 0;
    SQLGetDiagRec(type, handle, 1, asSql(state.data()), &code, asSql(message.data()), message.size(),
                  &length);
    const std::string_view text = message.data();
    Problem problem = Problem::Warehouse;
    if (std::string_view(state.data()) == "IM002" || contains(text, "Can't open lib"))
        problem = Problem::DriverMissing;
    else if (contains(text, "disk is full"))
        problem = Problem::DiskFull;
    throw Error(problem, label, std::string(text));
}

void setAutoCommit(SQLHDBC connection, bool on)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ODBC passes numbers in a pointer.
    SQLSetConnectAttr(connection, SQL_ATTR_AUTOCOMMIT,
                      reinterpret_cast<SQLPOINTER>(on ? SQL_AUTOCOMMIT_ON : SQL_AUTOCOMMIT_OFF), 0);
}

} // namespace

std::vector<std::string> installedOdbcDrivers()
{
    const OdbcHandle environment = newEnvironment();
    std::vector<std::string> names;
    std::array<char, 256> name{};
    std::array<char, 2048> attributes{};
    SQLSMALLINT length = 0;
    for (SQLUSMALLINT direction = SQL_FETCH_FIRST;
         SQL_SUCCEEDED(SQLDrivers(environment.get(), direction, asSql(name.data()), name.size(), &length,
                                  asSql(attributes.data()), attributes.size(), &length));
         direction = SQL_FETCH_NEXT)
        names.emplace_back(name.data());
    return names;
}

OdbcConnection::OdbcConnection(const std::string& connectionString, std::string label)
    : m_label(std::move(label)), m_environment(newEnvironment()),
      m_connection(allocate<SQL_HANDLE_DBC>(m_environment.get()))
{
    requireSuccess(SQLDriverConnect(m_connection.get(), nullptr, asSql(connectionString.c_str()), SQL_NTS,
                                    nullptr, 0, nullptr, SQL_DRIVER_NOPROMPT),
                   SQL_HANDLE_DBC, m_connection.get(), m_label);
}

OdbcConnection::~OdbcConnection()
{
    rollBack();
    SQLDisconnect(m_connection.get());
}

SqlRows OdbcConnection::query(const std::string& sql, std::initializer_list<SqlValue> values)
{
    OdbcStatement statement(*this, sql, values.size());
    statement.execute(values);
    return statement.fetchAll();
}

void OdbcConnection::begin()
{
    setAutoCommit(m_connection.get(), false);
}

void OdbcConnection::commit()
{
    requireSuccess(SQLEndTran(SQL_HANDLE_DBC, m_connection.get(), SQL_COMMIT), SQL_HANDLE_DBC,
                   m_connection.get(), m_label);
    setAutoCommit(m_connection.get(), true);
}

void OdbcConnection::rollBack() noexcept
{
    SQLEndTran(SQL_HANDLE_DBC, m_connection.get(), SQL_ROLLBACK);
    setAutoCommit(m_connection.get(), true);
}

OdbcStatement::OdbcStatement(OdbcConnection& connection, const std::string& sql, std::size_t parameters)
    : m_label(connection.m_label), m_statement(allocate<SQL_HANDLE_STMT>(connection.m_connection.get())),
      m_parameters(parameters)
{
    check(SQLPrepare(m_statement.get(), asSql(sql.c_str()), SQL_NTS));
}

void OdbcStatement::check(short result) const
{
    requireSuccess(result, SQL_HANDLE_STMT, m_statement.get(), m_label);
}

void OdbcStatement::execute(std::span<const SqlValue> values)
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
    check(SQLExecute(m_statement.get()));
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

SqlRows OdbcStatement::fetchAll()
{
    SQLSMALLINT columns = 0;
    check(SQLNumResultCols(m_statement.get(), &columns));
    SqlRows rows;
    for (SQLRETURN result = 0; columns > 0 && (result = SQLFetch(m_statement.get())) != SQL_NO_DATA;) {
        check(result);
        std::vector<std::string>& row = rows.emplace_back();
        for (SQLSMALLINT column = 1; column <= columns; ++column)
            row.push_back(readColumn(static_cast<SQLUSMALLINT>(column)));
    }
    SQLFreeStmt(m_statement.get(), SQL_CLOSE);
    return rows;
}

} // namespace rowmend
