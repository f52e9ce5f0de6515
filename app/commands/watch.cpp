#include "app/commands/automation_commands.h"
#include "app/commands/terminal.h"
#include "engine/base/qt/messages.h"
#include "engine/jobs/report.h"
#include "engine/jobs/watch/feeds_job.h"
#include "engine/jobs/watch/watcher.h"

#include <QCoreApplication>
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
                     {u"error"_s, textOrNull(watch.problem)}},
                    {watch.place, watch.push.destination, watch.push.table, cron,
                     watch.isPaused ? Messages::tr("Paused") : watch.problem});
    }
    listing.print(command.json, Messages::tr("No watch is saved. Add one with rowmend watch DIR --save."));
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
        tell(Messages::tr("Nothing new is ready."));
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
    tell(command.watch.place.isEmpty() ? Messages::tr("Looking after the saved watches.")
                                       : Messages::tr("Watching %1.").arg(command.watch.place));
    if (const auto& schedule = command.watch.schedule)
        tell(Messages::tr("Its schedule is next due at %1.")
                 .arg(schedule->nextAfter(QDateTime::currentDateTimeUtc()).toString(Qt::ISODate)));
    try {
        for (;; sleepFor(std::chrono::seconds(1), context.control))
            watcher.step(watchesOf(command, context.workspace), {take, tell}, context.control);
    } catch (const Cancelled&) {
        tell(Messages::tr("Stopped. The next start goes on from here."));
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
        tell(Messages::tr("Saved. %1 is watched while the window is open, or rowmend watch --saved runs.")
                 .arg(watch.place));
        return Success;
    case WatchCommand::Action::Forget:
        if (forgetWatch(context.workspace, watch.place)) {
            tell(Messages::tr("%1 is no longer watched.").arg(watch.place));
            return Success;
        }
        tell(translated(
                 Sentence::tr("%1 is not among the saved watches{1}.").withHints("rowmend watch --list"))
                 .arg(watch.place));
        return Failure;
    default: break;
    }
    // Loading the destinations now reports a mistake in them before the first file or alert needs them.
    loadDestinations(context.workspace);
    if (!watch.push.destination.isEmpty())
        loadDestination(context.workspace, watch.push.destination);
    WatchRules rules = command.rules;
    rules.reading = context.reading;
    // The keychain needs the main thread's event loop, so the watch runs on another thread.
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
