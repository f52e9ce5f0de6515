#include "engine/jobs/alerts/alert_job.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/alerts/alert_routes.h"
#include "engine/jobs/alerts/alert_rules.h"
#include "engine/jobs/report.h"
#include "engine/workspace/destinations.h"
#include "engine/workspace/schedule.h"

#include <QJsonArray>
#include <QUuid>

namespace rowmend {
namespace {

std::vector<AlertRoute> routesSetUp(const AlertSettings& settings)
{
    std::vector<AlertRoute> routes;
    for (const auto& [route, isSetUp] : {std::pair(AlertRoute::Mail, !settings.smtp.empty()),
                                         {AlertRoute::Webhook, !settings.webhookVariable.empty()},
                                         {AlertRoute::Snowflake, !settings.snowflake.empty()},
                                         {AlertRoute::Desktop, settings.desktop}}) {
        if (isSetUp)
            routes.push_back(route);
    }
    return routes;
}

RouteTrial sendOnRoute(AlertRoute route, const AlertMessage& message, const AlertSettings& settings,
                       const Workspace& workspace, const Control& control)
{
    try {
        switch (route) {
        case AlertRoute::Mail: return {route, true, sendMail(message, settings, workspace, control)};
        case AlertRoute::Webhook: callWebhook(message, settings, control); break;
        case AlertRoute::Snowflake: mailThroughSnowflake(message, settings, workspace, control); break;
        case AlertRoute::Desktop: notifyDesktop(message); break;
        }
        return {route, true};
    } catch (const Error& error) {
        return {route, false, failureText(error)};
    }
}

QString routeTitle(AlertRoute route)
{
    switch (route) {
    case AlertRoute::Mail: return Messages::tr("E-mail");
    case AlertRoute::Webhook: return Messages::tr("Webhook");
    case AlertRoute::Snowflake: return Messages::tr("Snowflake's e-mail");
    case AlertRoute::Desktop: break;
    }
    return Messages::tr("Desktop");
}

bool isTimeToSend(const Alert& alert, const AlertSending& sending)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    return sending.attempts == 0 || (alert.time.daysTo(now) <= 7 &&
                                     sending.triedAt.secsTo(now) >= retryDelay(sending.attempts).count());
}

} // namespace

std::vector<AlertRoute> routesToTry(const Workspace& workspace)
{
    try {
        return routesSetUp(loadAlertSettings(workspace));
    } catch (const Error&) {
        return {AlertRoute::Mail, AlertRoute::Webhook, AlertRoute::Snowflake, AlertRoute::Desktop};
    }
}

QStringList sendAlerts(bool all, const Workspace& workspace, const Control& control)
{
    if (loadUnsentAlerts(workspace).empty())
        return {};
    // A watch and a window may send alerts at the same time.
    const File lock = workspace.lock("alerts", control);
    AlertSettings settings;
    try {
        settings = loadAlertSettings(workspace);
    } catch (const Error& error) {
        return {failureText(error)};
    }
    const std::vector<AlertRoute> routes = routesSetUp(settings);
    std::map<AlertRoute, QString> failures;
    QStringList sentences;
    for (const Alert& alert : loadUnsentAlerts(workspace)) {
        for (AlertSending sending : alert.sendings) {
            if (std::ranges::count(routes, sending.route) == 0 || !(all || isTimeToSend(alert, sending)))
                continue;
            // A route that has just failed is not tried for every other alert too.
            const AlertMessage message{alert.id, alert.time, alertTitle(alert), alertBody(alert),
                                       alertJson(alert)};
            const RouteTrial trial = failures.contains(sending.route)
                                         ? RouteTrial{sending.route, false, failures[sending.route]}
                                         : sendOnRoute(sending.route, message, settings, workspace, control);
            sending.isSent = trial.isSent;
            sending.error = trial.failure;
            if (trial.isSent && !trial.failure.isEmpty() && !sentences.contains(trial.failure))
                sentences += trial.failure;
            sending.triedAt = QDateTime::currentDateTimeUtc();
            ++sending.attempts;
            saveSending(workspace, alert.id, sending);
            if (!sending.isSent)
                failures[sending.route] = sending.error;
        }
    }
    for (const auto& [route, failure] : failures)
        sentences += Messages::tr("An alert was not sent, and will be tried again. %1").arg(failure);
    return sentences;
}

std::vector<RouteTrial> tryRoutes(const AlertSettings& settings, const Workspace& workspace,
                                  const Control& control)
{
    requireValid(settings, "[alerts]");
    const AlertMessage message{QUuid::createUuid().toString(QUuid::Id128),
                               QDateTime::currentDateTimeUtc(),
                               Messages::tr("A test of the alerts"),
                               Messages::tr("Alerts from Rowmend reach you. Nothing is wrong."),
                               {{QStringLiteral("kind"), QStringLiteral("test")}}};
    std::vector<RouteTrial> trials;
    for (const AlertRoute route : routesSetUp(settings))
        trials.push_back(sendOnRoute(route, message, settings, workspace, control));
    return trials;
}

QString trialText(const RouteTrial& trial)
{
    return trial.isSent
               ? (Messages::tr("%1: sent.").arg(routeTitle(trial.route)) + u' ' + trial.failure).trimmed()
               : Messages::tr("%1: not sent. %2").arg(routeTitle(trial.route), trial.failure);
}

QString sendingsText(const Alert& alert)
{
    QStringList sentences;
    for (const AlertSending& sending : alert.sendings)
        sentences += sending.attempts == 0 ? Messages::tr("%1: not tried yet.").arg(routeTitle(sending.route))
                                           : trialText({sending.route, sending.isSent, sending.error});
    return sentences.isEmpty()
               ? Messages::tr(
                     "Nobody was notified, because no e-mail, webhook or desktop notification was set up.")
               : sentences.join(u' ');
}

QJsonObject alertJson(const Alert& alert)
{
    using namespace Qt::StringLiterals;
    QJsonArray sendings;
    for (const AlertSending& sending : alert.sendings)
        sendings += QJsonObject{{u"route"_s, wordFor(sending.route, alertRouteNames)},
                                {u"sent"_s, sending.isSent},
                                {u"attempts"_s, sending.attempts},
                                {u"error"_s, textOrNull(sending.error)}};
    return {{u"alert_id"_s, alert.id},
            {u"kind"_s, wordFor(alert.kind, alertKindNames)},
            {u"time"_s, alert.time.toUTC().toString(Qt::ISODate)},
            {u"run_id"_s, textOrNull(alert.runId)},
            {u"file_name"_s, alert.fileName},
            {u"destination"_s, textOrNull(alert.destination)},
            {u"table"_s, textOrNull(alert.table)},
            {u"counts"_s, alert.counts},
            {u"first_error"_s, alert.firstError},
            {u"next_step"_s, alert.nextStep},
            {u"sendings"_s, sendings}};
}

} // namespace rowmend
