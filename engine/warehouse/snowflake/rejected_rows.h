#pragma once

#include "engine/warehouse/sql_dialect.h"

// Snowflake's ways to hand back what a load rejected. Each gives a record once, with its first error.
namespace rowmend {

// `query` is a COPY with VALIDATION_MODE, or a SELECT of the same columns.
std::vector<Reject> rejectsFoundBy(const SqlDialect& sql, const std::string& query);

// `job` is the COPY's query id.
std::vector<Reject> rejectsOfCopy(const SqlDialect& sql, const WarehouseTable& table, const std::string& job);

// Of the 14 days that Snowflake remembers.
std::vector<Reject> rejectsOfPipe(const SqlDialect& sql, const std::string& pipe);

// Of COPY and Snowpipe, where the table has ERROR_LOGGING on. A query id keeps only that COPY's.
std::vector<Reject> rejectsInErrorTable(const SqlDialect& sql, const WarehouseTable& table,
                                        const std::string& queryId = {});

} // namespace rowmend
