#pragma once

#include "engine/workspace/recipe.h"
#include "engine/workspace/run.h"
#include "engine/workspace/workspace.h"

// Heals a feed's file inside the warehouse. Lines that SQL cannot repair safely go to the reject table.
namespace rowmend {

struct SqlHealRequest {
    QString recipe;
    // Snowflake takes a staged file, @stage/path/name. PostgreSQL cannot read a stage, so it takes a local
    // file or an s3:// URL, whose lines are streamed to it.
    QString source;
    PushOptions options;
};

// Returns the SQL that healInWarehouse() would run, and changes nothing.
QString sqlHealScript(const SqlHealRequest& request, const Workspace& workspace, const Control& control);

// Records a run as a push does. Each file is loaded once, however often this is repeated or interrupted.
Run healInWarehouse(const SqlHealRequest& request, const Workspace& workspace, const Control& control);

} // namespace rowmend
