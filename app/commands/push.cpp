#include "app/commands/terminal.h"

#include "engine/jobs/wording.h"
#include "engine/jobs/words.h"

namespace rowmend {
namespace {

ExitCode exitCodeOf(const Run& run)
{
    if (run.delivered())
        return run.heldBack() + run.conflicts + run.rejected > 0 ? HeldBack : Success;
    return run.status == RunStatus::Waiting ? HeldBack : Failure;
}

} // namespace

ExitCode run(const PushCommand& command, const Context& context)
{
    std::vector<Run> runs;
    ExitCode worst = Success;
    for (const std::string& file : command.files) {
        const Run& run = runs.emplace_back(
            pushFile(file, context.reading, command.options, context.workspace, context.control));
        tell(Words::tr("%1: %2").arg(run.fileName, runText(run)));
        for (const QString& note : run.notes)
            tell(QStringLiteral("  ") + note);
        worst = std::max(worst, exitCodeOf(run));
        if (run.status == RunStatus::Cancelled || (exitCodeOf(run) == Failure && run.stopsLaterFiles))
            break;
    }
    if (runs.size() < command.files.size())
        tell(Words::tr("The remaining files were not pushed."));
    if (command.json)
        printRunsAsJson(runs);
    return worst;
}

} // namespace rowmend
