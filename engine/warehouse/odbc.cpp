#include "engine/warehouse/odbc.h"

#include "engine/warehouse/odbc_handles.h"

#include <QScopeGuard>

#include <algorithm>

namespace rowmend {
namespace {

constexpr std::size_t rowsPerFetch = 1000;

// Cancelling may itself wait for a silent server, so it gets a thread of its own.
std::future<void> cancelInBackground(std::shared_ptr<OdbcCursor> cursor)
{
    std::promise<void> done;
    std::future<void> future = done.get_future();
    std::thread([cursor = std::move(cursor), done = std::move(done)]() mutable {
        if (const auto own = std::move(cursor))
            own->cancel();
        done.set_value();
    }).detach();
    return future;
}

} // namespace

std::string SqlResult::at(std::size_t row, std::string_view name) const
{
    const auto column = std::ranges::find(names, name);
    return column == names.end() ? "" : rows.at(row).at(static_cast<std::size_t>(column - names.begin()));
}

OdbcConnection::OdbcConnection(const OdbcLogin& login, Control control)
    : m_label(login.label), m_limits(login.limits), m_control(std::move(control)),
      m_session(std::make_shared<OdbcSession>(login))
{
    // Disconnecting may hang too.
    auto release = qScopeGuard([this] { m_thread.post([session = std::move(m_session)] {}); });
    call([session = m_session] { session->connect(); }, Call::Login);
    release.dismiss();
}

OdbcConnection::~OdbcConnection()
{
    m_thread.post([session = std::move(m_session)] {});
}

void OdbcConnection::call(std::function<void()> work, Call kind, const std::shared_ptr<OdbcCursor>& cursor)
{
    using Clock = std::chrono::steady_clock;
    if (kind != Call::EndTransaction)
        m_control.throwIfStopped();
    if (isBroken())
        throw OdbcError(Problem::ConnectionLost, m_label, "08003", "08003", 0);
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
                throw OdbcError(kind == Call::Login ? Problem::LoginTimedOut : Problem::TimedOut, m_label,
                                setting + (" = " + std::to_string(limit.count())), "HYT00", 0);
            // A commit may yet go through, so nobody may be told that it was cancelled.
            if (kind == Call::EndTransaction)
                throw OdbcError(Problem::CommitUnconfirmed, m_label, {}, "08007", 0);
            throw Cancelled();
        }
        if (Clock::now() - start > noticeableWait)
            m_control.reportWait(kind == Call::Login ? Phase::WaitingForLogin : Phase::WaitingForDatabase);
    }
    done.get();
}

SqlResult OdbcConnection::fetchAll(std::shared_ptr<OdbcCursor> cursor, std::function<void(OdbcCursor&)> start,
                                   const RowVisitor& visit)
{
    // Freeing a statement may talk to the server too.
    const auto release = qScopeGuard([&] { m_thread.post([own = std::move(cursor)] {}); });
    do {
        call(
            [cursor, first = std::exchange(start, {})] {
                if (first)
                    first(*cursor);
                cursor->fetch(rowsPerFetch);
            },
            Call::Statement, cursor);
        if (visit)
            std::ranges::for_each(std::exchange(cursor->result.rows, {}),
                                  [&](std::vector<std::string>& row) { visit(row); });
    } while (cursor->hasMoreRows);
    return std::move(cursor->result);
}

SqlResult OdbcConnection::run(const Statement& statement, const RowVisitor& visit)
{
    auto cursor = std::make_shared<OdbcCursor>(m_session, statement.values.size());
    cursor->setValues(std::vector<SqlValue>(statement.values.begin(), statement.values.end()));
    // Never prepared: one of Snowflake's drivers would run DDL twice.
    return fetchAll(
        std::move(cursor), [sql = statement.sql](OdbcCursor& own) { own.executeDirectly(sql); }, visit);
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
        const auto release = qScopeGuard([&] { m_thread.post([own = std::move(cursor)] {}); });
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
        m_hasFailed = true; // Autocommit may be off all the same.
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

// Turning autocommit on commits what is open, so after a failed rollback the connection is only fit to be
// closed.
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

OdbcStatement::~OdbcStatement()
{
    m_connection.m_thread.post([own = std::move(m_cursor)] {});
}

std::int64_t OdbcStatement::execute(std::span<const SqlValue> values)
{
    // An abandoned call may still be reading the values.
    if (!m_connection.isBroken())
        m_cursor->setValues(values);
    m_connection.call(
        [cursor = m_cursor, sql = std::exchange(m_unprepared, {})] {
            if (!sql.empty())
                cursor->prepare(sql);
            cursor->executePrepared();
        },
        OdbcConnection::Call::Statement, m_cursor);
    return m_cursor->result.changed;
}

} // namespace rowmend
