#pragma once

#include "engine/text/control.h"
#include "engine/warehouse/delivery.h"
#include "engine/workspace/run.h"
#include "engine/workspace/workspace.h"

#include <optional>
#include <set>

namespace rowmend {

// The run counts as alive until the file is closed, or its process ends.
File markAlive(const Workspace& workspace, const QString& runId);
// A run that is `underWay` is stored as it should read if the process dies. It is hidden while it is alive.
void saveRun(const Workspace& workspace, const Run& run, bool underWay);

// Oldest first.
std::vector<Run> loadAllRuns(const Workspace& workspace, const Control& control);
std::vector<Run> loadRunsOf(const Workspace& workspace, const QString& fingerprint);
std::vector<Run> loadRunsNamed(const Workspace& workspace, const QString& fileName);
std::optional<Run> loadRun(const Workspace& workspace, const QString& runId);
// The first run of each of the recipe's latest files, oldest first.
std::vector<Run> loadArrivals(const Workspace& workspace, const QString& recipe, int most);

struct StagedPart {
    QString name;      // Below the stage.
    qint64 bytes = -1; // Where it is no longer there.
};

struct StagedDelivery {
    QDateTime time;
    Count records = 0;
    std::vector<StagedPart> parts;
};

// Nothing where the run's delivery never came to be staged.
std::optional<StagedDelivery> loadStagedDelivery(const Workspace& workspace, const Run& run);

// Returns the contents that the source's table has had under the source's name.
std::set<std::string> contentsDeliveredAs(const Workspace& workspace, const Delivery& source,
                                          const QString& destination);
// Returns a delivery that has only the name and the location of the run's file.
Delivery sourceOf(const Run& run);

// Those that the destination's pipeline_audit_log lacks, or has with another status.
std::vector<Run> loadUnloggedRuns(const Workspace& workspace, const QString& destination);
void markLogged(const Workspace& workspace, const std::vector<Run>& runs);

// Corrects the runs by the warehouse's own record: one that was killed just after its commit did load,
// and one whose rows were replaced is withdrawn.
void reconcileRuns(const Workspace& workspace, const std::vector<Delivery>& deliveries,
                   bool stagesOnly = false);

} // namespace rowmend
