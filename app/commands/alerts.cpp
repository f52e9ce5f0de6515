#include "app/commands/automation_commands.h"
#include "app/commands/terminal.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/alerts/alert_job.h"
#include "engine/jobs/alerts/alert_rules.h"
#include "engine/jobs/status/status_job.h"
#include "engine/workspace/secrets.h"

#include <ranges>

namespace rowmend {
namespace {

ExitCode testAlerts(const Context& context)
{
    const std::vector<RouteTrial> trials =
        tryRoutes(loadAlertSettings(context.workspace), context.workspace, context.control);
    for (const RouteTrial& trial : trials)
        tell(trialText(trial));
    if (trials.empty())
        tell(Messages::tr("No way to send alerts is set up. Add [alerts] to %1.")
                 .arg(context.workspace.destinationsFile()));
    return !trials.empty() && std::ranges::all_of(trials, &QString::isEmpty, &RouteTrial::failure) ? Success
                                                                                                   : Failure;
}

} // namespace

ExitCode run(const AlertsCommand& command, const Context& context)
{
    if (command.storesPassword) {
        storeSecret(mailSecretName.toString(), readSecret(), context.workspace, context.control);
        if (!loadAlertSettings(context.workspace).usesKeychain)
            tell(Messages::tr("To use it, add keychain = true to [alerts]."));
        return Success;
    }
    if (command.tests)
        return testAlerts(context);
    const QStringList failures =
        command.sends ? sendAlerts(true, context.workspace, context.control) : QStringList();
    std::ranges::for_each(failures, tell);
    Listing listing;
    Feeds feeds = readFeeds(context.workspace);
    feeds.alerts = loadAlerts(context.workspace, command.since);
    std::ranges::reverse(feeds.alerts);
    const Status status = readStatus(feeds, context.workspace);
    for (const Alert& alert : feeds.alerts | std::views::reverse) {
        const AlertState state = status.alertStates.at(alert.id);
        QJsonObject json = alertJson(alert);
        json[u"state"] = wordFor(state, alertStateNames);
        listing.add(json,
                    {alert.time.toUTC().toString(Qt::ISODate), alertTitle(alert), alertStateTitle(state)});
        for (const QString& line : alertBody(alert).split(u'\n').mid(1) + QStringList{sendingsText(alert)})
            listing.addLine({QString(), line});
    }
    listing.print(command.json, Messages::tr("No alert has been raised."));
    return failures.isEmpty() ? Success : Failure;
}

} // namespace rowmend
