#pragma once

#include "engine/warehouse/delivery.h"
#include "engine/workspace/run.h"
#include "engine/workspace/workspace.h"

#include <set>

namespace rowmend {

// A run that is `underWay` is stored as it should read if the process dies. It is hidden while it lives.
void saveRun(const Workspace& workspace, const Run& run, bool underWay);

// Oldest first.
std::vector<Run> loadRunsSince(const Workspace& workspace, const QDateTime& since);
std::vector<Run> loadRunsOf(const Workspace& workspace, const QString& fingerprint);

// The contents that this table has had under this file name.
std::set<std::string> contentsDeliveredAs(const Workspace& workspace, const QString& fileName,
                                          const QString& destination, const QString& table);

// Corrects the runs by the warehouse's own record: one that was killed just after its commit did load,
// and one whose rows were replaced is withdrawn.
void reconcileRuns(const Workspace& workspace, const std::vector<Delivery>& deliveries);

} // namespace rowmend
