// The stand-in as an ODBC driver, for the real unixODBC to load: Driver=THIS_FILE;SERVER=FOLDER.
// A file "login" in the folder holds a piece that the connection string must have.
#include "tests/stand_ins/snowflake/account.h"

#include <QFile>
#include <QRegularExpression>

#include <cstring>
#include <sql.h>
#include <sqlext.h>

namespace {

using namespace Qt::StringLiterals;
using namespace standin;

// One type serves as environment, connection and statement.
struct Handle {
    std::shared_ptr<Account> account;
    std::optional<SqlFailure> failure;
    QString sql;
    std::map<int, std::pair<const char*, const SQLLEN*>> parameters;
    Result result;
    std::size_t rowsFetched = 0;
    std::map<int, qsizetype> bytesRead;
};

Handle& handleOf(SQLHANDLE handle)
{
    return *static_cast<Handle*>(handle);
}

template <typename Work>
SQLRETURN attempt(SQLHANDLE handle, Work work)
{
    try {
        handleOf(handle).failure.reset();
        work(handleOf(handle));
        return SQL_SUCCESS;
    } catch (const SqlFailure& failure) {
        handleOf(handle).failure = failure;
        return SQL_ERROR;
    }
}

QString textOf(const SQLCHAR* text, SQLINTEGER size)
{
    return QString::fromUtf8(reinterpret_cast<const char*>(text), size == SQL_NTS ? -1 : size);
}

SQLRETURN giveText(const QString& text, void* into, SQLLEN room, SQLSMALLINT* size)
{
    if (into != nullptr && room > 0)
        qstrncpy(static_cast<char*>(into), text.toUtf8().constData(), static_cast<std::size_t>(room));
    if (size != nullptr)
        *size = static_cast<SQLSMALLINT>(text.toUtf8().size());
    return SQL_SUCCESS;
}

void executeBound(Handle& statement)
{
    Row values;
    for (const auto& [number, bound] : statement.parameters)
        values.push_back(*bound.second == SQL_NULL_DATA
                             ? Value()
                             : QString::fromUtf8(' ' + QByteArray(bound.first, *bound.second)).sliced(1));
    statement.result = statement.account->execute(statement.sql, values);
    statement.rowsFetched = 0;
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): ODBC's own names are Hungarian.
SQLRETURN SQLAllocHandle(SQLSMALLINT type, SQLHANDLE parent, SQLHANDLE* made)
{
    *made = new Handle{.account = type == SQL_HANDLE_STMT ? handleOf(parent).account : nullptr};
    return SQL_SUCCESS;
}

SQLRETURN SQLFreeHandle(SQLSMALLINT /*type*/, SQLHANDLE handle)
{
    delete &handleOf(handle);
    return SQL_SUCCESS;
}

SQLRETURN SQLSetEnvAttr(SQLHENV /*handle*/, SQLINTEGER /*what*/, SQLPOINTER /*value*/, SQLINTEGER /*size*/)
{
    return SQL_SUCCESS;
}

SQLRETURN SQLDriverConnect(SQLHDBC handle, SQLHWND /*window*/, SQLCHAR* given, SQLSMALLINT size,
                           SQLCHAR* completed, SQLSMALLINT room, SQLSMALLINT* completedSize,
                           SQLUSMALLINT /*prompt*/)
{
    const QString text = textOf(given, size);
    giveText(text, completed, room, completedSize);
    return attempt(handle, [&](Handle& connection) {
        const QString folder = QRegularExpression(u"SERVER=([^;]*)"_s).match(text).captured(1);
        // It repeats the secret, as a careless driver might.
        if (QFile login(folder + u"/login"_s);
            login.open(QIODevice::ReadOnly) && !text.contains(QString::fromUtf8(login.readAll())))
            throw SqlFailure{u"Incorrect username or password was specified: "_s + text, u"28000"_s};
        connection.account = std::make_shared<Account>(folder.toStdString());
    });
}

SQLRETURN SQLRowCount(SQLHSTMT handle, SQLLEN* count)
{
    *count = handleOf(handle).result.changed;
    return SQL_SUCCESS;
}

SQLRETURN SQLDisconnect(SQLHDBC handle)
{
    return attempt(handle, [](Handle& connection) { connection.account.reset(); });
}

SQLRETURN SQLGetInfo(SQLHDBC /*handle*/, SQLUSMALLINT what, SQLPOINTER into, SQLSMALLINT room,
                     SQLSMALLINT* size)
{
    if (what == SQL_CURSOR_COMMIT_BEHAVIOR || what == SQL_CURSOR_ROLLBACK_BEHAVIOR) {
        *static_cast<SQLUSMALLINT*>(into) = SQL_CB_PRESERVE;
        return SQL_SUCCESS;
    }
    const std::map<int, QString> texts{
        {SQL_DBMS_NAME, u"Snowflake"_s}, {SQL_DBMS_VER, u"stand-in"_s}, {SQL_DRIVER_ODBC_VER, u"03.52"_s}};
    return texts.contains(what) ? giveText(texts.at(what), into, room, size) : SQLRETURN{SQL_ERROR};
}

SQLRETURN SQLSetConnectAttr(SQLHDBC handle, SQLINTEGER what, SQLPOINTER value, SQLINTEGER /*size*/)
{
    return attempt(handle, [&](Handle& connection) {
        if (what == SQL_ATTR_AUTOCOMMIT && connection.account)
            connection.account->setAutoCommit(value != nullptr);
    });
}

SQLRETURN SQLEndTran(SQLSMALLINT /*type*/, SQLHANDLE handle, SQLSMALLINT how)
{
    return attempt(handle,
                   [how](Handle& connection) { connection.account->endTransaction(how == SQL_COMMIT); });
}

SQLRETURN SQLBindParameter(SQLHSTMT handle, SQLUSMALLINT number, SQLSMALLINT /*direction*/,
                           SQLSMALLINT /*type*/, SQLSMALLINT /*sqlType*/, SQLULEN /*digits*/,
                           SQLSMALLINT /*scale*/, SQLPOINTER value, SQLLEN /*room*/, SQLLEN* size)
{
    return attempt(handle, [&](Handle& statement) {
        statement.parameters[number] = {static_cast<const char*>(value), size};
    });
}

SQLRETURN SQLPrepare(SQLHSTMT handle, SQLCHAR* sql, SQLINTEGER size)
{
    return attempt(handle, [&](Handle& statement) { statement.sql = textOf(sql, size); });
}

SQLRETURN SQLExecute(SQLHSTMT handle)
{
    return attempt(handle, executeBound);
}

SQLRETURN SQLExecDirect(SQLHSTMT handle, SQLCHAR* sql, SQLINTEGER size)
{
    handleOf(handle).sql = textOf(sql, size);
    return attempt(handle, executeBound);
}

SQLRETURN SQLNumResultCols(SQLHSTMT handle, SQLSMALLINT* count)
{
    *count = static_cast<SQLSMALLINT>(handleOf(handle).result.names.size());
    return SQL_SUCCESS;
}

SQLRETURN SQLDescribeCol(SQLHSTMT handle, SQLUSMALLINT column, SQLCHAR* name, SQLSMALLINT room,
                         SQLSMALLINT* size, SQLSMALLINT* /*type*/, SQLULEN* /*digits*/,
                         SQLSMALLINT* /*scale*/, SQLSMALLINT* /*nullable*/)
{
    return giveText(handleOf(handle).result.names.at(column - 1), name, room, size);
}

SQLRETURN SQLFetch(SQLHSTMT handle)
{
    Handle& statement = handleOf(handle);
    statement.bytesRead.clear();
    return statement.rowsFetched++ < statement.result.rows.size() ? SQL_SUCCESS : SQL_NO_DATA;
}

SQLRETURN SQLGetData(SQLHSTMT handle, SQLUSMALLINT column, SQLSMALLINT /*type*/, SQLPOINTER into, SQLLEN room,
                     SQLLEN* size)
{
    Handle& statement = handleOf(handle);
    const Value& value = statement.result.rows.at(statement.rowsFetched - 1).at(column - 1U);
    const QByteArray rest = value.value_or(QString()).toUtf8().mid(statement.bytesRead[column]);
    *std::copy_n(rest.constData(), std::min<qsizetype>(rest.size(), room - 1), static_cast<char*>(into)) =
        '\0';
    statement.bytesRead[column] += room - 1;
    *size = value ? rest.size() : SQL_NULL_DATA;
    return rest.size() < room ? SQL_SUCCESS : SQL_SUCCESS_WITH_INFO;
}

SQLRETURN SQLGetDiagRec(SQLSMALLINT /*type*/, SQLHANDLE handle, SQLSMALLINT number, SQLCHAR* state,
                        SQLINTEGER* code, SQLCHAR* message, SQLSMALLINT room, SQLSMALLINT* size)
{
    const std::optional<SqlFailure>& failure = handleOf(handle).failure;
    if (number != 1 || !failure)
        return SQL_NO_DATA;
    *code = 0;
    giveText(failure->state, state, 6, nullptr);
    return giveText(u"[Snowflake][Snowflake ODBC Driver][Snowflake] "_s + failure->message, message, room,
                    size);
}

SQLRETURN SQLGetDiagField(SQLSMALLINT /*type*/, SQLHANDLE /*handle*/, SQLSMALLINT /*number*/,
                          SQLSMALLINT /*what*/, SQLPOINTER /*into*/, SQLSMALLINT /*room*/,
                          SQLSMALLINT* /*size*/)
{
    return SQL_NO_DATA;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
