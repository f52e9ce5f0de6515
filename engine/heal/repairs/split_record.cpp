// Someone pressed Enter inside a value that was written without quotes.
#include "engine/heal/repairs/repairs.h"

#include "engine/dialect/decoration.h"
#include "engine/heal/proposal/gate.h"

namespace rowmend {
namespace {

// A break at the edge of a number or a code must not become a space.
void trimBreaksFromCodes(std::vector<Field>& fields, const Scorer& scorer)
{
    for (std::size_t position = 0; position < fields.size(); ++position) {
        Field& field = fields[position];
        if (scorer.profileAt(position).rules().forbidsSpaces() && !field.escaped && hasBareBreak(field))
            field.raw = trimmed(field.raw);
    }
}

} // namespace

bool looksInserted(std::string_view line)
{
    return isLogMessage(line) || isPageHeading(trimmed(line));
}

void proposeSplitRecord(Span& span, Proposals& proposals)
{
    const std::vector<Field>& fields = span.fields();
    const bool leavesOffEmpties =
        span.evidence().dialect.omitsTrailingEmpties && fields.size() < span.width();
    if ((fields.size() != span.width() && !leavesOffEmpties) || span.faults().brokenQuotes > 0 ||
        !span.hasBareBreaks())
        return;
    const auto broken = std::ranges::find_if(fields, hasBareBreak);
    Proposal proposal{.kind = Kind::SplitRecord,
                      .cost = span.left(fields.size()) + span.faultCost(),
                      .position = static_cast<int>(broken - fields.begin()),
                      .focus = broken->raw};
    if (proposal.cost >= impossible)
        return;
    proposal.fields = fields;
    proposal.fields.resize(span.width());
    for (std::size_t position = fields.size(); position < span.width(); ++position)
        proposal.cost += span.scorer().fit({}, position).cost;
    if (span.evidence().options.breaks() != LineBreaks::Keep)
        trimBreaksFromCodes(proposal.fields, span.scorer());
    // Two short records can add up to one. The sign of that is a break in a column of single words, before
    // text that could also start a record.
    const std::string_view below = broken->raw.substr(broken->raw.find_last_of("\r\n") + 1);
    const auto position = static_cast<std::size_t>(proposal.position);
    proposal.needsReview = position > 0 && position + 1 < span.width() && !below.empty() &&
                           !span.profileAt(position).hasSomeText() && span.profileAt(0).couldHold(below);
    proposal.needsReview |= std::ranges::any_of(span.groups(), [&](const LineGroup& group) {
        return group.isPlainText && looksInserted(span.textOf(group));
    });
    proposal.needsReview |= span.evidence().isPhaseInDoubt;
    // Values drift as a file goes on, and a wide record has an unusual one somewhere.
    const std::size_t tolerated = span.width() < 5 ? 0 : 1 + (span.width() / 40);
    proposal.fitsWell = !span.faults().any() && static_cast<std::size_t>(span.misfits()) <= tolerated;
    proposals.push_back(std::move(proposal));
}

} // namespace rowmend
