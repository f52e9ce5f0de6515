#include "widgets/review/decider.h"

#include "engine/jobs/review/reading_reasons.h"

namespace rowmend {

using Afterwards = ReviewSession::Afterwards;

const Decision* Decider::decision() const
{
    return canDecide() ? m_session.selection()->decision.get() : nullptr;
}

bool Decider::canDecide() const
{
    return m_session.canDecide() && m_session.selection() && m_session.selection()->fate != Fate::Header;
}

bool Decider::canChoose(std::size_t candidate) const
{
    return decision() != nullptr && candidate < decision()->candidates.size();
}

bool Decider::canAccept() const
{
    const std::size_t candidate = m_session.chosenCandidate().value_or(0);
    return canChoose(candidate) &&
           (candidate > 0 || (decision()->state != State::Accepted && decision()->state != State::Edited));
}

bool Decider::canAcceptAlike() const
{
    return canChoose(0) && decision()->state == State::ToReview && decision()->kind != Kind::EditedRecord &&
           m_session.chosenCandidate().value_or(0) == 0;
}

bool Decider::canQuarantine() const
{
    // Quarantining a record that Rowmend has quarantined marks it as seen, and moves on.
    return canDecide() && (decision() == nullptr || !decision()->isSeen());
}

bool Decider::canDecideHeldBack() const
{
    return decision() != nullptr && decision()->heldBack() && !decision()->isSeen();
}

bool Decider::canJoinBelow() const
{
    return canDecide() && m_session.selection()->pieceLastLine < m_session.lineCount();
}

bool Decider::canDrop() const
{
    return canDecide() && m_session.selection()->fate != Fate::Dropped;
}

bool Decider::canPutBack() const
{
    return canDecide() && m_session.selection()->fate == Fate::Dropped;
}

bool Decider::canReset() const
{
    return decision() != nullptr && !decision()->decidedBy.empty();
}

void Decider::when(Possible possible, const CommandQueue::Command& step)
{
    m_session.enqueue([this, possible, step](Turn turn) {
        if ((this->*possible)())
            step(turn);
    });
}

void Decider::commitWhen(Possible possible, const ReviewSession::Decide& work, Afterwards afterwards)
{
    when(possible, [this, work, afterwards](Turn turn) { m_session.decideNow(turn, work, afterwards); });
}

void Decider::choose(std::size_t candidate)
{
    m_session.enqueue([this, candidate](Turn turn) {
        if (canChoose(candidate))
            m_session.preview(turn, candidate);
    });
}

void Decider::accept()
{
    when(&Decider::canAccept, [this](Turn turn) {
        m_session.decideNow(
            turn,
            [candidate = m_session.chosenCandidate().value_or(0)](const Review& review, LineNumber line) {
                return acceptReading(review, line, candidate);
            },
            Afterwards::GoOn);
    });
}

void Decider::quarantine()
{
    commitWhen(&Decider::canQuarantine,
               [](const Review& review, LineNumber line) { return rowmend::quarantine(review, line); });
}

void Decider::decideHeldBack(BulkChoice choice)
{
    when(&Decider::canDecideHeldBack, [this, choice](Turn turn) {
        m_session.decideNow(
            turn,
            [kind = decision()->kind, choice](const Review& review, LineNumber) {
                return rowmend::decideHeldBack(review, kind, choice);
            },
            Afterwards::GoOn);
    });
}

void Decider::joinAbove()
{
    commitWhen(&Decider::canDecide, joinWithLineAbove);
}

void Decider::joinBelow()
{
    commitWhen(&Decider::canJoinBelow, joinWithLineBelow);
}

void Decider::split()
{
    when(&Decider::canDecide, [this](Turn turn) {
        if (m_session.selection()->continuesRecord())
            m_session.decideNow(turn, splitAbove, Afterwards::GoOn);
        else
            pickSplitPlace();
    });
}

void Decider::drop()
{
    commitWhen(&Decider::canDrop, dropLine);
}

void Decider::putBack()
{
    commitWhen(&Decider::canPutBack, rowmend::putBack, Afterwards::Stay);
}

void Decider::reset()
{
    commitWhen(&Decider::canReset, forgetDecision, Afterwards::Stay);
}

void Decider::askAcceptAlike()
{
    when(&Decider::canAcceptAlike, [this](Turn turn) {
        const std::shared_ptr<const Decision> suggestion = m_session.selection()->decision;
        m_session.read(
            turn,
            [suggestion](const Review& review, const Control& control) {
                return countAlike(review, *suggestion, control);
            },
            [this, suggestion](Count count) {
                m_session.interrupt(); // Keys typed ahead were meant for the dialog.
                emit alikeCounted(*suggestion, count);
            });
    });
}

void Decider::acceptAlike(const Decision& suggestion)
{
    commitWhen(&Decider::canAcceptAlike,
               [suggestion](const Review& review, LineNumber) { return acceptAllAlike(review, suggestion); });
}

void Decider::askEdit()
{
    when(&Decider::canDecide, [this](Turn turn) {
        draft(
            turn,
            [candidate = m_session.chosenCandidate().value_or(0)](const Review& review, LineNumber line) {
                return recordsToEdit(review, line, candidate);
            },
            m_session.selectedColumn());
    });
}

void Decider::askSplitInside()
{
    when(&Decider::canDecide, [this](Turn) { pickSplitPlace(); });
}

void Decider::pickSplitPlace()
{
    m_session.interrupt();
    emit splitPlaceWanted(m_session.selection());
}

void Decider::editSplitAt(std::size_t bytes)
{
    when(&Decider::canDecide, [this, bytes](Turn turn) {
        draft(
            turn,
            [bytes](const Review& review, LineNumber line) { return recordsSplitAt(review, line, bytes); },
            -1);
    });
}

void Decider::draft(Turn turn, const Records& records, int column)
{
    m_session.read(
        turn,
        [records, column, line = m_session.selectedLine()](const Review& review, const Control&) {
            const CellRows nearby = cleanRecordsNear(review, line, 1);
            return RecordDraft{line, records(review, line),
                               nearby.empty() ? std::vector<Cell>() : nearby.front(), column};
        },
        [this](const RecordDraft& made) {
            m_session.interrupt(); // Keys typed ahead were meant for the editor.
            emit draftReady(made);
        });
}

void Decider::saveEdit(LineNumber line, const CellRows& records)
{
    commitWhen(&Decider::canDecide, [line, records](const Review& review, LineNumber) {
        return editRecords(review, line, records);
    });
}

} // namespace rowmend
