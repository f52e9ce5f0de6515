#include "app/commands/terminal.h"

#include "engine/base/qt/messages.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/report.h"

namespace rowmend {
namespace {

void describe(const OpenedFile& file, const CheckedValues& values, bool allDecisions)
{
    const Review& review = file.review;
    constexpr int usualExamples = 3;
    const Ledger ledger = review.summary().ledger;
    printLine(countsText(review, values.rejects));
    printLine(statusTitle(statusOf(file, values)) + QStringLiteral(" · ") + dialectText(review.inspection()));
    for (const QString& sentence : totalsText(review))
        printLine(sentence);
    for (std::size_t index = 0; index < kindCount; ++index) {
        if (ledger.findings[index] == 0)
            continue;
        const auto kind = static_cast<Kind>(index);
        printLine({});
        printLine(Messages::tr("%1: %2").arg(kindTitle(kind), numberText(ledger.findings[index])));
        for (const Cause& cause : review.summary().causes) {
            if (cause.kind == kind)
                printLine(QStringLiteral("  ") + causeText(cause, ledger.findings[index]));
        }
        Count shown = 0;
        review.forEachDecision([&](const Decision& decision) {
            if (decision.kinds.has(kind)) {
                printLine(QStringLiteral("  ") +
                          Messages::tr("%1: %2").arg(placeText(review.inspection(), decision.firstLine),
                                                     whyText(decision, review.dialect())));
                ++shown;
            }
            return shown < ledger.findings[index] && (allDecisions || shown < usualExamples);
        });
    }
}

} // namespace

ExitCode run(const InspectCommand& command, const Context& context)
{
    const OpenedFile file = inspectFile(command.file, context.reading, context.workspace, context.control);
    const Review& review = file.review;
    const CheckedValues values = checkValues(file, command.options, context.control);
    tellSettings(file);
    if (command.json) {
        print({});
        OutputFile output("-");
        writeReport(file, values, command.allDecisions, output);
    } else {
        describe(file, values, command.allDecisions);
    }
    return conclude(review, values);
}

} // namespace rowmend
