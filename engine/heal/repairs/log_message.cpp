// The exporter's own errors and warnings went to the same stream as its records.
#include "engine/heal/repairs/non_record.h"

#include "engine/dialect/decoration.h"

namespace rowmend {

void proposeLogMessage(Span& span, Proposals& proposals)
{
    if (!span.standsAlone() || span.units().front().scannedWhole || !isLogMessage(span.text()))
        return;
    // A table of log entries starts its own records so.
    const Field& first = span.fields().front();
    if (span.isSound() ? !startsUnlikeRecord(span) : span.scorer().profileAt(0).hasSeen(first.raw))
        return;
    // Where values often run over several lines, an error that someone pasted is as likely.
    const bool mayBeValue = span.evidence().habits.isHabit(Kind::SplitRecord) && !span.onlyBlanksFollow();
    proposals.push_back(
        {.kind = Kind::LogMessage,
         .outcome = Outcome::Held,
         .cost = span.generic() + (mayBeValue ? prior::logMessageAmongBreaks : prior::logMessage),
         .fitsWell = true});
}

// A logger wrote its time stamp before a record.
void proposeStampedRecord(Span& span, Proposals& proposals)
{
    const auto& forms = span.evidence().check.watch().traits().forms;
    const std::size_t stamp = forms != nullptr && span.isSound() ? forms->stampLength(span.text()) : 0;
    if (stamp == 0 || span.evidence().options.repairsOff.has(Kind::TornWrite))
        return;
    Proposal proposal{.kind = Kind::TornWrite,
                      .cost = span.left(span.width()) - prior::outweighsWholeRecord,
                      .focus = span.text().substr(0, stamp),
                      .needsPerson = true,
                      .fitsWell = true};
    span.evidence().parser().split(span.text().substr(stamp), proposal.fields);
    if (proposal.fields.size() == span.width())
        proposals.push_back(std::move(proposal));
}

} // namespace rowmend
