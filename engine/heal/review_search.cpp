#include "engine/heal/review_search.h"

#include <algorithm>
#include <iterator>
#include <set>

namespace rowmend {
namespace {

// Blocks index fates but not states, so this adds the fate that the filter's state implies.
FindingFilter filterForBlocks(const Review& review, FindingFilter filter)
{
    if (filter.state == State::Quarantined)
        filter.fate = Fate::Quarantined;
    // Accepted and edited lines were suggestions, or lie under a user's decision, which is never skipped.
    else if (filter.state == State::ToReview || filter.state == State::Edited ||
             (filter.state == State::Accepted && !review.inspection().options().acceptSuggestions))
        filter.fate = Fate::ToReview;
    return filter;
}

bool hasValue(const Piece& piece, const CellValue& value, const Review& review)
{
    if (piece.fate == Fate::Header)
        return false;
    if (std::string scratch; piece.decision == nullptr)
        return review.inspection().parser().value(piece.fields[value.column], scratch) == value.text;
    return std::ranges::any_of(cellsOf(piece, review), [&](const std::vector<Cell>& record) {
        return value.column < record.size() && record[value.column].text == value.text;
    });
}

// A clean record has no decision, so it gets one that says only where it is.
std::vector<Decision> recordsWithValue(const Review& review, std::size_t block, const CellValue& value,
                                       TextBuffer& buffer)
{
    std::vector<Decision> found;
    review.forEachPiece(review.load(block, buffer), [&](const Piece& piece) {
        if (hasValue(piece, value, review))
            found.push_back(piece.decision != nullptr
                                ? *piece.decision
                                : Decision{.range = piece.range,
                                           .firstLine = piece.firstLine,
                                           .lastLine = piece.firstLine + piece.lines - 1,
                                           .state = State::Noted});
        return true;
    });
    return found;
}

// Returns the last line that it took, or std::nullopt if the findings ran out first.
std::optional<LineNumber> takeMatchingLines(const Review& review, const ExcerptRequest& request, bool forward,
                                            const Control& control, std::set<LineNumber>& lines)
{
    const LineNumber from = forward ? request.line : request.line - 1;
    Count wanted = forward ? request.after : request.before;
    LineNumber taken = from;
    forEachFindingFrom(review, from, forward, request.filter, control, [&](const Decision& decision) {
        for (LineNumber line = std::clamp(from, decision.firstLine, decision.lastLine);
             wanted > 0 && line >= decision.firstLine && line <= decision.lastLine;
             line += forward ? 1 : -1) {
            lines.insert(taken = line);
            --wanted;
        }
        return wanted > 0;
    });
    return wanted == 0 ? std::optional(taken) : std::nullopt;
}

} // namespace

void visitPieceAt(const Review& review, LineNumber line, const std::function<void(const Piece&)>& visit)
{
    const std::size_t block = review.blockOfLine(line);
    if (line < 1 || block >= review.blockCount())
        return;
    TextBuffer buffer;
    review.forEachPiece(review.load(block, buffer), [&](const Piece& piece) {
        if (piece.firstLine + piece.lines <= line)
            return true;
        visit(piece);
        return false;
    });
}

void forEachFindingFrom(const Review& review, LineNumber line, bool forward, const FindingFilter& filter,
                        const Control& control, const std::function<bool(const Decision&)>& visit)
{
    const FindingFilter forBlocks = filterForBlocks(review, filter);
    const std::size_t count = review.blockCount();
    TextBuffer buffer;
    // Going backwards, the index wraps round below zero and so ends the loop too.
    for (std::size_t index = std::min(review.blockOfLine(line), count - 1); index < count;
         forward ? ++index : --index) {
        control.throwIfStopped();
        const Block block = review.blockAt(index);
        if (!filter.value && !review.mayHold(block, forBlocks))
            continue;
        std::vector<Decision> decisions =
            filter.value ? recordsWithValue(review, index, *filter.value, buffer) : review.decisionsOf(block);
        if (!forward)
            std::ranges::reverse(decisions);
        for (const Decision& decision : decisions) {
            const bool reached = forward ? decision.lastLine >= line : decision.firstLine <= line;
            if (reached && filter.matches(decision) && !visit(decision))
                return;
        }
    }
}

LineNumber matchingLineFrom(const Review& review, const FindingFilter& filter, LineNumber line, Count rows,
                            const Control& control)
{
    std::set<LineNumber> lines{line};
    const bool forward = rows > 0;
    takeMatchingLines(review, {filter, forward ? line + 1 : line, -rows, rows}, forward, control, lines);
    return forward ? *lines.rbegin() : *lines.begin();
}

Excerpt excerptOf(const Review& review, const ExcerptRequest& request, const Control& control)
{
    const LineNumber settled = review.inspection().blocks().end().line - 1;
    std::set<LineNumber> lines;
    Excerpt excerpt{.first = takeMatchingLines(review, request, false, control, lines).value_or(1),
                    .last = takeMatchingLines(review, request, true, control, lines).value_or(settled)};
    visitPieceAt(review, request.kept, [&](const Piece& piece) {
        excerpt.keepsOther = request.filter.value
                                 ? !hasValue(piece, *request.filter.value, review)
                                 : piece.decision == nullptr || !request.filter.matches(*piece.decision);
        const LineNumber last =
            std::min({piece.firstLine + piece.lines - 1, excerpt.last, request.kept + request.after});
        for (LineNumber line = std::max({piece.firstLine, excerpt.first, request.kept - request.before});
             line <= last; ++line)
            lines.insert(line);
    });
    for (auto next = lines.begin(); next != lines.end();) {
        control.throwIfStopped();
        const LineNumber first = *next;
        Count run = 0;
        for (; next != lines.end() && *next == first + run; ++next)
            ++run;
        std::ranges::move(alignedRows(review, first, run), std::back_inserter(excerpt.rows));
    }
    return excerpt;
}

} // namespace rowmend
