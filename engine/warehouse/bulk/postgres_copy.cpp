#include "engine/warehouse/bulk/postgres_copy.h"

#include "engine/text/size_limits.h"
#include "engine/warehouse/bulk/driver_library.h"

#include <array>
#include <libpq-fe.h>
#include <utility>

namespace rowmend {

struct PostgresCopy::Connection {
    DriverLibrary driver;
    PGconn* handle = nullptr;
    std::shared_ptr<PGcancel> canceller;
};

// NOLINTNEXTLINE(cppcoreguidelines-macro-usage): only a macro can give both a function's type and its name.
#define LIBPQ(connection, function) (connection).driver.find<decltype(function)>(#function)

namespace {

using Connection = PostgresCopy::Connection;

std::shared_ptr<Connection>& lastOpenedPostgres()
{
    thread_local std::shared_ptr<Connection> connection;
    return connection;
}

// Reads results until the server is ready or waits for data. Returns whether it waits.
bool readResults(const Connection& libpq, PostgresCopy::Outcome& outcome)
{
    while (PGresult* const next = LIBPQ(libpq, PQgetResult)(libpq.handle)) {
        const std::unique_ptr<PGresult, void (*)(PGresult*)> result(next, LIBPQ(libpq, PQclear));
        const ExecStatusType status = LIBPQ(libpq, PQresultStatus)(next);
        if (status == PGRES_COPY_IN)
            return true;
        if (const char* const count = LIBPQ(libpq, PQcmdTuples)(next); *count != '\0')
            outcome.copied = std::stoll(count);
        if (status != PGRES_COMMAND_OK && outcome.state.empty()) {
            const char* const state = LIBPQ(libpq, PQresultErrorField)(next, PG_DIAG_SQLSTATE);
            const char* const text = LIBPQ(libpq, PQresultErrorField)(next, PG_DIAG_MESSAGE_PRIMARY);
            outcome.state = state != nullptr ? state : "08006";
            outcome.error = text != nullptr ? text : LIBPQ(libpq, PQerrorMessage)(libpq.handle);
        }
    }
    return false;
}

bool execute(const Connection& libpq, const std::string& sql, PostgresCopy::Outcome& outcome)
{
    if (LIBPQ(libpq, PQsendQuery)(libpq.handle, sql.c_str()) != 0)
        return readResults(libpq, outcome);
    outcome = {.state = "08006", .error = LIBPQ(libpq, PQerrorMessage)(libpq.handle)};
    return false;
}

// A failure to send shows in the statement's result.
void sendRows(const Connection& libpq, BulkText& text)
{
    constexpr std::size_t pieceBytes = 32 * kibibyte;
    const auto put = LIBPQ(libpq, PQputCopyData);
    std::string_view piece = text.next(pieceBytes);
    while (!piece.empty() && put(libpq.handle, piece.data(), static_cast<int>(piece.size())) == 1)
        piece = text.next(pieceBytes);
    LIBPQ(libpq, PQputCopyEnd)(libpq.handle, piece.empty() ? nullptr : "rows could not be sent");
}

PGconn* connectFor(const void* caller, const char* const* keywords, const char* const* values,
                   int expandsName)
{
    const auto libpq = std::make_shared<Connection>(Connection{DriverLibrary(caller)});
    const auto connect = LIBPQ(*libpq, PQconnectdbParams);
    if (connect == nullptr)
        return nullptr;
    libpq->handle = connect(keywords, values, expandsName);
    libpq->canceller.reset(LIBPQ(*libpq, PQgetCancel)(libpq->handle), LIBPQ(*libpq, PQfreeCancel));
    lastOpenedPostgres() = libpq;
    return libpq->handle;
}

} // namespace

std::unique_ptr<PostgresCopy> PostgresCopy::openedBy(const std::function<void()>& connect)
{
    lastOpenedPostgres().reset();
    connect();
    auto opened = std::exchange(lastOpenedPostgres(), nullptr);
    return opened ? std::make_unique<PostgresCopy>(std::move(opened)) : nullptr;
}

PostgresCopy::Outcome PostgresCopy::run(const std::string& sql, BulkText& text) const
{
    const Connection& libpq = *m_connection;
    Outcome copying;
    if (execute(libpq, "SAVEPOINT rowmend_copy; " + sql, copying)) {
        sendRows(libpq, text);
        readResults(libpq, copying);
    }
    const bool hasFailed = !copying.state.empty();
    Outcome ending;
    execute(libpq, hasFailed ? "ROLLBACK TO rowmend_copy; RELEASE rowmend_copy" : "RELEASE rowmend_copy",
            ending);
    if (!ending.state.empty())
        return {.state = "08006", .error = hasFailed ? copying.error : ending.error};
    return copying;
}

void PostgresCopy::cancel() const
{
    std::array<char, 256> ignored{};
    LIBPQ(*m_connection, PQcancel)(m_connection->canceller.get(), ignored.data(), ignored.size());
}

} // namespace rowmend

// driver_library.h says why this is defined here.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" [[gnu::noinline]] PGconn* PQconnectdbParams(const char* const* keywords, const char* const* values,
                                                       int expandsName)
{
    return rowmend::connectFor(__builtin_return_address(0), keywords, values, expandsName);
}
