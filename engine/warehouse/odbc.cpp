#include "engine/warehouse/odbc.h"

#include "engine/warehouse/errors.h"
#include "engine/warehouse/odbc_handles.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <algorithm>

namespace rowmend {
namespace {

constexpr std::size_t rowsPerFetch = 1000;

// Cancelling may itself wait for a silent server, so it gets a thread of its own.
std::future<void> cancelInBackground(std::shared_ptr<OdbcCursor> cursor)
{
    std::packaged_task<void()> task([cursor = std::move(cursor)]() mutable {
        if (const auto own = std::move(cursor))
            own->cancel();
    });
    std::future<void> future = task.get_future();
    std::thread(std::move(task)).detach();
    return future;
}

} // namespace

std::string SqlResult::at(std::size_t row, std::string_view name) const
{
    return SqlRow{*this, row}.optionalText(name);
}

std::string SqlRow::text(std::string_view name) const
{
    const auto found = std::ranges::find(result.names, name);
    if (found == result.names.end())
        throw Error(WarehouseError::StatementFailed, "SELECT", "no column " + std::string(name));
    return result.rows.at(index).at(static_cast<std::size_t>(found - result.names.begin()));
}

SqlValue SqlRow::operator[](std::string_view name) const
{
    const auto column =
        static_cast<std::size_t>(std::ranges::find(result.names, name) - result.names.begin());
    return column == result.names.size() ? SqlValue() : at(column);
}

OdbcConnection::OdbcConnection(const OdbcLogin& login, Control control)
    : m_label(login.label), m_limits(login.limits), m_control(std::move(control)),
      m_session(std::make_shared<OdbcSession>(login))
{
    auto cleanUp = qScopeGuard([this] { release(std::move(m_session)); });
    call([session = m_session] { session->connect(); }, Call::Login);
    cleanUp.dismiss();
}

void OdbcConnection::call(std::function<void()> work, Call kind, const std::shared_ptr<OdbcCursor>& cursor)
{
    using Clock = std::chrono::steady_clock;
    if (kind != Call::EndTransaction)
        m_control.throwIfStopped();
    if (isBroken())
        throw OdbcError(WarehouseError::ConnectionLost, m_label, "08003", "08003", 0);
    const auto [setting, limit] = kind == Call::Login
                                      ? std::pair("login_timeout", m_limits.login)
                                      : (kind == Call::EndTransaction && m_commitsWaitForLock
                                             ? std::pair("lock_timeout", m_limits.lock)
                                             : std::pair("statement_timeout", m_limits.statement));
    const Clock::time_point start = Clock::now();
    std::future<void> done = m_thread.post(std::move(work));
    while (done.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        if (m_control.stop.stop_requested() || Clock::now() - start > limit) {
            const Clock::time_point end = Clock::now() + DriverThread::grace;
            if (cancelInBackground(cursor).wait_until(end) != std::future_status::ready ||
                done.wait_until(end) != std::future_status::ready)
                m_thread.abandon();
            else if (kind == Call::EndTransaction)
                break;
            if (!m_control.stop.stop_requested())
                throw OdbcError(kind == Call::Login ? WarehouseError::LoginTimedOut
                                                    : WarehouseError::TimedOut,
                                m_label, setting + (" = " + std::to_string(limit.count())), "HYT00", 0);
            // The commit may still succeed, so it must not be reported as cancelled.
            if (kind == Call::EndTransaction)
                throw OdbcError(WarehouseError::CommitUnconfirmed, m_label, {}, "08007", 0);
            throw Cancelled();
        }
        if (Clock::now() - start > noticeableWait)
            m_control.reportWait(kind == Call::Login ? Phase::WaitingForLogin : Phase::WaitingForDatabase);
    }
    done.get();
}

SqlResult OdbcConnection::fetchAll(std::shared_ptr<OdbcCursor> cursor, std::function<void(OdbcCursor&)> start,
                                   const RowVisitor& visit, std::size_t mostRows)
{
    const auto cleanUp = qScopeGuard([&] { release(std::move(cursor)); });
    do {
        const std::size_t wanted = std::min(rowsPerFetch, mostRows);
        mostRows -= wanted;
        call(
            [cursor, wanted, first = std::exchange(start, {})] {
                if (first)
                    first(*cursor);
                cursor->fetch(wanted);
            },
            Call::Statement, cursor);
        if (!visit)
            continue;
        for (std::size_t row = 0; row < cursor->result.rows.size(); ++row)
            visit({cursor->result, row});
        cursor->result.rows.clear();
        cursor->result.nulls.clear();
    } while (cursor->hasMoreRows && mostRows > 0);
    return std::move(cursor->result);
}

bool ResultColumn::hasNumber(std::string_view value) const
{
    static const QRegularExpression number(QStringLiteral(R"(\A-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?\z)"));
    return (isNumber || isUntyped) && number.match(QString::fromUtf8(value)).hasMatch();
}

SqlResult OdbcConnection::run(const Statement& statement, const RowVisitor& visit, std::size_t mostRows)
{
    auto cursor = std::make_shared<OdbcCursor>(m_session, statement.values.size());
    cursor->setValues(std::vector<SqlValue>(statement.values.begin(), statement.values.end()));
    // The statement is not prepared, because one of Snowflake's drivers would run DDL twice.
    return fetchAll(
        std::move(cursor), [sql = statement.sql](OdbcCursor& own) { own.executeDirectly(sql); }, visit,
        mostRows);
}

bool OdbcConnection::canLoadInBulk() const
{
    return m_session->canLoadInBulk();
}

std::int64_t OdbcConnection::loadInBulk(const std::string& sql, const std::shared_ptr<const RowBatch>& rows,
                                        std::size_t columns)
{
    const auto start = [=](OdbcCursor& own) { own.loadInBulk(sql, BulkText(*rows, columns)); };
    return fetchAll(std::make_shared<OdbcCursor>(m_session, 0), start, {}).changed;
}

SqlResult OdbcConnection::columnsOf(const std::string& schema, const std::string& table)
{
    return fetchAll(std::make_shared<OdbcCursor>(m_session, 0),
                    [=](OdbcCursor& own) { own.listColumns(schema, table); }, {});
}

SqlResult OdbcConnection::typesLike(short sqlType)
{
    return fetchAll(std::make_shared<OdbcCursor>(m_session, 0),
                    [=](OdbcCursor& own) { own.listTypes(sqlType); }, {});
}

std::string OdbcConnection::info(unsigned short what)
{
    const auto text = std::make_shared<std::string>();
    call([text, what, session = m_session] { *text = session->info(what); }, Call::Statement);
    return *text;
}

bool OdbcConnection::isAlive()
{
    try {
        auto cursor = std::make_shared<OdbcCursor>(m_session, 0);
        const auto cleanUp = qScopeGuard([&] { release(std::move(cursor)); });
        call([cursor] { cursor->executeDirectly("SELECT 1"); }, Call::Login, cursor);
        return true;
    } catch (const OdbcError&) {
        return false;
    }
}

bool OdbcConnection::hasTransactions()
{
    const auto answer = std::make_shared<bool>();
    call([answer, session = m_session] { *answer = session->hasTransactions(); }, Call::Statement);
    return *answer;
}

void OdbcConnection::begin()
{
    if (m_isInTransaction)
        return;
    try {
        call([session = m_session] { session->setAutoCommit(false); }, Call::Statement);
    } catch (...) {
        m_hasFailed = true; // Autocommit may have been turned off despite the error.
        throw;
    }
    m_isInTransaction = true;
}

void OdbcConnection::commit()
{
    m_control.throwIfStopped();
    call([session = m_session] { session->endTransaction(true); }, Call::EndTransaction);
    leaveTransaction(false);
}

void OdbcConnection::rollBack() noexcept
{
    if (m_isInTransaction)
        leaveTransaction(true);
}

// Turning autocommit on commits open work, so after a failed rollback the connection can only be closed.
void OdbcConnection::leaveTransaction(bool rollsBack) noexcept
{
    m_isInTransaction = false;
    try {
        call(
            [session = m_session, rollsBack] {
                if (rollsBack)
                    session->endTransaction(false);
                session->setAutoCommit(true);
            },
            Call::EndTransaction);
    } catch (...) {
        m_hasFailed = true;
    }
}

OdbcStatement::OdbcStatement(OdbcConnection& connection, std::string sql, std::size_t parameters)
    : m_connection(connection), m_cursor(std::make_shared<OdbcCursor>(connection.m_session, parameters)),
      m_unprepared(std::move(sql))
{
}

std::int64_t OdbcStatement::execute(std::span<const SqlValue> values)
{
    // An abandoned call may still be reading the values.
    if (!m_connection.isBroken())
        m_cursor->setValues(values);
    m_connection.call(
        [cursor = m_cursor, sql = std::exchange(m_unprepared, {})] { cursor->executePrepared(sql); },
        OdbcConnection::Call::Statement, m_cursor);
    return m_cursor->result.changed;
}

} // namespace rowmend
