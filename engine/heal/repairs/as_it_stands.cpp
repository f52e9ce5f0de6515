// Every repair has to beat the proposal that nothing is wrong with the record.
#include "engine/heal/repairs/repairs.h"

namespace rowmend {

void proposeAsItStands(Span& span, Proposals& proposals)
{
    const std::size_t count = span.fields().size();
    const Faults& faults = span.faults();
    const bool leavesOffEmpties =
        span.evidence().dialect.omitsTrailingEmpties && count < span.width() && !span.groups().front().blank;
    if ((count != span.width() && !leavesOffEmpties) || faults.strayQuotes > 0 || faults.brokenQuotes > 0 ||
        span.hasBareBreaks() || (span.isOneGroup() && !span.standsAlone()))
        return;
    Proposal proposal{.kind = Kind::LostDelimiter,
                      .outcome = faults.unframed ? Outcome::Records : Outcome::Unchanged,
                      .cost = span.left(count) + span.faultCost(),
                      .fields = span.fields()};
    proposal.fields.resize(span.width());
    for (std::size_t position = count; position < span.width(); ++position)
        proposal.cost += span.scorer().fit({}, position).cost;
    // Without its closing delimiter, the last record of a file may as well be cut short.
    proposal.needsReview = faults.unframed && span.onlyBlanksFollow();
    proposal.fitsWell = !faults.unframed && span.isOneGroup() && (span.isSound() || span.misfits() == 0);
    proposals.push_back(std::move(proposal));
}

} // namespace rowmend
