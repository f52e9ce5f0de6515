#include "app/commands/terminal.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"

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
    // If standard error carries the held-back records, it gets no summary, so that a program can parse it.
    if (!heldBack || quarantine != "/dev/stderr") {
        tellSettings(file);
        tell(countsText(review));
        if (heldBack)
            tell(Messages::tr("The held-back records are in %1.").arg(toQt(quarantine.string())));
    }
    return conclude(review);
}

} // namespace rowmend
