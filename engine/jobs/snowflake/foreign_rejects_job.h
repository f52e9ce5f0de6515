#pragma once

#include "engine/base/position.h"
#include "engine/workspace/destinations.h"

namespace rowmend {

// Identifies a load into Snowflake that Rowmend did not run.
struct ForeignLoad {
    enum class Source : std::uint8_t { Copy, Pipe, ErrorTable };

    Source source = Source::Copy;
    QString name;          // This is the COPY's query id, or the pipe's name.
    std::string delimiter; // If it is empty, the files' delimiter is detected.
};

// Adds the load's rejected rows to the reject table, each only once. Returns the number of new rows.
Count fetchForeignRejects(const TableRef& ref, const ForeignLoad& load, const Workspace& workspace,
                          const Control& control);

} // namespace rowmend
