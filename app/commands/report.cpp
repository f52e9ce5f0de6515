#include "app/commands/command.h"
#include "app/commands/terminal.h"

namespace rowmend {

ExitCode run(const ReportCommand& command, const Context& context)
{
    requireSafeTargets(command.file, {.quarantine = command.output});
    const OpenedFile file = inspectFile(command.file, context.reading, context.workspace, context.control);
    saveHtmlReport(file.review, command.output, context.control);
    tellSettings(file);
    tell(countsText(file.review));
    return conclude(file.review);
}

} // namespace rowmend
