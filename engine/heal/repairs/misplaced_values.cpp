// A record has the right field count, but its cells were shifted or two of its columns swapped.
#include "engine/heal/repairs/repair.h"
#include "engine/heal/repairs/seams.h"

namespace rowmend {

void proposeMisplacedValues(Span& span, Proposals& proposals)
{
    const auto& forms = span.evidence().check.watch().traits().forms;
    if (forms == nullptr || !span.isSound() || span.units().front().scannedWhole ||
        span.scorer().isReordered() || span.evidence().options.repairsOff.has(Kind::MisplacedValues))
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
                             .needsPerson = true,
                             .fitsWell = true});
    }
}

} // namespace rowmend
