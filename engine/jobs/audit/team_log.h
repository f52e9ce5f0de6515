#pragma once

#include "engine/text/control.h"
#include "engine/warehouse/sql_dialect.h"
#include "engine/workspace/run.h"
#include "engine/workspace/workspace.h"

// pipeline_audit_log: everyone's runs to one destination, kept in its warehouse.
namespace rowmend {

inline constexpr const char* teamLogName = "pipeline_audit_log";

std::string teamLogCreation(const SqlDialect& sql);

// Where the destination keeps the log, writes this workspace's runs that it lacks or has otherwise. So a
// run that was cut off arrives with the next. Gives what went wrong, or nothing: a push does not fail over
// it.
QString updateTeamLog(const QString& destination, const Workspace& workspace, const Control& control);

// Oldest first.
std::vector<Run> readTeamLog(const QString& destination, const Workspace& workspace, const Control& control);

} // namespace rowmend
