#pragma once

#include "engine/workspace/alert_store.h"
#include "engine/workspace/run.h"

// When an alert is raised, and what it says. These only store it, once for each trouble: alert_job.h sends
// it.
namespace rowmend {

// For a file too broken, a failed load, an invalid channel, drift, records held back, and a size that is far
// off.
void alertOfRun(const Run& run, const Workspace& workspace);
void alertOfStall(const Run& run, const QString& state, const QString& remedy, const Workspace& workspace);
// Once a day, for a watched place that cannot be listed.
void alertOfUnreadablePlace(const QString& place, const QString& why, const Workspace& workspace);
// By each recipe's [expect].
void alertOfLateFeeds(const QDateTime& now, const Workspace& workspace);

// "Too broken".
QString alertKindTitle(AlertKind kind);
// "Too broken: claims.psv".
QString alertTitle(const Alert& alert);
// The file, the counts, the first error and the next step, a line each.
QString alertBody(const Alert& alert);

} // namespace rowmend
