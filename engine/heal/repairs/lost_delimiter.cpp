// Two neighbouring values ran together.
#include "engine/heal/repairs/helpers.h"

namespace rowmend {

void proposeLostDelimiter(Span& span, Proposals& proposals)
{
    if (!span.standsAlone() || span.isSound() || span.groups().front().blank)
        return;
    Scorer& scorer = span.scorer();
    const double damage = scorer.prior(Kind::LostDelimiter, prior::lostDelimiter);
    for (Resplit& resplit : resplitsAtQuotes(span, span.width())) {
        const double cost = damage + costOfRecords(scorer, resplit.fields);
        proposals.push_back({.kind = Kind::LostDelimiter,
                             .cost = cost,
                             .fields = std::move(resplit.fields),
                             .position = static_cast<int>(resplit.seam),
                             .focus = resplit.focus});
    }

    const std::vector<Field>& fields = span.fields();
    if (fields.size() + 1 != span.width() || span.faults().brokenQuotes + span.faults().strayQuotes > 0)
        return;
    const auto around = [&](std::size_t position) {
        return span.left(position) + span.right(fields.size() - 1 - position);
    };
    std::vector<std::pair<double, std::size_t>> places;
    places.reserve(fields.size());
    for (std::size_t position = 0; position < fields.size(); ++position)
        places.emplace_back(around(position) + span.generic(position, position + 1), position);
    std::ranges::sort(places);
    constexpr std::size_t mostPlaces = 6;
    places.resize(std::min(places.size(), mostPlaces));

    for (const auto& [estimate, position] : places) {
        if (estimate >= impossible)
            break;
        for (const Seam& seam : bestSeams(scorer, fields[position], position, position + 1)) {
            Proposal proposal{.kind = Kind::LostDelimiter,
                              .cost = damage + around(position) + seam.cost + span.faultCost(),
                              .fields = fields,
                              .position = static_cast<int>(position),
                              .focus = fields[position].raw};
            proposal.fields[position] = seam.right;
            proposal.fields.insert(proposal.fields.begin() + static_cast<std::ptrdiff_t>(position),
                                   seam.left);
            // Inserting an empty field is a guess, because the value may just as well have been lost.
            proposal.needsReview = seam.left.raw.empty() || seam.right.raw.empty();
            // A record that is cut short in its second last value can be split there too.
            if (const ColumnProfile& last = scorer.profileAt(position + 1); position + 1 == fields.size())
                proposal.needsReview |=
                    !last.hasSeen(seam.right.raw) &&
                    !(last.isNumbered() && !scorer.fit(seam.right, position + 1).misfit());
            proposals.push_back(std::move(proposal));
        }
    }
}

} // namespace rowmend
