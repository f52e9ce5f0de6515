#pragma once

#include "engine/warehouse/odbc.h"

struct sqlite3;
struct sqlite3_stmt;

// SQLite's ODBC driver compiles a statement anew each time that it runs. The driver and Rowmend share one
// SQLite library, so a statement can be kept on the driver's own connection, and thus in its transaction.
namespace rowmend {

// Returns the database that `connect` opens on this thread, or null if the driver uses no such library.
sqlite3* sqliteOpenedBy(const std::function<void()>& connect);

bool isInTransaction(sqlite3* database);
// Any thread may call it.
void interrupt(sqlite3* database);

class SqliteStatement {
public:
    struct Outcome {
        int errorCode = 0;
        std::string error;
        std::int64_t changed = 0;
    };

    // It must be destroyed before the database is closed.
    SqliteStatement(sqlite3* database, std::string sql);

    // The statement must yield no rows.
    Outcome execute(std::span<const SqlValue> values);

private:
    sqlite3* m_database;
    std::string m_sql;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_compiled;
};

} // namespace rowmend
