// A report's row of sums.
#include "engine/heal/repairs/non_record.h"

#include "engine/dialect/decoration.h"
#include "engine/dialect/value_shape.h"

namespace rowmend {
namespace {

struct Sums {
    bool match = false;   // Some amount is the sum of its column.
    bool outsize = false; // Some amount is far beyond any in its column.
};

Sums compareWithColumns(Span& span)
{
    Sums sums;
    for (std::size_t position = 0; position < std::min(span.width(), span.fields().size()); ++position) {
        const ColumnProfile& profile = span.scorer().profileAt(position);
        const auto amount = parseAmount(span.fields()[position].raw);
        if (!amount || *amount == 0 || profile.count() < 2)
            continue;
        sums.match |= span.evidence().sampleIsWholeText && std::abs(*amount - profile.sum()) < 0.011 &&
                      std::abs(*amount) > profile.largest();
        sums.outsize |= std::abs(*amount) > 3 * profile.largest();
    }
    return sums;
}

} // namespace

void proposeTotal(Span& span, Proposals& proposals)
{
    if (!span.standsAlone() || span.units().front().scannedWhole || span.width() < 2)
        return;
    std::size_t labels = 0;
    std::size_t amounts = 0;
    for (const Field& field : span.fields()) {
        std::string_view cell = trimmed(field.raw);
        if (cell.empty())
            continue;
        if (isNumberLike(cell)) {
            ++amounts;
            continue;
        }
        // "Total: 8306.36" in one cell.
        if (const std::size_t gap = cell.find_last_of(" :");
            gap != std::string_view::npos && isNumberLike(cell.substr(gap + 1))) {
            cell = cell.substr(0, gap);
            ++amounts;
        }
        if (++labels > 1 || !isTotalLabel(cell))
            return;
    }
    if (amounts == 0)
        return;
    if (!span.isSound()) {
        if (labels == 1 && !span.scorer().profileAt(0).hasSeen(span.fields().front().raw))
            proposeDrop(span, Kind::Total, span.isNearEnd() ? -2 : 4, proposals);
        return;
    }
    // A firm can be called Total. Then its row is filled like any other, and is no sum.
    const Sums sums = compareWithColumns(span);
    const std::size_t gaps = unusualGaps(span);
    const bool atEnd = span.isNearEnd();
    const bool sure =
        labels == 1 ? (sums.match && atEnd) || (startsUnlikeRecord(span) && (atEnd || gaps > 0)) || gaps >= 2
                    : sums.match && atEnd && gaps > 0;
    const bool likely =
        labels == 1 && (gaps > 0 || (atEnd && sums.outsize && !span.evidence().sampleIsWholeText));
    if (sure || likely)
        proposeDrop(span, Kind::Total, 0, proposals).needsPerson = !sure;
}

} // namespace rowmend
