#pragma once

#include "engine/base/control.h"
#include "engine/workspace/run.h"
#include "engine/workspace/workspace.h"

// The shared log, pipeline_audit_log, keeps everyone's runs to one destination in its warehouse.
namespace rowmend {

// Writes this workspace's new and changed runs, if the destination keeps a shared log. A failure must not
// fail the push, so it is returned as a message, and the next push catches up.
QString updateSharedLog(const QString& destination, const Workspace& workspace, const Control& control);

// Returns the runs oldest first.
std::vector<Run> readSharedLog(const QString& destination, const Workspace& workspace,
                               const Control& control);

} // namespace rowmend
