#pragma once

#include "engine/workspace/alert_settings.h"
#include "engine/workspace/workspace.h"

#include <QDateTime>
#include <QJsonObject>

// Each route throws an Error if its message was not accepted.
namespace rowmend {

// The texts may hold anything that a file or its name held.
struct AlertMessage {
    QString id;
    QDateTime time;
    QString title;
    QString body;
    QJsonObject details;
};

// Only a server on this machine may do without TLS, and only if no CA file is configured.
bool mailNeedsTls(const AlertSettings& settings);

// Returns a sentence that names the refused recipients, if only some were refused.
QString sendMail(const AlertMessage& message, const AlertSettings& settings, const Workspace& workspace,
                 const Control& control);
void callWebhook(const AlertMessage& message, const AlertSettings& settings, const Control& control);
void mailThroughSnowflake(const AlertMessage& message, const AlertSettings& settings,
                          const Workspace& workspace, const Control& control);
void notifyDesktop(const AlertMessage& message);

} // namespace rowmend
