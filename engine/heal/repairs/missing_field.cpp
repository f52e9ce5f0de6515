// A record lacks whole fields before its end. Which ones is a guess, so it is never padded.
#include "engine/heal/repairs/repairs.h"

namespace rowmend {

void proposeMissingField(Span& span, Proposals& proposals)
{
    const std::size_t count = span.fields().size();
    if (count >= span.width() || count < 2 || span.hasBareBreaks() || span.faults().brokenQuotes > 0)
        return;
    double cost = impossible;
    for (std::size_t before = 0; before < count; ++before)
        cost = eitherCost(cost, span.left(before) + span.right(count - before));
    const auto missing = static_cast<double>(span.width() - count);
    if (cost < impossible)
        proposals.push_back({.kind = Kind::MissingField,
                             .outcome = Outcome::Held,
                             .cost = cost + span.scorer().prior(Kind::MissingField, prior::missingField) +
                                     (3 * std::log(missing))});
}

} // namespace rowmend
