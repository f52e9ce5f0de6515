#pragma once

#include "engine/warehouse/sql_dialect.h"

#include <filesystem>

namespace rowmend {

using DialectFactory = std::unique_ptr<SqlDialect> (*)(OdbcConnection&);

std::unique_ptr<SqlDialect> sqliteDialect(OdbcConnection& connection);
std::unique_ptr<SqlDialect> postgresDialect(OdbcConnection& connection);
std::unique_ptr<SqlDialect> mariaDbDialect(OdbcConnection& connection);

// A dialect is chosen if its word occurs in the lower-cased DBMS name that the driver reports.
inline constexpr auto knownDialects = std::to_array<std::pair<const char*, DialectFactory>>({
    {"sqlite", sqliteDialect},
    {"postgresql", postgresDialect},
    {"mariadb", mariaDbDialect},
    {"mysql", mariaDbDialect},
});

// Throws DriverMissing if no SQLite 3 driver is installed. An empty path opens an in-memory database.
OdbcLogin sqliteLogin(const std::filesystem::path& database);

} // namespace rowmend
