// Lines that are no part of the table. Every odd line has this reading, so the solver always has an answer.
#include "engine/heal/repairs/repair.h"

#include "engine/text/lines.h"

namespace rowmend {

void proposeStrayText(Span& span, Proposals& proposals)
{
    const Unit& first = span.units().front();
    const bool run = std::ranges::all_of(span.units(), &Unit::idle);
    if ((span.isSound() && !first.cleaned.has(Kind::WrappedLine)) || (first.blank && span.isOneUnit()) ||
        !(run || span.isOneUnit()))
        return;
    Scorer& scorer = span.scorer();
    double cost = scorer.prior(Kind::StrayText, prior::strayText);
    if (run) {
        // Scored as a value's lines would be, so that their number does not decide between the two.
        std::string joined;
        forEachLine(span.text(), [&](std::string_view line) {
            const std::string_view piece = trimmed(line);
            cost += piece.empty() ? 0.5 : (joined.empty() ? 0 : furtherLineCost);
            joined.append(joined.empty() || piece.empty() ? "" : " ").append(piece);
        });
        cost += span.evidence().spelling.cost(joined);
    } else {
        cost += span.generic() + (0.5 * static_cast<double>(span.fields().size()));
    }
    const std::size_t count = span.fields().size();
    Kind kind = Kind::StrayText;
    if (span.faults().brokenQuotes > 0)
        kind = Kind::StrayQuote;
    else if (count > span.width())
        kind = Kind::TooManyFields;
    else if (count > 1 && count < span.width())
        kind = Kind::MissingField;
    proposals.push_back({.kind = kind, .outcome = Outcome::Held, .cost = cost});
}

} // namespace rowmend
