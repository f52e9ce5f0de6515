#include "app/commands/terminal.h"

#include "engine/jobs/wording/words.h"
#include "engine/workspace/qt_text.h"

namespace rowmend {

ExitCode run(const HealCommand& command, const Context& context)
{
    requireSafeTargets(command.file, command.targets);
    const OpenedFile file = inspectFile(command.file, context.reading, context.workspace, context.control);
    const Review& review = file.review;
    if (const QString note = saveHealed(file, command.targets, context.control); !note.isEmpty())
        tell(note);
    const std::filesystem::path quarantine = quarantinePath(command.targets);
    const bool heldBack = review.summary().ledger.heldBack() > 0;
    // Where standard error carries the held-back records, a program can read it line by line.
    if (!heldBack || quarantine != "/dev/stderr") {
        tellSetup(file);
        tell(countsText(review));
        if (heldBack)
            tell(Words::tr("The held-back records are in %1.").arg(toQt(quarantine.string())));
    }
    return conclude(review);
}

} // namespace rowmend
