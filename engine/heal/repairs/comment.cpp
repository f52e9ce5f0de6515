// A comment, or Excel's sep= line, stands among the records.
#include "engine/heal/repairs/helpers.h"

#include "engine/dialect/decoration.h"

namespace rowmend {

void proposeComment(Span& span, Proposals& proposals)
{
    if (!span.standsAlone() || span.groups().front().scannedWhole)
        return;
    const std::string_view text = span.text();
    if (!isComment(text) && !(separatorHint(text) && !span.isSound()))
        return;
    Scorer& scorer = span.scorer();
    const Field& first = span.fields().front();
    const bool hasTopComments = span.evidence().dialect.hasTopLine(MarginRole::Comment);
    if (!span.isSound()) {
        // "#1042" may be the key of a record that is cut short or split.
        const bool likeKey = scorer.profileAt(0).isNumbered() && std::ranges::any_of(first.raw, isDigit) &&
                             !scorer.fit(first, 0).misfit();
        const bool likeRecord = span.fields().size() >= 3 &&
                                span.left(std::min(span.fields().size(), span.width()) - 1) < impossible &&
                                span.misfits() <= 1;
        if (!likeKey)
            proposeDrop(span, Kind::Comment, hasTopComments ? -4 : 2, proposals).needsReview = likeRecord;
        return;
    }
    span.left(span.width());
    const bool unlikeRecord =
        span.width() == 1
            ? hasTopComments && text.starts_with("# ")
            : span.misfits() >= 2 && (hasTopComments || (text.starts_with("# ") && startsUnlikeRecord(span)));
    if (unlikeRecord)
        proposeDrop(span, Kind::Comment, 0, proposals);
}

} // namespace rowmend
