#pragma once

#include "engine/workspace/alert_store.h"
#include "engine/workspace/run.h"

// Decides when an alert is raised and what it says. Each problem is stored once, and sendAlerts() sends it.
namespace rowmend {

// Covers too-broken files, failed loads, invalid channels, drift, held-back records and unusual sizes.
void raiseRunAlerts(const Run& run, const Workspace& workspace);
void raiseStallAlert(const Run& run, const QString& state, const QString& remedy, const Workspace& workspace);
// Raises at most one alert a day for each reason why a watched place cannot be listed.
void raiseUnreadableAlert(const QString& place, const QString& why, const Workspace& workspace);
// Checks the [expect] section of each recipe.
void raiseLateAlerts(const QDateTime& now, const Workspace& workspace);

QString alertKindTitle(AlertKind kind);
// Returns text such as "Too broken: claims.psv".
QString alertTitle(const Alert& alert);
// Returns one line each for the file, the table, the counts, the first error and the next step.
QString alertBody(const Alert& alert);

} // namespace rowmend
