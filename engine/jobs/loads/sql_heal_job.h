#pragma once

#include "engine/workspace/recipe.h"
#include "engine/workspace/run.h"
#include "engine/workspace/workspace.h"

// Heals a feed's file inside the warehouse. What SQL cannot be sure of joins the table's rejected rows.
namespace rowmend {

struct SqlHealRequest {
    QString recipe;
    // For Snowflake a staged file, @stage/path/name. For PostgreSQL, which reaches no stage, a local file or
    // an s3:// address, whose lines are streamed to it.
    QString source;
    PushOptions options;
};

// The SQL that healInWarehouse() would run. Changes nothing.
QString sqlHealScript(const SqlHealRequest& request, const Workspace& workspace, const Control& control);

// A run like any push's: each file once, however often it is repeated or cut off.
Run healInWarehouse(const SqlHealRequest& request, const Workspace& workspace, const Control& control);

} // namespace rowmend
