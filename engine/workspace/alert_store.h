#pragma once

#include "engine/workspace/workspace.h"

#include <QDateTime>

#include <array>
#include <vector>

namespace rowmend {

enum class AlertKind : std::uint8_t {
    TooBroken,
    LoadFailed,
    HeldBack,
    Drift,
    PipeStalled,
    ChannelInvalid,
    Late,
    OddSize
};
inline constexpr auto alertKindNames =
    std::to_array<std::string_view>({"too_broken", "load_failed", "held_back", "drift", "pipe_stalled",
                                     "channel_invalid", "late", "odd_size"});

enum class AlertRoute : std::uint8_t { Mail, Webhook, Snowflake, Desktop };
inline constexpr auto alertRouteNames =
    std::to_array<std::string_view>({"smtp", "webhook", "snowflake", "desktop"});

// Records the attempts to send an alert on one route.
struct AlertSending {
    AlertRoute route = AlertRoute::Mail;
    int attempts = 0;
    QDateTime triedAt;
    bool isSent = false;
    QString error;
};

// An alert's texts stay in the language in which it was raised.
struct Alert {
    QString id; // The same cause gets the same id, so it is raised only once.
    AlertKind kind = AlertKind::LoadFailed;
    QDateTime time;
    QString runId; // It is empty if the alert concerns no single run.
    QString fileName;
    QString destination;
    QString table;
    QString counts;
    QString firstError;
    QString nextStep;
    std::vector<AlertSending> sendings;
};

// Returns false if the alert has been raised before.
bool storeAlert(const Workspace& workspace, const Alert& alert);
void saveSending(const Workspace& workspace, const QString& alertId, const AlertSending& sending);

// These return the oldest alert first.
std::vector<Alert> loadAlerts(const Workspace& workspace, const QDateTime& since = {});
std::vector<Alert> loadAlertsOf(const Workspace& workspace, const QString& runId);
std::vector<Alert> loadUnsentAlerts(const Workspace& workspace);

} // namespace rowmend
