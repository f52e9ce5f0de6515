// The header, or a line of the block around it, comes again: files were joined, or a new page began.
#include "engine/heal/repairs/helpers.h"

#include "engine/dialect/decoration.h"
#include "engine/dialect/value_shape.h"

namespace rowmend {
namespace {

// If the first table has a title, a lone label between an empty row and the next header is a title too.
bool isTitleOfNextTable(const Span& span)
{
    const auto isEmptyRow = [&](const LineGroup& group) {
        return span.textOf(group).find_first_not_of(span.syntax().delimiter + ' ') == std::string_view::npos;
    };
    const auto next = std::ranges::find_if_not(span.groupsBelow(), isEmptyRow);
    return next != span.groupsBelow().end() && next->isHeader && span.groupAbove() != nullptr &&
           isEmptyRow(*span.groupAbove()) && span.evidence().dialect.hasTopLine(MarginRole::Title) &&
           wordsOf(span.fields()) == trimmed(span.fields().front().raw) && !isEmptyRow(span.groups().front());
}

// A feed without a header can gain one, and sorting can move one among the records. If the user says that
// this very file has none, that is trusted.
bool isUnexpectedHeader(const Span& span)
{
    const Evidence& evidence = span.evidence();
    const bool isMeant = evidence.options.dialect.headerLine && !evidence.options.headerMayMove;
    if (isMeant || evidence.dialect.headerLine != 0 || !span.isSound() || evidence.traits().numberColumns < 2)
        return false;
    std::set<std::string_view> names;
    for (const Field& field : span.fields()) {
        if (isNameLike(field.raw))
            names.insert(field.raw);
    }
    return names.size() == span.width();
}

} // namespace

void proposeRepeatedHeader(Span& span, Proposals& proposals)
{
    const LineGroup& group = span.groups().front();
    if (!span.isOneGroup()) {
        // A header that was split at the top is split again each time.
        if (span.fields().size() == span.width() &&
            span.evidence().headers.likeness(span.text()) == HeaderLikeness::Same)
            proposeDrop(span, Kind::RepeatedHeader, -10, proposals);
        return;
    }
    if (group.isHeader) {
        proposeDrop(span, Kind::RepeatedHeader, -20, proposals);
        return;
    }
    if (!group.scannedWhole && isUnexpectedHeader(span)) {
        proposeDrop(span, Kind::Title, 0, proposals).needsReview = true;
        return;
    }
    if (!group.scannedWhole && span.standsAlone() && isTitleOfNextTable(span)) {
        proposeDrop(span, Kind::Title, -8, proposals);
        return;
    }
    const auto role = group.blank || group.scannedWhole || !span.standsAlone()
                          ? std::nullopt
                          : span.evidence().headers.repeatsTopLine(span.text());
    if (!role || *role == MarginRole::Ruler || *role == MarginRole::Comment)
        return;
    if (!span.isSound() || *role == MarginRole::Units || unusualGaps(span) > 0 || startsUnlikeRecord(span))
        proposeDrop(span, *role == MarginRole::Units ? Kind::UnitsRow : Kind::Title, -8, proposals);
}

// A file without a last line end was joined to the next, whose header now ends a record.
void cleanGluedHeader(LineInRepair& line, const Evidence& evidence)
{
    if ((line.valid && !evidence.check.watch().endsInHeader(line.text)) ||
        evidence.isOff(Kind::RepeatedHeader))
        return;
    while (const auto start = evidence.headers.gluedHeaderAt(line.text)) {
        if (isComment(line.text) || isBlankLine(std::string_view(line.text).substr(0, *start)))
            return;
        line.text.resize(*start);
        line.kinds.add(Kind::RepeatedHeader);
    }
}

} // namespace rowmend
