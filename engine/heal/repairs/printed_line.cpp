// A line of a fixed-width file does not keep to its columns, and so has come through as one cell. It may be a
// page heading, or a record that a long value has pushed to the right.
#include "engine/heal/repairs/helpers.h"

#include "engine/dialect/fixed_width/printed_line.h"

namespace rowmend {

void proposePrintedLine(Span& span, Proposals& proposals)
{
    if (!span.isOneGroup() || span.isSound() || span.groups().front().blank)
        return;
    if (span.text().starts_with('\f')) {
        proposeDrop(span, Kind::Title, -20, proposals);
        return;
    }
    if (span.fields().size() != 1)
        return;
    const PrintedLine line(span.scorer().keep(span.parser().value(span.fields().front())),
                           Measure::Characters);
    Proposal proposal{.kind = Kind::MisalignedLine, .cost = span.generic(), .needsReview = true};
    for (const Positions phrase : line.phrases())
        proposal.fields.push_back({line.text(phrase)});
    if (proposal.fields.size() != span.width())
        proposal = {.kind = Kind::MisalignedLine, .outcome = Outcome::Held, .cost = span.generic()};
    if (line.phrases().size() > 1)
        proposals.push_back(std::move(proposal));
}

} // namespace rowmend
