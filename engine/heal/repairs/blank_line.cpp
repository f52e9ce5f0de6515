// A blank line is empty, or is a spreadsheet's empty row of bare delimiters.
#include "engine/heal/repairs/helpers.h"

namespace rowmend {
namespace {

// A row of NULLs is a valid record, unless the table has a key that no record goes without.
bool rulesOutRowOfNulls(const Evidence& evidence)
{
    constexpr double convincing = 20;
    // A spreadsheet that has empty rows around its table has them inside it too.
    const auto isEmptyRow = [](const MarginLine& line) {
        return line.role == MarginRole::Blank && !line.text.empty();
    };
    if (std::ranges::any_of(evidence.dialect.top, isEmptyRow) ||
        std::ranges::any_of(evidence.dialect.bottom, isEmptyRow))
        return true;
    return std::ranges::any_of(evidence.columns, [](const ColumnProfile& column) {
        return column.isAlwaysFilled() && (column.isNumbered() || column.count() >= convincing);
    });
}

} // namespace

void proposeBlankLine(Span& span, Proposals& proposals)
{
    const LineGroup& group = span.groups().front();
    if (!span.isOneGroup() || group.scannedWhole)
        return;
    if (group.blank) {
        // In a file of one column, an empty line among the records is an empty value.
        if (span.width() > 1 || span.onlyBlanksFollow() || !group.cleaned.empty())
            proposals.push_back({.kind = Kind::BlankLine,
                                 .outcome = Outcome::Dropped,
                                 .cost = span.width() > 1 ? 1.0 : -20.0,
                                 .fitsWell = true});
        return;
    }
    const auto isEmpty = [](const Field& field) { return !field.quoted && trimmed(field.raw).empty(); };
    if (span.width() > 1 && std::ranges::all_of(span.fields(), isEmpty) &&
        (!span.isSound() || rulesOutRowOfNulls(span.evidence()))) {
        // With fewer fields than a record, it may be the middle of a split one.
        const bool standsAlone = span.fields().size() >= span.width();
        proposeDrop(span, Kind::BlankLine, standsAlone ? -span.generic() : 6, proposals).fitsWell =
            standsAlone;
    }
}

} // namespace rowmend
