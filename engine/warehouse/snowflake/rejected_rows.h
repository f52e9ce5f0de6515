#pragma once

#include "engine/warehouse/sql_dialect.h"

// Snowflake's three ways to hand back what a load rejected. Each gives a record once, with its first error.
namespace rowmend {

// `job` is the COPY's query id, or "_last".
std::vector<Reject> rejectsOfCopy(const SqlDialect& sql, const WarehouseTable& table, const std::string& job);

// Of the 14 days that Snowflake remembers.
std::vector<Reject> rejectsOfPipe(const SqlDialect& sql, const std::string& pipe);

// Of COPY and Snowpipe, where the table has ERROR_LOGGING on.
std::vector<Reject> rejectsInErrorTable(const SqlDialect& sql, const WarehouseTable& table);

} // namespace rowmend
