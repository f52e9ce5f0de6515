#pragma once

#include "engine/warehouse/sql_dialect.h"
#include "engine/workspace/run.h"

namespace rowmend {

inline constexpr const char* sharedLogName = "pipeline_audit_log";

std::string sharedLogCreation(const SqlDialect& sql);

// Creates the table if necessary, and replaces any rows that it has for these runs.
void writeSharedLog(const SqlDialect& sql, const std::vector<Run>& runs);
// Returns the runs oldest first.
std::vector<Run> runsInSharedLog(const SqlDialect& sql, const QString& destination);

} // namespace rowmend
