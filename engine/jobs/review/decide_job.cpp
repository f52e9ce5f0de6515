#include "engine/jobs/review/decide_job.h"

#include "engine/heal/record_values.h"
#include "engine/text/lines.h"
#include "engine/workspace/decision_store.h"

#include <algorithm>
#include <set>
#include <utility>

namespace rowmend {
namespace {

// Holds the current state of the record or finding that a line belongs to.
struct Subject {
    Decision decision; // For a clean record, only the position is set.
    Fate fate = Fate::Clean;
    bool hasFinding = false;
    Stretch line;

    Stretch whole() const
    {
        return {{decision.range.begin, decision.firstLine}, {decision.range.end, decision.lastLine + 1}};
    }
};

Subject subjectOf(const Piece& piece, LineNumber line)
{
    Subject subject{.decision = {.range = piece.range,
                                 .firstLine = piece.firstLine,
                                 .lastLine = piece.firstLine + piece.lines - 1},
                    .fate = piece.fate,
                    .hasFinding = piece.decision != nullptr};
    if (subject.hasFinding)
        subject.decision = *piece.decision;
    std::size_t at = 0;
    for (LineNumber passed = piece.firstLine; passed < line; ++passed)
        at = nextLineStart(piece.raw, at);
    subject.line = {{piece.range.begin + at, line},
                    {piece.range.begin + nextLineStart(piece.raw, at), line + 1}};
    return subject;
}

// Returns a subject for each record that holds any of the lines, except the header.
std::vector<Subject> subjectsAt(const Review& review, const std::set<LineNumber>& lines)
{
    std::vector<Subject> subjects;
    TextBuffer buffer;
    for (auto next = lines.lower_bound(1);
         next != lines.end() && review.blockOfLine(*next) < review.blockCount();) {
        review.forEachPiece(review.load(review.blockOfLine(*next), buffer), [&](const Piece& piece) {
            const LineNumber end = piece.firstLine + piece.lines;
            if (*next < end && piece.fate != Fate::Header)
                subjects.push_back(subjectOf(piece, *next));
            next = *next < end ? lines.lower_bound(end) : next;
            return next != lines.end();
        });
    }
    return subjects;
}

std::optional<Subject> subjectAt(const Review& review, LineNumber line)
{
    std::vector<Subject> subjects = subjectsAt(review, {line});
    return subjects.empty() ? std::nullopt : std::optional(std::move(subjects.front()));
}

Change changeTo(const Review& review, std::vector<Decision> decisions, LineNumber line)
{
    const std::string user = currentUser().toStdString();
    std::map<ByteOffset, Decision> removed;
    for (Decision& decision : decisions) {
        decision.decidedBy = user;
        decision.source = DecisionSource::Singly;
        if (decision.holdReason == HoldReason::Outdated)
            decision.holdReason = HoldReason::None;
        for (Decision& own : review.ownDecisionsAround(decision.range)) {
            if (const ByteRange range = own.range; range.overlaps(decision.range))
                removed.emplace(range.begin, std::move(own));
        }
    }
    Change change{.added = std::move(decisions), .line = line};
    for (auto& [begin, own] : removed)
        change.removed.push_back(std::move(own));
    return change;
}

// A finding keeps its kind. A clean record gets that of what the person did.
Decision decided(const Subject& subject, State state, Kind kindIfClean)
{
    Decision decision = subject.decision;
    decision.state = state;
    if (decision.holdReason == HoldReason::Recut)
        decision.holdReason = HoldReason::None;
    if (!subject.hasFinding) {
        decision.kind = kindIfClean;
        decision.kinds = {kindIfClean};
    }
    return decision;
}

bool isManualCandidate(const RepairCandidate& candidate)
{
    return candidate.kind == Kind::EditedRecord || candidate.kind == Kind::DroppedLine;
}

Decision withCandidate(const Subject& subject, RepairCandidate candidate)
{
    Decision decision = decided(subject, State::Edited, candidate.kind);
    std::erase_if(decision.candidates, isManualCandidate);
    decision.candidates.insert(decision.candidates.begin(), std::move(candidate));
    return decision;
}

void addLeftOver(std::vector<Decision>& decisions, const Review& review, Stretch lines)
{
    if (lines.begin == lines.end)
        return;
    Decision& rest = decisions.emplace_back(recut(review, lines));
    if (rest.state == State::Edited)
        rest.state = State::ToReview;
}

Change join(const Review& review, LineNumber line, bool above)
{
    const auto subject = subjectAt(review, line);
    if (!subject)
        return {};
    const auto other =
        subjectAt(review, above ? subject->decision.firstLine - 1 : subject->decision.lastLine + 1);
    if (!other)
        return {};
    std::vector decisions{recut(review, above ? Stretch{other->line.begin, subject->whole().end}
                                              : Stretch{subject->whole().begin, other->line.end})};
    addLeftOver(decisions, review,
                above ? Stretch{other->whole().begin, other->line.begin}
                      : Stretch{other->line.end, other->whole().end});
    return changeTo(review, std::move(decisions), line);
}

BulkRule ruleLike(const Review& review, const Decision& suggestion)
{
    return {.kind = suggestion.kind,
            .column = suggestion.ruleColumn(),
            .until = review.inspection().text().size(),
            .decidedBy = currentUser().toStdString()};
}

// Bulk rules skip the records that a user has reopened or cut anew.
bool hasNoManualDecision(const Review& review, const Decision& decision)
{
    return review.ownDecisionsAround(decision.range).empty();
}

// Stops early if `visit` returns false.
void forEachHeldBack(const Review& review, Kind kind, const std::function<bool(const Decision&)>& visit)
{
    review.forEachDecision(
        [&](const Decision& decision) {
            return decision.kind != kind || !decision.heldBack() || decision.isSeen() || visit(decision);
        },
        {.kinds = {kind}});
}

} // namespace

void commit(Review& review, const Change& change, const Workspace& workspace)
{
    if (change.empty())
        return;
    Review changed = review;
    changed.apply(change);
    saveChange(workspace, review.inspection(), change);
    review = std::move(changed);
}

Change acceptReading(const Review& review, LineNumber line, std::size_t candidate)
{
    const auto subject = subjectAt(review, line);
    if (!subject || candidate >= subject->decision.candidates.size())
        return {};
    Decision decision = decided(*subject, State::Accepted, Kind::EditedRecord);
    const auto chosen = decision.candidates.begin() + static_cast<std::ptrdiff_t>(candidate);
    std::rotate(decision.candidates.begin(), chosen, std::next(chosen));
    if (isManualCandidate(decision.candidates.front())) {
        decision.state = State::Edited;
    } else if (const Kind kind = decision.candidates.front().kind; kind != decision.kind) {
        // The chosen candidate may be for another kind of damage.
        decision.kinds.remove(std::exchange(decision.kind, kind));
        decision.kinds.add(kind);
    }
    return changeTo(review, {std::move(decision)}, line);
}

Change quarantine(const Review& review, std::span<const LineNumber> lines)
{
    std::vector<Decision> decisions;
    for (const Subject& subject : subjectsAt(review, {lines.begin(), lines.end()}))
        decisions.push_back(decided(subject, State::Quarantined, Kind::SetAside));
    return changeTo(review, std::move(decisions), lines.empty() ? 0 : lines.front());
}

Change quarantine(const Review& review, LineNumber line)
{
    return quarantine(review, std::span(&line, 1));
}

Change forgetDecision(const Review& review, LineNumber line)
{
    const auto subject = subjectAt(review, line);
    if (!subject || subject->decision.decidedBy.empty())
        return {};
    Change change{.removed = review.ownDecisionsAround(subject->decision.range), .line = line};
    if (subject->decision.source != DecisionSource::Singly) {
        // The rule stays for the others, so this one becomes an exception to it.
        Decision& reopened = change.added.emplace_back(subject->decision);
        reopened.state = State::ToReview;
        reopened.source = DecisionSource::Singly;
        reopened.decidedBy.clear();
    }
    return change;
}

CellRows recordsToEdit(const Review& review, LineNumber line, std::size_t candidate)
{
    const auto subject = subjectAt(review, line);
    if (!subject)
        return {};
    CellRows records;
    if (candidate < subject->decision.candidates.size()) {
        RecordValues(review.inspection())
            .forEachRecord(subject->decision.candidates[candidate], [&](std::span<const Value> values) {
                std::vector<Cell>& cells = records.emplace_back();
                for (const Value& value : values)
                    cells.push_back({std::string(value.value_or("")), !value});
            });
    }
    if (records.empty())
        records.push_back(cellsIn(review, subject->decision.range, line));
    return records;
}

CellRows recordsSplitAt(const Review& review, LineNumber line, std::size_t bytes)
{
    const auto subject = subjectAt(review, line);
    if (!subject)
        return {};
    const ByteRange whole = subject->decision.range;
    const ByteOffset at = std::min(subject->line.begin.offset + bytes, subject->line.end.offset);
    return {cellsIn(review, {whole.begin, at}, line), cellsIn(review, {at, whole.end}, line)};
}

Change editRecords(const Review& review, LineNumber line, const CellRows& records)
{
    const auto subject = subjectAt(review, line);
    return subject
               ? changeTo(review, {withCandidate(*subject, editedReading(records, review.dialect()))}, line)
               : Change();
}

Change joinWithLineAbove(const Review& review, LineNumber line)
{
    return join(review, line, true);
}

Change joinWithLineBelow(const Review& review, LineNumber line)
{
    return join(review, line, false);
}

Change splitAbove(const Review& review, LineNumber line)
{
    const auto subject = subjectAt(review, line);
    if (!subject || subject->decision.firstLine == line)
        return {};
    return changeTo(review,
                    {recut(review, {subject->whole().begin, subject->line.begin}),
                     recut(review, {subject->line.begin, subject->whole().end})},
                    line);
}

Change dropLine(const Review& review, LineNumber line)
{
    const auto subject = subjectAt(review, line);
    if (!subject || subject->fate == Fate::Dropped)
        return {};
    const Subject alone{.decision = {.range = subject->line.range(), .firstLine = line, .lastLine = line}};
    std::vector decisions{
        withCandidate(subject->decision.lines() == 1 ? *subject : alone, {.kind = Kind::DroppedLine})};
    addLeftOver(decisions, review, {subject->whole().begin, subject->line.begin});
    addLeftOver(decisions, review, {subject->line.end, subject->whole().end});
    return changeTo(review, std::move(decisions), line);
}

Change putBack(const Review& review, LineNumber line)
{
    const auto subject = subjectAt(review, line);
    if (!subject || subject->fate != Fate::Dropped)
        return {};
    const std::vector<RepairCandidate>& candidates = subject->decision.candidates;
    const std::vector<Decision> own = review.ownDecisionsAround(subject->decision.range);
    if (own.size() == 1 && candidates.front().kind == Kind::DroppedLine) {
        // A line that a user dropped goes back to the engine's decision, unless the engine drops it too.
        Change forget = forgetDecision(review, line);
        Review without = review;
        without.apply(forget);
        if (const auto engines = subjectAt(without, line); engines && engines->fate != Fate::Dropped)
            return forget;
    }
    const auto kept =
        std::ranges::find_if(candidates, [](const RepairCandidate& each) { return each.recordCount > 0; });
    if (kept != candidates.end())
        return acceptReading(review, line, static_cast<std::size_t>(kept - candidates.begin()));
    Decision decision = recut(review, subject->whole());
    if (decision.state == State::Applied) {
        decision.state = State::Quarantined;
        decision.candidates.clear();
    }
    return changeTo(review, {std::move(decision)}, line);
}

Count countAlike(const Review& review, const Decision& suggestion, const Control& control)
{
    const BulkRule rule = ruleLike(review, suggestion);
    Count count = 0;
    review.forEachDecision(
        [&](const Decision& decision) {
            control.throwIfStopped();
            if (rule.covers(decision) &&
                (decision.range == suggestion.range || hasNoManualDecision(review, decision)))
                ++count;
            return true;
        },
        {.kinds = {rule.kind}, .fate = Fate::ToReview});
    return count;
}

Change acceptAllAlike(const Review& review, const Decision& suggestion)
{
    if (suggestion.state != State::ToReview)
        return {};
    Change change = hasNoManualDecision(review, suggestion) ? Change{.line = suggestion.firstLine}
                                                            : acceptReading(review, suggestion.firstLine);
    const auto covers = [&](const BulkRule& rule) { return rule.covers(suggestion); };
    if (std::ranges::none_of(review.rules(), covers) && suggestion.kind != Kind::EditedRecord)
        change.rulesAdded = {ruleLike(review, suggestion)};
    return change;
}

Count countHeldBack(const Review& review, Kind kind, const Control& control)
{
    Count records = 0;
    forEachHeldBack(review, kind, [&](const Decision&) {
        control.throwIfStopped();
        ++records;
        return true;
    });
    return records;
}

Change decideHeldBack(const Review& review, Kind kind, BulkChoice choice)
{
    std::vector<Decision> decisions;
    forEachHeldBack(review, kind, [&](const Decision& decision) {
        const Subject subject{.decision = decision, .hasFinding = true};
        if (choice == BulkChoice::Drop)
            decisions.push_back(withCandidate(subject, {.kind = Kind::DroppedLine}));
        else if (choice == BulkChoice::Quarantine)
            decisions.push_back(decided(subject, State::Quarantined, kind));
        else if (decision.state == State::ToReview)
            decisions.push_back(decided(subject, State::Accepted, kind));
        return std::ssize(decisions) < mostDecidedAtOnce;
    });
    const LineNumber line = decisions.empty() ? 0 : decisions.front().firstLine;
    return changeTo(review, std::move(decisions), line);
}

} // namespace rowmend
