#pragma once

#include "engine/warehouse/snowflake/snowflake_dialect.h"

namespace rowmend {

// What a pipe's COPY says.
struct PipeDefinition {
    ObjectName pipe;
    ObjectName table;
    std::string location;             // "@DB.SCHEMA.STAGE/path/". Empty for a streaming pipe.
    std::vector<std::string> columns; // Where it names them.
    bool autoIngests = false;
    std::string options; // All that follows its source.

    // The path from its location to that folder. Nothing where it does not read the folder.
    std::optional<std::string> pathTo(const std::string& folder) const;
};

PipeDefinition describePipe(const SnowflakeDialect& sql, const ObjectName& pipe);

// A pipe loads whatever it finds, by place and under its own file format, so a mismatch would put wrong
// values into the table in silence. These throw, and name what the COPY should say.
void requirePipeInto(const SnowflakeDialect& sql, const PipeDefinition& pipe, const std::string& table);
void requirePipeFits(const SnowflakeDialect& sql, const PipeDefinition& pipe, const WarehouseTable& table,
                     const Load& load, const std::string& folder);

} // namespace rowmend
