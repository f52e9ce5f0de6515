// Scoring every field of every split record would take most of a large file's time, and nearly always ends
// alike. A split is routine if it is inside a column of free text, all its other values plainly fit, and a
// whole record or another such split stands on either side. The column must be split often, or else many
// columns after it must show that the last line belongs there. All other lines go to the solver.
#include "engine/heal/solve/routine_splits.h"

#include "engine/heal/proposal/gate.h"
#include "engine/heal/repairs/repairs.h"

namespace rowmend {
namespace {

bool isUndamagedLine(const LineGroup& group)
{
    return !group.sound && !group.isHeader && group.cleaned.empty() && group.holdReason == HoldReason::None &&
           !group.hasInsertedText && !group.continues && !group.fromOutside.endsInQuotes;
}

// Returns the next group with delimiters, if only plain text stands between it and `first`.
std::optional<std::size_t> findLastLine(std::size_t first, const Window& window)
{
    const std::vector<LineGroup>& groups = window.groups();
    if (groups[first].fromOutside.delimiters == 0 || !isUndamagedLine(groups[first]))
        return std::nullopt;
    for (std::size_t last = first + 1; last < groups.size() && isUndamagedLine(groups[last]); ++last) {
        if (groups[last].fromOutside.delimiters > 0)
            return last;
        if (!groups[last].isPlainText || looksInserted(window.textOf(groups[last])))
            break;
    }
    return std::nullopt;
}

// The values of such a column show whether a field is in the right place.
bool isAnchor(const ColumnProfile& profile)
{
    return !profile.isFreeText() || profile.isClosed();
}

bool isFamiliar(const Field& field, const ColumnProfile& profile)
{
    return !field.escaped && (profile.hasKnownShape(field.raw) || profile.hasSeen(field.raw));
}

bool isAdmittedAt(const Field& field, std::size_t position, const Span& span)
{
    return span.profileAt(position).rules().admits(span.parser().value(field), span.syntax().delimiter);
}

// Returns how many filled anchors stand after the break, or 0 if the other values do not plainly fit.
std::size_t countAnchorsAfter(std::size_t broken, const Span& span)
{
    // A wide record has an unusual value somewhere.
    std::size_t tolerated = span.width() / 40;
    const std::vector<Field>& fields = span.fields();
    bool followsAnchor = false;
    std::size_t anchors = 0;
    for (std::size_t position = 0; position < fields.size(); ++position) {
        const ColumnProfile& profile = span.profileAt(position);
        const Field& field = fields[position];
        const bool isTextBetweenAnchors = followsAnchor && !isAnchor(profile) &&
                                          profile.rules().admitsAll() && position + 1 < fields.size() &&
                                          isAnchor(span.profileAt(position + 1));
        if (position != broken && !isTextBetweenAnchors && !isFamiliar(field, profile) &&
            (!isAdmittedAt(field, position, span) ||
             (span.scorer().fitOnce(field, position).misfit() && tolerated-- == 0)))
            return 0;
        followsAnchor = isAnchor(profile) && !field.raw.empty();
        anchors += followsAnchor && position > broken ? 1 : 0;
    }
    return anchors;
}

// Two records that were cut short can add up to one.
bool lastLineCouldStartRecord(std::size_t broken, const Span& span)
{
    const std::span<const Field> fields = std::span(span.fields()).subspan(broken);
    const std::string_view value = fields.front().raw;
    for (std::size_t position = 0; position < fields.size(); ++position) {
        const Field field =
            position == 0 ? Field{value.substr(value.find_last_of("\r\n") + 1)} : fields[position];
        if (isAnchor(span.profileAt(position)) && !isFamiliar(field, span.profileAt(position)) &&
            (!isAdmittedAt(field, position, span) || span.scorer().fitOnce(field, position).misfit()))
            return false;
    }
    return true;
}

std::optional<Proposal> proposeIfRoutine(const Span& span)
{
    const Evidence& evidence = span.evidence();
    const std::vector<Field>& fields = span.fields();
    const std::size_t broken =
        span.groups().front().fromOutside.delimiters - (span.syntax().opensWithDelimiter ? 1 : 0);
    if (fields.size() != span.width() || span.faults().any() || broken == 0 || broken + 1 >= fields.size())
        return std::nullopt;
    const Field& field = fields[broken];
    const ColumnProfile& profile = span.profileAt(broken);
    if (isAnchor(profile) || profile.rules().forbidsSpaces() || profile.count() < threshold::valuesForRule ||
        field.escaped || !hasBareBreak(field) || trimmed(field.raw).size() != field.raw.size())
        return std::nullopt;
    const bool isOftenSplit = evidence.priors.isRoutine(Kind::SplitRecord, span.scorer().columnAt(broken));
    if (countAnchorsAfter(broken, span) < (isOftenSplit ? 1 : threshold::anchorsForRoutine) ||
        lastLineCouldStartRecord(broken, span) || !joinPassesGate(broken, span))
        return std::nullopt;
    return Proposal{.kind = Kind::SplitRecord,
                    .fields = fields,
                    .position = static_cast<int>(broken),
                    .focus = field.raw,
                    .needsReview = evidence.isPhaseInDoubt,
                    .fitsWell = true,
                    .hasPassedGate = true};
}

std::vector<CoverStep> findLikelySplits(const Window& window, Span& span)
{
    const std::vector<LineGroup>& groups = window.groups();
    std::vector<CoverStep> splits;
    for (std::size_t first = 0; first < groups.size(); ++first) {
        const auto last = findLastLine(first, window);
        if (!last ||
            groups[first].fromOutside.delimiters + groups[*last].fromOutside.delimiters !=
                span.evidence().delimitersInRecord() ||
            !span.evidence().priors.isUsualEnding(window.endingOf(*last)))
            continue;
        span.moveTo(first, *last);
        if (auto proposal = proposeIfRoutine(span)) {
            splits.push_back({.first = first, .last = *last, .isRoutine = true});
            splits.back().proposals.push_back(std::move(*proposal));
            first = *last;
        }
    }
    return splits;
}

} // namespace

std::vector<CoverStep> findRoutineSplits(const Window& window, Span& span)
{
    const Evidence& evidence = span.evidence();
    if (!evidence.allowsRoutineSplits || evidence.text.origin().cells ||
        evidence.dialect.omitsTrailingEmpties)
        return {};
    std::vector<CoverStep> splits = findLikelySplits(window, span);
    const std::vector<LineGroup>& groups = window.groups();
    std::vector<bool> isInRecord(groups.size());
    for (std::size_t group = 0; group < groups.size(); ++group)
        isInRecord[group] = groups[group].scannedWhole;
    for (const CoverStep& split : splits)
        isInRecord[split.first] = isInRecord[split.last] = true;
    std::erase_if(splits, [&](const CoverStep& split) {
        return split.first == 0 || !isInRecord[split.first - 1] || split.last + 1 == groups.size() ||
               !isInRecord[split.last + 1];
    });
    return splits;
}

} // namespace rowmend
