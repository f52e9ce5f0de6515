#include "app/commands/terminal.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/messages/value_messages.h"

namespace rowmend {

ExitCode run(const HealCommand& command, const Context& context)
{
    for (const std::string& path : command.files)
        requireSafeTargets(path, command.targets);
    std::vector<OpenedFile> files;
    files.reserve(command.files.size());
    for (const std::string& path : command.files)
        files.push_back(inspectFile(path, context.reading, context.workspace, context.control));
    SavedFiles saved = saveHealed(files, command.targets, command.options, context.control);
    bool heldBack = false;
    for (std::size_t index = 0; index < files.size(); ++index)
        heldBack |= files[index].review.summary().ledger.heldBack() + saved.values[index].rejects.records > 0;
    // If standard error carries the held-back records, it gets no summary, so that a program can parse it.
    const std::filesystem::path quarantine = quarantinePath(command.targets);
    const bool tellsSummary = !heldBack || quarantine != "/dev/stderr";
    ExitCode worst = Success;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const Review& review = files[index].review;
        CheckedValues& values = saved.values[index];
        if (tellsSummary) {
            tellSettings(files[index]);
            tell(countsText(review, values.rejects));
            std::ranges::for_each(conversionNotes(values.plan) + totalsText(review), tell);
        } else {
            values.rejects.first.reset();
            values.rejects.duplicates = 0;
        }
        worst = std::max(worst, conclude(review, values));
    }
    if (tellsSummary)
        std::ranges::for_each(saved.notes, tell);
    if (tellsSummary && heldBack)
        tell(Messages::tr("The held-back records are in %1.").arg(toQt(quarantine.string())));
    return worst;
}

} // namespace rowmend
