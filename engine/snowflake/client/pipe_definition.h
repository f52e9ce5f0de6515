#pragma once

#include "engine/snowflake/client/snowflake_dialect.h"

#include <QString>

namespace rowmend {

// Holds the parsed COPY statement of a pipe.
struct PipeDefinition {
    QualifiedName pipe;
    QualifiedName table;
    std::string location;             // It is "@DB.SCHEMA.STAGE/path/", or empty for a streaming pipe.
    std::vector<std::string> columns; // It is empty if the COPY has no column list.
    bool autoIngests = false;
    std::string options; // This is all the text after the COPY's source.

    // Returns the folder's path relative to `location`, or std::nullopt if the pipe does not read it.
    std::optional<std::string> pathTo(const std::string& folder) const;
};

PipeDefinition parsePipeDefinition(const QualifiedName& pipe, const QString& text);
PipeDefinition describePipe(const SnowflakeDialect& sql, const QualifiedName& pipe);

// A pipe loads columns by position and with its own file format, so a mismatch would silently load wrong
// values. These functions throw an error that names what the COPY should say.
void requirePipeInto(const SnowflakeDialect& sql, const PipeDefinition& pipe, const std::string& table);
void requirePipeFits(const SnowflakeDialect& sql, const PipeDefinition& pipe, const WarehouseTable& table,
                     const Load& load, const std::string& folder);

} // namespace rowmend
