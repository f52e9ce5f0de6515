#include "app/commands/terminal.h"

#include "engine/base/qt/messages.h"
#include "engine/jobs/alerts/alert_job.h"
#include "engine/jobs/alerts/alert_rules.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/open_source.h"
#include "engine/jobs/source_list.h"

namespace rowmend {
namespace {

ExitCode exitCodeOf(const Run& run)
{
    if (run.delivered())
        return run.heldBack() + run.conflicts + run.rejected > 0 ? HeldBack : Success;
    return run.status == RunStatus::Waiting ? HeldBack : Failure;
}

void sendAlertsAndPrint(const std::vector<Run>& runs, bool json, const Context& context)
{
    try {
        std::ranges::for_each(sendAlerts(false, context.workspace, context.control), tell);
    } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): they are stored, and go with the next run.
    }
    if (json)
        printRunsAsJson(runs, context.workspace);
}

using ReportRun = std::function<bool(const Run&)>;

// `pushAll` stops once the function that it is given returns false.
ExitCode reportRuns(const PushCommand& command, const Context& context,
                    const std::function<void(const ReportRun&)>& pushAll)
{
    std::vector<Run> runs;
    ExitCode worst = Success;
    pushAll([&](const Run& run) {
        worst = std::max(worst, tellRun(runs.emplace_back(run)));
        raiseRunAlerts(run, context.workspace);
        return run.status != RunStatus::Cancelled && !(exitCodeOf(run) == Failure && run.stopsLaterFiles);
    });
    if (runs.size() < command.files.size())
        tell(Messages::tr("The remaining files were not pushed."));
    sendAlertsAndPrint(runs, command.json, context);
    return worst;
}

} // namespace

ExitCode tellRun(const Run& run)
{
    tell(Messages::tr("%1: %2").arg(pathOf(run), runText(run)));
    for (const QString& note : run.notes)
        tell(QStringLiteral("  ") + note);
    return exitCodeOf(run);
}

ExitCode concludeFollowing(const std::vector<Run>& runs, bool json, const Context& context)
{
    ExitCode worst = Success;
    for (const Run& run : runs)
        worst = std::max(worst, tellRun(run));
    if (!json && runs.empty())
        tell(Messages::tr("No delivery is under way."));
    sendAlertsAndPrint(runs, json, context);
    return worst;
}

ExitCode runEach(const PushCommand& command, const Context& context,
                 const std::function<Run(const std::string&)>& pushOne)
{
    return reportRuns(command, context, [&](const ReportRun& report) {
        for (const std::string& file : command.files) {
            if (!report(pushOne(file)))
                break;
        }
    });
}

ExitCode run(const PushCommand& command, const Context& context)
{
    PushCommand listed = command;
    listed.files.clear();
    // Each archive that is kept takes a descriptor, and maybe a temporary file.
    constexpr std::size_t mostKept = 16;
    std::vector<std::shared_ptr<const Archive>> archives;
    for (const std::string& address : command.files) {
        for (const std::filesystem::path& file : s3FilesAt(address, context.workspace, context.control)) {
            const SourceList sources = listSources(file, context.reading, SheetsWanted::OfRecipes,
                                                   context.workspace, context.control);
            std::ranges::copy(sources.paths, std::back_inserter(listed.files));
            if (!sources.leftOut.empty())
                tell(leftOutText(file, sources.leftOut));
            if (sources.archive && archives.size() < mostKept)
                archives.push_back(sources.archive);
        }
    }
    if (!command.options.replaces.isEmpty() &&
        (listed.files.size() > 1 || command.options.mode == LoadMode::Replace)) {
        tell(Messages::tr("--replaces takes one file, and does not go with --mode replace."));
        return WrongUsage;
    }
    if (!command.showsSql)
        return reportRuns(listed, context, [&](const ReportRun& report) {
            std::vector<FileToPush> files;
            std::ranges::transform(listed.files, std::back_inserter(files),
                                   [](const std::string& path) { return FileToPush{path}; });
            pushFiles(files, context.reading, command.options, report, context.workspace, context.control);
        });
    ExitCode worst = Success;
    for (const std::string& file : listed.files) {
        const PushPreview preview =
            previewPush(inspectFile(file, context.reading, context.workspace, context.control),
                        command.options, context.workspace, context.control);
        print(harmlessLines(preview.sql));
        if (!preview.message.isEmpty())
            tell(preview.message);
        worst = std::max(worst, exitCodeOf({.status = preview.outcome}));
    }
    return worst;
}

} // namespace rowmend
