#include "engine/warehouse/sqlite_statement.h"

#include <mutex>
#include <sqlite3.h>
#include <utility>

namespace rowmend {
namespace {

sqlite3*& lastOpenedSqlite()
{
    thread_local sqlite3* database = nullptr;
    return database;
}

int noteOpenedSqlite(sqlite3* database, char** /*error*/, const sqlite3_api_routines* /*routines*/)
{
    lastOpenedSqlite() = database;
    return SQLITE_OK;
}

} // namespace

sqlite3* sqliteOpenedBy(const std::function<void()>& connect)
{
    static std::once_flag isRegistered;
    std::call_once(isRegistered, sqlite3_auto_extension, reinterpret_cast<void (*)()>(noteOpenedSqlite));
    lastOpenedSqlite() = nullptr;
    connect();
    return lastOpenedSqlite();
}

bool isInTransaction(sqlite3* database)
{
    return sqlite3_get_autocommit(database) == 0;
}

void interrupt(sqlite3* database)
{
    sqlite3_interrupt(database);
}

SqliteStatement::SqliteStatement(sqlite3* database, std::string sql)
    : m_database(database), m_sql(std::move(sql)), m_compiled(nullptr, sqlite3_finalize)
{
}

SqliteStatement::Outcome SqliteStatement::execute(std::span<const SqlValue> values)
{
    int result = SQLITE_OK;
    if (!m_compiled) {
        sqlite3_stmt* compiled = nullptr;
        result = sqlite3_prepare_v2(m_database, m_sql.c_str(), -1, &compiled, nullptr);
        m_compiled.reset(compiled);
    }
    // Holding the lock makes each of the many calls cheaper.
    sqlite3_mutex_enter(sqlite3_db_mutex(m_database));
    for (std::size_t index = 0; index < values.size() && result == SQLITE_OK; ++index) {
        const SqlValue& value = values[index];
        result = sqlite3_bind_text64(m_compiled.get(), static_cast<int>(index + 1),
                                     value ? value->data() : nullptr, value ? value->size() : 0,
                                     SQLITE_STATIC, SQLITE_UTF8);
    }
    result = result == SQLITE_OK ? sqlite3_step(m_compiled.get()) : result;
    sqlite3_mutex_leave(sqlite3_db_mutex(m_database));
    Outcome outcome = result == SQLITE_DONE ? Outcome{.changed = sqlite3_changes(m_database)}
                                            : Outcome{result, sqlite3_errmsg(m_database)};
    sqlite3_reset(m_compiled.get());
    return outcome;
}

} // namespace rowmend
