#pragma once

#include "engine/snowflake/client/payload.h"
#include "engine/warehouse/sql_dialect.h"

// Fetches the rows that Snowflake rejected, from a table's error table or by validating a load.
namespace rowmend {

// Snowflake logs these for a table with ERROR_LOGGING on.
struct LoggedError {
    enum class Content : std::uint8_t {
        Json,
        InvalidJson,
        InvalidUtf8,
        FileRecord // A COPY or a pipe rejected the record.
    };

    std::string id;        // It is the same each time the table is read.
    std::int64_t time = 0; // It is in seconds since 1970.
    std::string code;
    std::string message;
    std::string column;
    std::string origin;  // This is the channel or the file.
    std::string offset;  // This is an offset token at or after the row, or its row number in the file.
    LineNumber line = 0; // This is its line in the file, or 0 if that is unknown.
    Content content = Content::Json;
    std::string payload; // Any base64 is already decoded.
    bool isTruncated = false;
    std::string whole; // This is the error table's whole row, as one line of JSON.
};

// Returns the rows oldest first, or std::nullopt if error logging is off.
std::optional<std::vector<LoggedError>> readErrorTable(const SqlDialect& sql, const WarehouseTable& table,
                                                       const std::string& queryId = {});
std::vector<LoggedError> requireErrorTable(const SqlDialect& sql, const WarehouseTable& table,
                                           const std::string& queryId = {});
Count errorTableSize(const SqlDialect& sql, const WarehouseTable& table);
void turnErrorLoggingOn(const SqlDialect& sql, const WarehouseTable& table);
void truncateErrorTable(const SqlDialect& sql, const WarehouseTable& table);

// The payload's keys are matched to the table's columns, ignoring case.
Statement insertionOf(const SqlDialect& sql, const WarehouseTable& table, const Payload& payload);

// These functions return each rejected record once, with its first error. `query` is a COPY with
// VALIDATION_MODE, or a SELECT of the same columns.
std::vector<Reject> rejectsFoundBy(const SqlDialect& sql, const std::string& query);

// `job` is the COPY's query id.
std::vector<Reject> rejectsOfCopy(const SqlDialect& sql, const WarehouseTable& table, const std::string& job);

// Covers the 14 days of history that Snowflake keeps.
std::vector<Reject> rejectsOfPipe(const SqlDialect& sql, const std::string& pipe);

// Returns what COPY and Snowpipe logged with ERROR_LOGGING on. A query id selects one COPY's rows.
std::vector<Reject> rejectsInErrorTable(const SqlDialect& sql, const WarehouseTable& table,
                                        const std::string& queryId = {});

// `twin` numbers the identical records of one file, from 1.
std::string foreignRejectId(const std::string& table, const std::string& file, const std::string& record,
                            int twin);

} // namespace rowmend
