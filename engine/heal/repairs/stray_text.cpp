// Some lines are not part of the table. Every odd line gets this proposal, so the solver always has one.
#include "engine/heal/repairs/repairs.h"

#include "engine/text/lines.h"

namespace rowmend {

void proposeStrayText(Span& span, Proposals& proposals)
{
    const LineGroup& first = span.groups().front();
    const bool run = std::ranges::all_of(span.groups(), &LineGroup::isPlainText);
    if ((span.isSound() && !first.cleaned.has(Kind::WrappedLine)) || (first.blank && span.isOneGroup()) ||
        !(run || span.isOneGroup()))
        return;
    Scorer& scorer = span.scorer();
    double cost = scorer.prior(Kind::StrayText, prior::strayText);
    if (run) {
        // The run is scored like the lines of a value, so that their number favours neither explanation.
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
