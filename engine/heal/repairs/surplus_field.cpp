// A doubled delimiter, or a closing one on a few rows, makes empty fields that belong to no column.
#include "engine/heal/repairs/repairs.h"
#include "engine/text/lines.h"

namespace rowmend {

void proposeSurplusField(Span& span, Proposals& proposals)
{
    const std::vector<Field>& fields = span.fields();
    if (fields.size() <= span.width() || span.faults().brokenQuotes > 0)
        return;
    const std::size_t surplus = fields.size() - span.width();
    // A writer that quotes everything may quote its own line end too.
    const auto isEmpty = [&](std::size_t index) {
        return fields[index].raw.empty() || (index + 1 == fields.size() && fields[index].quoted &&
                                             withoutLineEnd(fields[index].raw).empty());
    };
    std::size_t empties = 0;
    for (std::size_t end = 1; end <= fields.size(); ++end) {
        empties = isEmpty(end - 1) ? empties + 1 : 0;
        // Leaving out any of a run of empty fields gives the same record.
        if (empties < surplus || (end < fields.size() && isEmpty(end)))
            continue;
        const std::size_t first = end - surplus;
        const double damage = span.scorer().prior(
            Kind::SurplusField, end == fields.size() ? prior::closingEmptyField : prior::innerEmptyField);
        const double cost = span.left(first) + span.right(fields.size() - end) + damage + span.faultCost() +
                            std::log(static_cast<double>(surplus));
        if (cost >= impossible)
            continue;
        Proposal proposal{.kind = Kind::SurplusField,
                          .cost = cost,
                          .fields = fields,
                          .position = static_cast<int>(std::min(first, span.width() - 1))};
        const char* const from = fields[first].raw.data() - (first > 0 ? span.syntax().delimiter.size() : 0);
        proposal.focus = {from, fields[end - 1].raw.data() + (first > 0 ? 0 : 1)};
        proposal.fields.erase(proposal.fields.begin() + static_cast<std::ptrdiff_t>(first),
                              proposal.fields.begin() + static_cast<std::ptrdiff_t>(end));
        proposals.push_back(std::move(proposal));
    }
}

} // namespace rowmend
