#pragma once

#include "widgets/review/input_bar.h"
#include "widgets/review/review_actions.h"

class QCheckBox;

namespace rowmend {

// Finds text or a regular expression, from the selection on.
class FindBar : public InputBar {
    Q_OBJECT

public:
    FindBar(ReviewSession& session, ReviewActions& actions);

    // Ends a search that is under way.
    void stop();
    void escape() override;

protected:
    void enter(bool shifted) override;

private:
    void search(bool forward);
    void start(const TextQuery& query, bool forward);
    void showOutcome(const std::optional<TextHit>& hit, bool forward);

    ReviewSession& m_session;
    QCheckBox* m_matchCase;
    QCheckBox* m_pattern;
    QPushButton* m_stop;
    bool m_isSearching = false;
};

} // namespace rowmend
