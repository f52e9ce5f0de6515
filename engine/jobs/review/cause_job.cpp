#include "engine/jobs/review/cause_job.h"

#include "engine/workspace/workspace.h"

#include <algorithm>

namespace rowmend {
namespace {

template <typename Visit>
void forEachOfCause(const Review& review, Kind kind, Visit visit)
{
    review.forEachDecision(
        [&](const Decision& decision) {
            visit(decision);
            return true;
        },
        {.kinds = {kind}});
}

bool isDecidedByPerson(const Decision& decision)
{
    return !decision.decidedBy.empty() && decision.source != DecisionSource::ByRecipe;
}

bool isAcceptable(const Review& review, const Decision& decision)
{
    return decision.state == State::ToReview && review.ownDecisionsAround(decision.range).empty();
}

bool isQuarantinable(const Decision& decision)
{
    return decision.state != State::Quarantined && !isDecidedByPerson(decision);
}

Decision decidedAs(Decision decision, State state, const std::string& person)
{
    decision.state = state;
    decision.source = DecisionSource::Singly;
    decision.decidedBy = person;
    return decision;
}

} // namespace

CauseTally tallyCause(const Review& review, Kind kind, const Control& control)
{
    CauseTally tally;
    forEachOfCause(review, kind, [&](const Decision& decision) {
        control.throwIfStopped();
        tally.firstLine = tally.firstLine > 0 ? tally.firstLine : decision.firstLine;
        tally.toReview += decision.state == State::ToReview ? 1 : 0;
        tally.quarantined += decision.state == State::Quarantined ? 1 : 0;
        tally.delivered += decision.heldBack() ? 0 : 1;
        tally.acceptable += isAcceptable(review, decision) ? 1 : 0;
        tally.quarantinable += isQuarantinable(decision) ? 1 : 0;
        tally.decided += isDecidedByPerson(decision) ? 1 : 0;
    });
    return tally;
}

Change acceptCause(const Review& review, Kind kind)
{
    const std::string person = currentUser().toStdString();
    const BulkRule rule{.kind = kind, .until = review.inspection().text().size(), .decidedBy = person};
    Change change;
    forEachOfCause(review, kind, [&](const Decision& decision) {
        if (!isAcceptable(review, decision))
            return;
        change.line = change.line > 0 ? change.line : decision.firstLine;
        // The rule does not cover a record that is filed under other damage, or under a column.
        if (!rule.covers(decision))
            change.added.push_back(decidedAs(decision, State::Accepted, person));
        else if (change.rulesAdded.empty())
            change.rulesAdded = {rule};
    });
    return change;
}

Change quarantineCause(const Review& review, Kind kind)
{
    const std::string person = currentUser().toStdString();
    Change change;
    forEachOfCause(review, kind, [&](const Decision& decision) {
        if (!isQuarantinable(decision))
            return;
        change.line = change.line > 0 ? change.line : decision.firstLine;
        std::ranges::move(review.ownDecisionsAround(decision.range), std::back_inserter(change.removed));
        change.added.push_back(decidedAs(decision, State::Quarantined, person));
    });
    return change;
}

Change resetCause(const Review& review, Kind kind)
{
    Change change;
    forEachOfCause(review, kind, [&](const Decision& decision) {
        change.line = change.line > 0 ? change.line : decision.firstLine;
        for (Decision& own : review.ownDecisionsAround(decision.range)) {
            // Records that were cut from the same lines return the same decisions.
            if (change.removed.empty() || change.removed.back().range.begin < own.range.begin)
                change.removed.push_back(std::move(own));
        }
    });
    std::ranges::copy_if(review.rules(), std::back_inserter(change.rulesRemoved), [&](const BulkRule& rule) {
        return rule.kind == kind && rule.source == DecisionSource::InBulk;
    });
    return change;
}

} // namespace rowmend
