#pragma once

#include "engine/workspace/alert_settings.h"
#include "engine/workspace/alert_store.h"

#include <QJsonObject>

// Sends each alert once on each route, and retries only the routes that failed.
namespace rowmend {

// Returns the configured routes. If the settings are unreadable, returns all, so that no alert is lost.
std::vector<AlertRoute> routesToTry(const Workspace& workspace);

// Returns a sentence for each route that failed. Unless `all` is set, retries back off and end after a week.
QStringList sendAlerts(bool all, const Workspace& workspace, const Control& control);

struct RouteTrial {
    AlertRoute route;
    bool isSent = false;
    QString failure; // A sent message may still have failed for some recipients.
};

// Sends a test message on each route, and stores nothing.
std::vector<RouteTrial> tryRoutes(const AlertSettings& settings, const Workspace& workspace,
                                  const Control& control);

// Returns a sentence for each route, such as "E-mail: sent."
QString sendingsText(const Alert& alert);
QString trialText(const RouteTrial& trial);

// `rowmend alerts --json` and webhooks use this format. Keys may be added, but never changed.
QJsonObject alertJson(const Alert& alert);

} // namespace rowmend
