// A record has values that belong to no column. It is never cut to fit.
#include "engine/heal/repairs/repairs.h"

namespace rowmend {

void proposeTooManyFields(Span& span, Proposals& proposals)
{
    const std::size_t count = span.fields().size();
    const std::size_t width = span.width();
    if (count <= width || span.hasBareBreaks())
        return;
    const std::size_t surplus = count - width;
    // Values added at the end are the usual case: a newer writer with one more column.
    double cost = impossible;
    for (std::size_t before = 0; before <= width; ++before) {
        // What starts with a space is the rest of a sentence rather than a value of its own.
        const double place = (before == width ? 0 : 2) + (span.fields()[before].raw.starts_with(' ') ? 4 : 0);
        cost = eitherCost(cost, span.left(before) + span.generic(before, before + surplus) +
                                    span.right(width - before) + place);
    }
    cost += 2 * static_cast<double>(surplus - 1);
    // Alternatively a record was cut short, and the next one was written straight after it.
    if (surplus < width)
        cost = eitherCost(cost, span.left(surplus) + span.generic(surplus, surplus + 1) +
                                    span.right(width - 1) + 2);
    if (cost < impossible)
        proposals.push_back({.kind = Kind::TooManyFields,
                             .outcome = Outcome::Held,
                             .cost = cost + span.scorer().prior(Kind::TooManyFields, prior::tooManyFields) +
                                     span.faultCost()});
}

} // namespace rowmend
