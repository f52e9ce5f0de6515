#include "app/commands/automation_commands.h"
#include "app/commands/terminal.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/report.h"
#include "engine/jobs/snowflake/follow_job.h"
#include "engine/snowflake/snowflake_messages.h"

#include <QDeadlineTimer>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

ExitCode showPipe(const PipeCommand& command, const Context& context)
{
    const PipeOverview overview = pipeOverview(command.place, context.workspace, context.control);
    const PipeStatus& status = overview.status;
    const bool isStatus = command.action == PipeCommand::Action::Status;
    Listing listing({Messages::tr("Status"), Messages::tr("Time"), Messages::tr("File"),
                     Messages::tr("Loaded"), Messages::tr("Error")});
    if (isStatus)
        listing.addLine({pipeStateText(overview.pipe.pipe, status) + u' ' + pipeRemedyText(status)});
    for (const PipeFile& file : overview.files) {
        const FileLoad& load = file.load;
        if (isStatus && file.state > PipeFile::State::Queued)
            continue;
        listing.add({{u"file"_s, toQt(load.file)},
                     {u"status"_s, wordFor(file.state, pipeFileStateNames)},
                     {u"time"_s, timeOrNull(load.time)},
                     {u"parsed"_s, qint64{load.parsed}},
                     {u"loaded"_s, qint64{load.loaded}},
                     {u"first_error"_s, textOrNull(toQt(load.firstError))},
                     {u"delivery_id"_s, textOrNull(toQt(file.deliveryId))}},
                    {pipeFileTitle(file.state), load.time.toUTC().toString(Qt::ISODate), toQt(load.file),
                     numberText(load.loaded), pipeFileText(file)});
    }
    if (isStatus && command.push.json)
        printJson(QJsonObject{{u"pipe"_s, toQt(overview.pipe.pipe.dotted())},
                              {u"state"_s, toQt(status.state)},
                              {u"pending_files"_s, qint64{status.pendingFiles}},
                              {u"last_ingested"_s, timeOrNull(status.lastIngested)},
                              {u"error"_s, textOrNull(toQt(status.error))},
                              {u"next_step"_s, textOrNull(pipeRemedyText(status))},
                              {u"files"_s, listing.json()}});
    else
        listing.print(command.push.json, Messages::tr("The pipe has had no file in the last 14 days."));
    const bool anyWaits = std::ranges::any_of(overview.files, &PipeFile::needsAttention);
    if (anyWaits)
        tell(Messages::tr("To heal a skipped or ignored file and deliver it under a new name, run rowmend "
                          "pipe restage FILE."));
    return anyWaits || (isStatus && !status.isRunning()) ? HeldBack : Success;
}

ExitCode showUsage(const PipeCommand& command, const Context& context)
{
    Listing listing;
    listing.addLine(
        {Messages::tr("Day"), Messages::tr("Credits"), Messages::tr("Bytes"), Messages::tr("Files")});
    for (const PipeDay& day : usageOfPipe(command.place, context.workspace, context.control))
        listing.add({{u"day"_s, day.day.toString(Qt::ISODate)},
                     {u"credits"_s, day.credits},
                     {u"bytes"_s, qint64{day.bytes}},
                     {u"files"_s, qint64{day.files}}},
                    {day.day.toString(Qt::ISODate), creditsText(day.credits), numberText(day.bytes),
                     numberText(day.files)});
    listing.print(command.push.json, {});
    return Success;
}

ExitCode followPipeRuns(const PipeCommand& command, const Context& context)
{
    const TableRef& place = command.place.place;
    std::set<QString> tables;
    loadDestination(context.workspace, place.destination);
    for (const PendingIngest& ingest : loadIngestsUnderWay(context.workspace))
        tables.insert(place.table.isEmpty() ? toQt(ingest.load.delivery.table) : place.table);
    const QDeadlineTimer deadline(command.wait);
    const auto isQueued = [](const Run& run) { return run.status == RunStatus::Queued; };
    std::vector<Run> runs;
    for (int looks = 0; looks == 0 || (std::ranges::any_of(runs, isQueued) && !deadline.hasExpired());
         ++looks) {
        sleepFor(std::min(std::chrono::milliseconds(1000 * std::min(looks, 15)),
                          std::chrono::milliseconds(deadline.remainingTime())),
                 context.control);
        std::erase_if(runs, isQueued);
        for (const QString& table : tables)
            std::ranges::move(followTable({place.destination, table}, Following::Queued, context.workspace,
                                          context.control),
                              std::back_inserter(runs));
    }
    return concludeFollowing(runs, command.push.json, context);
}

ExitCode restageFromPipe(const PipeCommand& command, const Context& context)
{
    for (const PipeFile& file : pipeOverview(command.place, context.workspace, context.control).files) {
        const QString warning = isFileNamed(file.load.file, command.file) ? doublingWarning(file) : QString();
        if (!warning.isEmpty() && !isConfirmed(warning, command.confirmed))
            return HeldBack;
    }
    PushCommand push = command.push;
    const std::vector<std::filesystem::path> files =
        reviewPipeFile(command.place, command.file, context.workspace, context.control);
    if (std::ranges::all_of(
            files, [](const std::filesystem::path& path) { return loadRejectOrigins(path) != nullptr; })) {
        tell(files.empty() ? Messages::tr("All its rows have now been loaded.")
                           : translated(Sentence::tr("Its good rows have now been loaded. The others are "
                                                     "among the table's rejected rows{1}.")
                                            .withHints("rowmend rejects")));
        if (push.json)
            printJson(QJsonArray());
        return files.empty() ? Success : HeldBack;
    }
    push.files = {files.front()};
    tell(Messages::tr("Fetched it to %1.").arg(toQt(files.front().string())));
    return run(push, context);
}

} // namespace

ExitCode run(const PipeCommand& command, const Context& context)
{
    using enum PipeCommand::Action;
    switch (command.action) {
    case Status:
    case History: return showPipe(command, context);
    case Usage: return showUsage(command, context);
    case Follow: return followPipeRuns(command, context);
    case Restage: return restageFromPipe(command, context);
    case Refresh: tell(refreshPipe(command.place, context.workspace, context.control)); break;
    case Pause:
    case Resume:
        pausePipe(command.place, command.action == Pause, context.workspace, context.control);
        tell(command.action == Pause ? Messages::tr("The pipe is paused.")
                                     : Messages::tr("The pipe is resumed."));
        break;
    }
    return Success;
}

} // namespace rowmend
