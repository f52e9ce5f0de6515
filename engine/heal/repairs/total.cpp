// A report has rows of sums among or below its records.
#include "engine/heal/repairs/helpers.h"

#include "engine/dialect/decoration.h"
#include "engine/dialect/value_shape.h"

namespace rowmend {
namespace {

struct Sums {
    bool match = false; // Some amount is the sum of its column.
    bool aboveMean = false;
    bool outsize = false; // Some amount is far beyond any in its column.
    // If an amount could be the sum of its column before records were lost, this counts the column's values.
    double addends = 0;
    bool isClose = false; // That amount is within a quarter of the sum.
};

Sums compareWithColumns(Span& span)
{
    Sums sums;
    for (std::size_t position = 0; position < std::min(span.width(), span.fields().size()); ++position) {
        const ColumnProfile& profile = span.profileAt(position);
        const auto amount = parseAmount(span.fields()[position].raw);
        if (!amount || *amount == 0 || profile.count() < 2)
            continue;
        sums.match |= span.evidence().sampleIsWholeText &&
                      std::abs(*amount - profile.sum()) < threshold::sumTolerance &&
                      std::abs(*amount) > profile.largest();
        sums.aboveMean |= std::abs(*amount) > std::abs(profile.sum()) / profile.count();
        sums.outsize |= std::abs(*amount) > 3 * profile.largest();
        if (std::abs(*amount) > profile.largest() && profile.sum() != 0 &&
            *amount / profile.sum() >= threshold::leastShareOfSum) {
            sums.addends = std::max<double>(sums.addends, profile.count());
            sums.isClose |= *amount / profile.sum() <= 1 / threshold::leastShareOfSum;
        }
    }
    return sums;
}

// A subtotal leaves the other labels of its row empty.
bool hasGapInText(Span& span)
{
    for (std::size_t position = 0; position < span.width(); ++position) {
        const ColumnProfile& profile = span.profileAt(position);
        if (profile.isAlwaysFilled() && !profile.isNumbered() && trimmed(span.fields()[position].raw).empty())
            return true;
    }
    return false;
}

// A total that disagrees with its column matters most, so a closing line need not match the sum.
void proposeIfSum(Span& span, const Sums& sums, bool hasLabel, std::size_t gaps, Proposals& proposals)
{
    constexpr double manyAddends = 8;
    const bool atEnd = span.isNearEnd();
    const bool mayBeSum = atEnd && sums.addends > 0;
    const bool sumsMany = atEnd && sums.addends >= manyAddends;
    const bool sure = hasLabel ? (sums.match && atEnd) || (startsUnlikeRecord(span) && (atEnd || gaps > 0)) ||
                                     gaps >= 2 || (mayBeSum && gaps > 0) || sumsMany
                               : (sums.match && atEnd && gaps > 0) || (sumsMany && sums.isClose && gaps >= 2);
    const bool likely =
        hasLabel ? gaps > 0 || mayBeSum || (atEnd && sums.outsize && !span.evidence().sampleIsWholeText)
                 : sumsMany && (gaps >= 2 || (gaps == 1 && sums.isClose));
    if (sure || likely)
        proposeDrop(span, Kind::Total, 0, proposals).needsReview = !sure;
}

} // namespace

void proposeTotal(Span& span, Proposals& proposals)
{
    if (!span.standsAlone() || span.groups().front().scannedWhole || span.width() < 2)
        return;
    if (span.evidence().traits().sumRows.contains(span.text())) {
        proposeDrop(span, Kind::Total, 0, proposals);
        return;
    }
    std::size_t labels = 0;
    std::size_t amounts = 0;
    std::size_t dashes = 0;
    bool isLongerLabel = false;
    for (const Field& field : span.fields()) {
        std::string_view cell = trimmed(field.raw);
        if (cell.find_first_not_of('-') == std::string_view::npos) {
            dashes += cell.empty() ? 0 : 1;
            continue;
        }
        if (isNumberLike(cell)) {
            ++amounts;
            continue;
        }
        // One cell may hold both label and amount, as in "Total: 8306.36".
        if (const std::size_t gap = cell.find_last_of(" :");
            gap != std::string_view::npos && isNumberLike(cell.substr(gap + 1))) {
            cell = cell.substr(0, gap);
            ++amounts;
        }
        isLongerLabel = !isTotalLabel(cell);
        if (++labels > 1 || (isLongerLabel && !isLongerTotalLabel(cell)))
            return;
    }
    // "Subtotal (37 records)" has its figure in the label.
    if (amounts == 0 && (labels == 0 || isLongerLabel || !hasDigit(span.text())))
        return;
    if (!span.isSound()) {
        if (labels == 1 && (!isLongerLabel || span.isNearEnd()) &&
            !span.profileAt(0).hasSeen(span.fields().front().raw))
            proposeDrop(span, Kind::Total, span.isNearEnd() ? -2 : 4, proposals);
        return;
    }
    // A firm can be called Total. Its row is then filled like any other, and is not a sum.
    const Sums sums = compareWithColumns(span);
    const std::size_t gaps = unusualGaps(span) + (isLongerLabel ? 0 : dashes);
    if (isLongerLabel) {
        // A statistical table has rows such as "Total exports" among its records, so only a sum is sure.
        const bool isSum = sums.match && span.isNearEnd();
        if (isSum || (hasGapInText(span) && (sums.aboveMean || span.evidence().traits().totalLabels > 2)))
            proposeDrop(span, Kind::Total, 0, proposals).needsReview = !isSum;
        return;
    }
    proposeIfSum(span, sums, labels == 1, gaps, proposals);
}

} // namespace rowmend
