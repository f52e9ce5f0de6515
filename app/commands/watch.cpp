#include "app/commands/automation_commands.h"
#include "app/commands/terminal.h"
#include "engine/jobs/report.h"
#include "engine/jobs/watch/feeds_job.h"
#include "engine/jobs/watch/watcher.h"
#include "engine/jobs/wording/words.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QScopeGuard>

#include <future>

namespace rowmend {
namespace {

ExitCode listWatches(const WatchCommand& command, const Context& context)
{
    using namespace Qt::StringLiterals;
    Listing listing;
    for (const Watch& watch : loadWatches(context.workspace)) {
        const QString cron = watch.schedule ? watch.schedule->words() : QString();
        listing.add({{u"place"_s, watch.place},
                     {u"destination"_s, textOrNull(watch.push.destination)},
                     {u"table"_s, textOrNull(watch.push.table)},
                     {u"cron"_s, textOrNull(cron)},
                     {u"paused"_s, watch.isPaused},
                     {u"looked_at"_s, timeOrNull(watch.lookedAt)},
                     {u"error"_s, textOrNull(watch.trouble)}},
                    {watch.place, watch.push.destination, watch.push.table, cron,
                     watch.isPaused ? Words::tr("Paused") : watch.trouble});
    }
    listing.print(command.json, Words::tr("No watch is saved. Add one with rowmend watch DIR --save."));
    return Success;
}

std::vector<Watch> watchesOf(const WatchCommand& command, const Workspace& workspace)
{
    return command.action == WatchCommand::Action::RunSaved ? loadWatches(workspace)
                                                            : std::vector{command.watch};
}

ExitCode watchOnce(const WatchCommand& command, Watcher& watcher, const Context& context)
{
    std::vector<Run> runs;
    ExitCode worst = Success;
    const auto take = [&](const Run& run) { worst = std::max(worst, tellRun(runs.emplace_back(run))); };
    try {
        if (!watcher.once(watchesOf(command, context.workspace), {take, tell}, context.control))
            worst = Failure;
    } catch (const Cancelled&) {
        worst = Failure;
    }
    if (command.json)
        printRunsAsJson(runs, context.workspace);
    else if (runs.empty() && worst == Success)
        tell(Words::tr("Nothing new is ready."));
    return worst;
}

ExitCode keepWatching(const WatchCommand& command, Watcher& watcher, const Context& context)
{
    const auto take = [&](const Run& run) {
        tellRun(run);
        if (command.json)
            print(harmlessJson(QJsonDocument(runJson(run)).toJson(QJsonDocument::Compact).toStdString()) +
                  '\n');
    };
    tell(command.watch.place.isEmpty() ? Words::tr("Looking after the saved watches.")
                                       : Words::tr("Watching %1.").arg(command.watch.place));
    if (const auto& schedule = command.watch.schedule)
        tell(Words::tr("Its schedule is next due at %1.")
                 .arg(schedule->nextAfter(QDateTime::currentDateTimeUtc()).toString(Qt::ISODate)));
    try {
        for (;; sleepFor(std::chrono::seconds(1), context.control))
            watcher.step(watchesOf(command, context.workspace), {take, tell}, context.control);
    } catch (const Cancelled&) {
        tell(Words::tr("Stopped. The next start goes on from here."));
        return Success;
    }
}

} // namespace

ExitCode run(const WatchCommand& command, const Context& context)
{
    const Watch& watch = command.watch;
    switch (command.action) {
    case WatchCommand::Action::List: return listWatches(command, context);
    case WatchCommand::Action::Save:
        checkWatch(watch, context.workspace, context.control);
        saveWatch(context.workspace, watch);
        tell(Words::tr("Saved. %1 is watched while the window is open, or rowmend watch --saved runs.")
                 .arg(watch.place));
        return Success;
    case WatchCommand::Action::Forget:
        if (forgetWatch(context.workspace, watch.place)) {
            tell(Words::tr("%1 is no longer watched.").arg(watch.place));
            return Success;
        }
        tell(Words::tr("%1 is not among the saved watches (rowmend watch --list).").arg(watch.place));
        return Failure;
    default: break;
    }
    // A mistake in the settings shows now, and not with the first file or the first alert.
    loadDestinations(context.workspace);
    if (!watch.push.destination.isEmpty())
        loadDestination(context.workspace, watch.push.destination);
    WatchRules rules = command.rules;
    rules.reading = context.reading;
    // The main thread serves the keychain, which the watch and its alerts may both ask.
    std::future<ExitCode> outcome = std::async(std::launch::async, [&] {
        const auto quit = qScopeGuard(
            [] { QMetaObject::invokeMethod(QCoreApplication::instance(), "quit", Qt::QueuedConnection); });
        Watcher watcher(rules, context.workspace);
        return command.once ? watchOnce(command, watcher, context) : keepWatching(command, watcher, context);
    });
    QCoreApplication::exec();
    return outcome.get();
}

} // namespace rowmend
