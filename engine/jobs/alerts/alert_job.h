#pragma once

#include "engine/workspace/alert_settings.h"
#include "engine/workspace/alert_store.h"

#include <QJsonObject>

// Sending alerts: each once on each route, and again only where that failed.
namespace rowmend {

// Those that are set up. All of them where the settings cannot be read, so that it goes once they are mended.
std::vector<AlertRoute> routesToTry(const Workspace& workspace);

// Those that failed before wait longer after each attempt, and give up after a week, unless `all` are wanted.
// Gives a sentence for each route that failed.
QStringList sendAlerts(bool all, const Workspace& workspace, const Control& control);

// Sends a test message on each route, and says how each went. It is not recorded.
struct RouteTrial {
    AlertRoute route;
    bool isSent = false;
    QString failure; // One that was sent may have failed for some recipients.
};
std::vector<RouteTrial> tryRoutes(const AlertSettings& settings, const Workspace& workspace,
                                  const Control& control);

// "E-mail".
QString routeTitle(AlertRoute route);
// "E-mail: sent; Webhook: not sent (…)".
QString sendingsText(const Alert& alert);
QString trialText(const RouteTrial& trial);

// For `rowmend alerts --json` and for webhooks. Keys may be added, never changed.
QJsonObject alertJson(const Alert& alert);

} // namespace rowmend
