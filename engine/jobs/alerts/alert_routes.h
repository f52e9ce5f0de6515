#pragma once

#include "engine/workspace/alert_settings.h"
#include "engine/workspace/workspace.h"

#include <QDateTime>
#include <QJsonObject>

// The four ways out. Each throws an Error where the message was not taken.
namespace rowmend {

// Its texts may hold anything that a file or its name held.
struct Message {
    QString id;
    QDateTime time;
    QString title;
    QString body;
    QJsonObject details;
};

// Only a server on this machine may go without, and not even that one if its certificate is given.
bool mailNeedsTls(const AlertSettings& settings);

// Returns a sentence on the recipients that were refused, where others were not.
QString sendMail(const Message& message, const AlertSettings& settings, const Workspace& workspace,
                 const Control& control);
void callWebhook(const Message& message, const AlertSettings& settings, const Control& control);
void mailThroughSnowflake(const Message& message, const AlertSettings& settings, const Workspace& workspace,
                          const Control& control);
void notifyDesktop(const Message& message);

} // namespace rowmend
