#include "engine/jobs/review/walk_job.h"

#include "engine/base/qt/messages.h"
#include "engine/heal/review_search.h"
#include "engine/jobs/messages/file_messages.h"

#include <limits>

namespace rowmend {
namespace {

using IsWanted = bool (*)(const Decision&);

bool isLeftFromCut(const Decision& decision)
{
    return decision.heldBack() && decision.holdReason == HoldReason::Recut;
}

bool isUndecided(const Decision& decision)
{
    return decision.decidedBy.empty() || decision.state == State::ToReview || isLeftFromCut(decision);
}

WalkStop nextByLine(const Review& review, const FindingFilter& filter, LineNumber from, bool forward,
                    IsWanted wanted, const Control& control)
{
    const auto firstBeyond = [&](LineNumber line) {
        LineNumber found = 0;
        forEachFindingFrom(review, line, forward, filter, control, [&](const Decision& decision) {
            if ((forward ? decision.firstLine > line : decision.firstLine < line) && wanted(decision))
                found = decision.firstLine;
            return found == 0;
        });
        return found;
    };
    if (const LineNumber line = firstBeyond(from); line > 0)
        return {line};
    return {firstBeyond(forward ? 0 : std::numeric_limits<LineNumber>::max()), from > 0};
}

WalkStop nextByConfidence(const Review& review, const FindingFilter& filter, const WalkStart& from,
                          bool forward, IsWanted wanted, const Control& control)
{
    using Rank = std::pair<double, LineNumber>;
    const auto before = [forward](const Rank& one, const Rank& other) {
        return forward ? one < other : other < one;
    };
    const bool underWay = from.decision && filter.matches(*from.decision);
    std::optional<Rank> first;
    std::optional<Rank> next;
    forEachFindingFrom(review, 0, true, filter, control, [&](const Decision& decision) {
        const Rank rank(decision.confidence, decision.firstLine);
        if (!wanted(decision))
            return true;
        if (!first || before(rank, *first))
            first = rank;
        if (underWay && before({from.decision->confidence, from.line}, rank) &&
            (!next || before(rank, *next)))
            next = rank;
        return true;
    });
    return next ? WalkStop{next->second} : WalkStop{first ? first->second : 0, underWay};
}

WalkStop nextWanted(const Review& review, const Walk& walk, const WalkStart& from, bool forward,
                    IsWanted wanted, const Control& control)
{
    return walk.leastSureFirst ? nextByConfidence(review, walk.filter, from, forward, wanted, control)
                               : nextByLine(review, walk.filter, from.line, forward, wanted, control);
}

QString changePattern(const Change& change)
{
    if (change.added.empty() || change.added.front().decidedBy.empty())
        return Messages::tr("Line %1 reset");
    const Decision& decision = change.added.front();
    if (decision.state == State::Edited && decision.records() == 0)
        return Messages::tr("Line %1 dropped");
    if (change.added.size() == 2 && change.added.back().firstLine == change.line)
        return Messages::tr("Record split above line %1");
    if (decision.holdReason == HoldReason::Recut && decision.lines() > 1)
        return Messages::tr("Line %1 joined with its neighbour");
    if (decision.holdReason == HoldReason::Recut)
        return Messages::tr("Line %1 read as a record");
    if (decision.state == State::Quarantined)
        return Messages::tr("Line %1 quarantined");
    return decision.state == State::Edited ? Messages::tr("Line %1 edited")
                                           : Messages::tr("Line %1 accepted");
}

} // namespace

WalkStop nextFinding(const Review& review, const Walk& walk, const WalkStart& from, bool forward,
                     const Control& control)
{
    return nextWanted(review, walk, from, forward, [](const Decision&) { return true; }, control);
}

WalkStop nextToDecide(const Review& review, const Walk& walk, const WalkStart& from, const Control& control)
{
    if (walk.filter != FindingFilter{} || !from.decision || !from.decision->heldBack())
        return nextWanted(review, walk, from, true, isUndecided, control);
    for (const Fate fate : {Fate::ToReview, Fate::Quarantined}) {
        const Walk narrowed{{.fate = fate}, walk.leastSureFirst};
        if (const WalkStop stop = nextWanted(review, narrowed, from, true, isUndecided, control);
            stop.line > 0)
            return stop;
    }
    return {};
}

LineNumber lineLeftToMend(const Change& change)
{
    LineNumber line = 0;
    for (const Decision& decision : change.added) {
        if (!isLeftFromCut(decision))
            continue;
        if (decision.firstLine <= change.line && change.line <= decision.lastLine)
            return change.line;
        line = line == 0 ? decision.firstLine : line;
    }
    return line;
}

QString changeText(const Change& change)
{
    if (!change.rulesAdded.empty())
        return Messages::tr("All suggestions like line %1 accepted (%2)")
            .arg(numberText(change.line), kindTitle(change.rulesAdded.front().kind));
    const auto isQuarantined = [](const Decision& decision) {
        return decision.state == State::Quarantined && decision.holdReason != HoldReason::Recut;
    };
    const auto isAccepted = [](const Decision& decision) { return decision.state == State::Accepted; };
    const Count records = std::ssize(change.added);
    if (records > 1 && std::ranges::all_of(change.added, isQuarantined))
        return Messages::tr("%1 records quarantined").arg(numberText(records));
    if (records > 1 && std::ranges::all_of(change.added, isAccepted))
        return Messages::tr("%1 records accepted").arg(numberText(records));
    if (records > 2 &&
        std::ranges::all_of(change.added, [](const Decision& each) { return fateOf(each) == Fate::Dropped; }))
        return Messages::tr("%1 records dropped").arg(numberText(records));
    if (records == 0 && (!change.rulesRemoved.empty() || change.removed.size() > 2))
        return Messages::tr("Decisions from line %1 on reset").arg(numberText(change.line));
    return changePattern(change).arg(numberText(change.line));
}

} // namespace rowmend
