#pragma once

#include "engine/heal/recut.h"
#include "engine/jobs/review/decide_job.h"
#include "widgets/session/review_session.h"

namespace rowmend {

// Holds what the field editor starts from.
struct RecordDraft {
    LineNumber line = 0;
    CellRows records;
    std::vector<Cell> nearby; // It is a clean record to compare with, and may be empty.
    int column = -1;
};

// Makes decisions on the selected record. Each is queued in the session, and is skipped if it is no longer
// possible when its turn comes.
class Decider : public QObject {
    Q_OBJECT

public:
    explicit Decider(ReviewSession& session) : m_session(session) {}

    bool canDecide() const;
    bool canChoose(std::size_t candidate) const;
    bool canAccept() const;
    bool canAcceptAlike() const;
    bool canQuarantine() const;
    bool canDecideHeldBack() const;
    bool canJoinBelow() const;
    bool canDrop() const;
    bool canPutBack() const;
    bool canReset() const;

    void choose(std::size_t candidate);
    void accept();
    void quarantine();
    // Decides all the held-back records of the selected one's kind, as one step that can be undone.
    void decideHeldBack(BulkChoice choice);
    void joinAbove();
    void joinBelow();
    // Splits above a line that continues a record, and otherwise asks where to split inside the line.
    void split();
    void drop();
    void putBack();
    void reset();

    // These emit one of the signals below, so that a dialog can ask the user.
    void askAcceptAlike();
    void askEdit();
    void askSplitInside();
    // The dialogs pass the user's answers to these.
    void acceptAlike(const Decision& suggestion);
    void editSplitAt(std::size_t bytes);
    void saveEdit(LineNumber line, const CellRows& records);

signals:
    void alikeCounted(const rowmend::Decision& suggestion, rowmend::Count count);
    void draftReady(const rowmend::RecordDraft& draft);
    void splitPlaceWanted(const rowmend::SharedRow& row);

private:
    using Possible = bool (Decider::*)() const;
    using Records = std::function<CellRows(const Review&, LineNumber)>;

    const Decision* decision() const;
    void when(Possible possible, const CommandQueue::Command& step);
    void commitWhen(Possible possible, const ReviewSession::Decide& work,
                    ReviewSession::Afterwards afterwards = ReviewSession::Afterwards::GoOn);
    void draft(Turn turn, const Records& records, int column);
    void pickSplitPlace();

    ReviewSession& m_session;
};

// Opens a dialog over `page` whenever the decider asks something, and passes the answer back.
void answerWithDialogs(Decider& decider, ReviewSession& session, QWidget& page);

} // namespace rowmend
