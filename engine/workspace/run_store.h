#pragma once

#include "engine/base/control.h"
#include "engine/warehouse/delivery.h"
#include "engine/workspace/run.h"
#include "engine/workspace/workspace.h"

#include <QJsonObject>

#include <optional>
#include <set>

namespace rowmend {

// The run counts as alive until the returned file is closed, or the process ends.
File markAlive(const Workspace& workspace, const QString& runId);
// An UnderWay run is saved as it should appear if the process dies. Queries hide it while it is alive.
enum class RunState : std::uint8_t { Ended, UnderWay };
void saveRun(const Workspace& workspace, const Run& run, RunState state = RunState::Ended);

// These return the oldest run first.
std::vector<Run> loadAllRuns(const Workspace& workspace, const Control& control);
std::vector<Run> loadRunsOf(const Workspace& workspace, const QString& fingerprint);
std::vector<Run> loadRunsNamed(const Workspace& workspace, const QString& fileName);
std::optional<Run> loadRun(const Workspace& workspace, const QString& runId);
// Returns the first run of each of the recipe's `most` latest files, oldest first.
std::vector<Run> loadArrivals(const Workspace& workspace, const QString& recipe, int most);
// Returns the latest run of each of the latest files of every feed.
std::vector<Run> loadLatestFiles(const Workspace& workspace, int mostOfEachFeed);
// Returns the runs that did not deliver, or left records behind, unless a later run has taken their place.
std::vector<Run> loadUnfinishedRuns(const Workspace& workspace);

// Updates Run::waitingRows for a table. Unless `countsRejected` is set, runs with rejected rows stay as they
// are.
void storeWaitingRows(const Workspace& workspace, const QString& destination, const QString& table,
                      const std::map<std::string, Count>& byFingerprint, bool countsRejected);

QJsonObject damagedColumnsJson(const Run& run);

struct StagedPart {
    QString name;      // It is relative to the stage.
    qint64 bytes = -1; // -1 means that the part is not in the workspace's stage folder.
};

struct StagedDelivery {
    QDateTime time;
    Count records = 0;
    std::vector<StagedPart> parts;
};

// Returns std::nullopt if the run's delivery was never staged.
std::optional<StagedDelivery> loadStagedDelivery(const Workspace& workspace, const Run& run);

// Returns the fingerprints of the files that the source's table has received under the source's name.
std::set<std::string> contentsDeliveredAs(const Workspace& workspace, const Delivery& source,
                                          const QString& destination);
// Returns a delivery that has only the name and the location of the run's file.
Delivery sourceOf(const Run& run);

// Returns the runs that the destination's shared log lacks, or has with another status.
std::vector<Run> loadUnloggedRuns(const Workspace& workspace, const QString& destination);
void markLogged(const Workspace& workspace, const std::vector<Run>& runs);

// Corrects the runs from the delivery log: a run that was killed just after its commit did load, and a run
// whose rows were replaced is withdrawn.
void reconcileRuns(const Workspace& workspace, const std::vector<Delivery>& deliveries,
                   bool stagesOnly = false);

} // namespace rowmend
