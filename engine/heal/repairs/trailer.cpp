// A count, a closing word or a page number stands below the records or between their pages.
#include "engine/heal/repairs/helpers.h"

#include "engine/dialect/decoration.h"

namespace rowmend {

void proposeTrailer(Span& span, Proposals& proposals)
{
    const LineGroup& group = span.groups().front();
    constexpr std::size_t longestText = 300;
    if (!span.standsAlone() || group.scannedWhole || group.blank ||
        span.text().size() > longestText + span.width())
        return;
    const bool atEnd = span.isNearEnd();
    if (!atEnd && span.fields().size() > 2 && !span.fields()[1].raw.empty() &&
        !span.fields()[2].raw.empty() && !isLetter(span.text().front()))
        return;
    const std::string words = wordsOf(span.fields());
    const bool oneLetter = trimmed(span.fields().front().raw).size() == 1 ||
                           (words.size() > 1 && !isLetter(words[1]) && isLetter(words[0]));
    const auto count = oneLetter && !atEnd ? std::nullopt : trailerCount(words);
    const bool page = !count && isPageHeading(words);
    const bool known = count || page || isFooter(words);
    if (!known && !(atEnd && span.isSound()))
        return;
    if (span.profileAt(0).hasSeen(span.fields().front().raw))
        return;

    const std::size_t gaps = unusualGaps(span);
    if (span.isSound()) {
        const bool alien = startsUnlikeRecord(span);
        const bool onlyWords = std::ranges::all_of(std::span(span.fields()).subspan(1),
                                                   [](const Field& field) { return field.raw.empty(); });
        const bool framed = span.width() == 1 && atEnd && count && words.starts_with('(');
        if (!(known ? gaps >= 2 || (alien && (gaps > 0 || atEnd)) || framed
                    : alien && gaps >= 2 && onlyWords))
            return;
    }
    // "Source: …" could as well be the last line of a comment; "(20 rows affected)" could not.
    const double cost = (count || page ? 0 : 5) - (atEnd ? 8 : 0);
    Proposal& proposal = proposeDrop(span, page ? Kind::Title : Kind::Trailer, cost, proposals);
    proposal.statedCount = count.value_or(-1);
    proposal.needsReview = !known;
}

} // namespace rowmend
