// A record has the right field count, but its cells were shifted or two of its columns swapped.
#include "engine/heal/repairs/helpers.h"

namespace rowmend {

void proposeMisplacedValues(Span& span, Proposals& proposals)
{
    const auto& forms = span.evidence().traits().forms;
    if (forms == nullptr || !span.isSound() || span.groups().front().scannedWhole ||
        span.scorer().isReordered() || span.evidence().isOff(Kind::MisplacedValues))
        return;
    for (std::vector<Field>& fields : forms->findRearrangements(span.fields())) {
        const auto isSame = [](const Field& a, const Field& b) { return a.raw == b.raw; };
        const auto moved = std::ranges::mismatch(fields, span.fields(), isSame).in1 - fields.begin();
        const double cost = span.scorer().prior(Kind::MisplacedValues, prior::misplacedValues) +
                            costOfRecords(span.scorer(), fields);
        proposals.push_back({.kind = Kind::MisplacedValues,
                             .cost = cost,
                             .fields = std::move(fields),
                             .position = static_cast<int>(moved),
                             .focus = span.fields()[static_cast<std::size_t>(moved)].raw,
                             .needsReview = true,
                             .fitsWell = true});
    }
}

} // namespace rowmend
