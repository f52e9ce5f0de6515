#include "app/commands/terminal.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/messages/value_messages.h"

namespace rowmend {

ExitCode run(const HealCommand& command, const Context& context)
{
    requireSafeTargets(command.file, command.targets);
    const OpenedFile file = inspectFile(command.file, context.reading, context.workspace, context.control);
    const Review& review = file.review;
    auto [values, note] = saveHealed(file, command.targets, command.options, context.control);
    if (!note.isEmpty())
        tell(note);
    const std::filesystem::path quarantine = quarantinePath(command.targets);
    const bool heldBack = review.summary().ledger.heldBack() + values.rejects.records > 0;
    // If standard error carries the held-back records, it gets no summary, so that a program can parse it.
    if (!heldBack || quarantine != "/dev/stderr") {
        tellSettings(file);
        tell(countsText(review, values.rejects));
        for (const QString& sentence : conversionNotes(values.plan) + totalsText(review))
            tell(sentence);
        if (heldBack)
            tell(Messages::tr("The held-back records are in %1.").arg(toQt(quarantine.string())));
    } else {
        values.rejects.first.reset();
        values.rejects.duplicates = 0;
    }
    return conclude(review, values);
}

} // namespace rowmend
