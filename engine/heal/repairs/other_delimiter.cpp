// One record was written with another delimiter than the rest.
#include "engine/heal/repairs/helpers.h"

namespace rowmend {
namespace {

void proposeWith(Span& span, const char* delimiter, double damage, Proposals& proposals)
{
    Syntax syntax = span.syntax();
    if (syntax.delimiter == delimiter || countOf(span.text(), delimiter) + 1 < span.width())
        return;
    syntax.delimiter = delimiter;
    std::vector<Field> fields;
    if (FieldParser(syntax).split(span.text(), fields).any() || fields.size() > 4 * span.width())
        return;
    if (fields.size() == span.width())
        proposals.push_back({.kind = Kind::OtherDelimiter,
                             .cost = damage + costOfRecords(span.scorer(), fields),
                             .fields = fields});
    else if (fields.size() > span.width())
        proposeMerges(span, fields, delimiter, Kind::OtherDelimiter,
                      damage + (syntax.delimiter == " " ? 0 : 4), proposals);
}

} // namespace

void proposeOtherDelimiter(Span& span, Proposals& proposals)
{
    if (span.width() < 2 || !span.standsAlone() || span.isSound())
        return;
    for (const char* const delimiter : otherDelimiters)
        proposeWith(span, delimiter, span.scorer().prior(Kind::OtherDelimiter, prior::otherDelimiter),
                    proposals);
    // Any sentence splits at its spaces; only columns of numbers can show that it is a record.
    if (span.evidence().traits().numberColumns >= 2 && holdsNumber(span.text()))
        proposeWith(span, " ", span.scorer().prior(Kind::OtherDelimiter, prior::spaceAsDelimiter), proposals);
}

} // namespace rowmend
