#pragma once

#include "engine/warehouse/snowflake/payload.h"
#include "engine/warehouse/sql_dialect.h"

// The rows that Snowflake logs for a table with ERROR_LOGGING on.
namespace rowmend {

struct LoggedError {
    enum class Content : std::uint8_t {
        Json,
        InvalidJson,
        InvalidUtf8,
        FileRecord // Of a COPY or a pipe.
    };

    std::string id;        // The same at every reading.
    std::int64_t time = 0; // Seconds since 1970.
    std::string code;
    std::string message;
    std::string column;
    std::string origin;  // The channel or the file.
    std::string offset;  // An offset token at or after it, or its row in the file.
    LineNumber line = 0; // In the file, or 0 where Snowflake does not give it.
    Content content = Content::Json;
    std::string payload; // Its bytes, no longer in base64.
    bool isTruncated = false;
    std::string whole; // The row as Snowflake gave it, as one line of JSON.
};

// Oldest first. Nothing where error logging is off.
std::optional<std::vector<LoggedError>> readErrorTable(const SqlDialect& sql, const WarehouseTable& table,
                                                       const std::string& queryId = {});
std::vector<LoggedError> requireErrorTable(const SqlDialect& sql, const WarehouseTable& table,
                                           const std::string& queryId = {});
Count errorTableSize(const SqlDialect& sql, const WarehouseTable& table);
void turnErrorLoggingOn(const SqlDialect& sql, const WarehouseTable& table);
void truncateErrorTable(const SqlDialect& sql, const WarehouseTable& table);

// Its keys are the table's columns, in any case.
Statement insertionOf(const SqlDialect& sql, const WarehouseTable& table, const Payload& payload);

} // namespace rowmend
