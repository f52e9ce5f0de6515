#pragma once

#include "engine/heal/recut.h"
#include "widgets/review/review_session.h"

namespace rowmend {

// What the field editor starts from.
struct RecordDraft {
    LineNumber line = 0;
    CellRows records;
    std::vector<Cell> nearby; // A clean record to compare with, if there is one.
    int column = -1;
};

// What can be decided about the selected record. Each step takes its turn in the session, and is passed over
// where it is not possible by then.
class Decider : public QObject {
    Q_OBJECT

public:
    explicit Decider(ReviewSession& session) : m_session(session) {}

    bool canDecide() const;
    bool canChoose(std::size_t reading) const;
    bool canAccept() const;
    bool canAcceptAlike() const;
    bool canQuarantine() const;
    bool canJoinBelow() const;
    bool canDrop() const;
    bool canPutBack() const;
    bool canReset() const;

    void choose(std::size_t reading);
    void accept();
    void quarantine();
    void joinAbove();
    void joinBelow();
    // Above a line that continues a record, and else inside the line.
    void split();
    void drop();
    void putBack();
    void reset();

    // These ask the person first, through the signals,
    void askAcceptAlike();
    void askEdit();
    void askSplitInside();
    // and these take the answers.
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
    void when(Possible possible, const std::function<void()>& step);
    void commitWhen(Possible possible, const ReviewSession::Decide& work,
                    ReviewSession::Afterwards afterwards = ReviewSession::Afterwards::GoOn);
    void draft(const Records& records, int column);
    void pickSplitPlace();

    ReviewSession& m_session;
};

} // namespace rowmend
