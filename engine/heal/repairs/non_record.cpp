#include "engine/heal/repairs/helpers.h"

namespace rowmend {

std::string wordsOf(std::span<const Field> fields)
{
    constexpr std::size_t longest = 256;
    std::string words;
    for (const Field& field : fields) {
        if (const std::string_view cell = trimmed(field.raw); !cell.empty())
            words.append(words.empty() ? "" : " ").append(cell.substr(0, longest));
        if (words.size() > longest)
            break;
    }
    return words;
}

std::size_t unusualGaps(Span& span)
{
    std::size_t gaps = 0;
    for (std::size_t position = 0; position < span.width(); ++position) {
        const bool empty = position >= span.fields().size() || trimmed(span.fields()[position].raw).empty();
        gaps += empty && span.profileAt(position).isAlwaysFilled() ? 1 : 0;
    }
    return gaps;
}

bool startsUnlikeRecord(Span& span)
{
    const Field& first = span.fields().front();
    return span.profileAt(0).isNumbered() && std::ranges::any_of(first.raw, isLetter) &&
           span.scorer().fit(first, 0).misfit();
}

Proposal& proposeDrop(Span& span, Kind kind, double cost, Proposals& proposals)
{
    constexpr double outright = -15;
    const double text = span.generic();
    const double total = span.isSound() ? std::min(text, span.left(span.width())) + outright : text + cost;
    return proposals.emplace_back(
        Proposal{.kind = kind, .outcome = Outcome::Dropped, .cost = total, .fitsWell = true});
}

} // namespace rowmend
