// The exporter's own errors and warnings went to the same stream as its records.
#include "engine/heal/repairs/helpers.h"

#include "engine/dialect/decoration.h"

namespace rowmend {

void proposeLogMessage(Span& span, Proposals& proposals)
{
    if (!span.standsAlone() || span.groups().front().scannedWhole || !isLogMessage(span.text()))
        return;
    // A table of log entries starts its own records so.
    const Field& first = span.fields().front();
    if (span.isSound() ? !startsUnlikeRecord(span) : span.profileAt(0).hasSeen(first.raw))
        return;
    // Where values often run over several lines, an error that someone pasted is as likely.
    const bool mayBeValue = span.evidence().priors.isFrequent(Kind::SplitRecord) && !span.onlyBlanksFollow();
    proposals.push_back(
        {.kind = Kind::LogMessage,
         .outcome = Outcome::Held,
         .cost = span.generic() + (mayBeValue ? prior::logMessageAmongBreaks : prior::logMessage),
         .fitsWell = true});
}

} // namespace rowmend
