#pragma once

#include "widgets/review/input_bar.h"
#include "widgets/review/review_actions.h"

namespace rowmend {

// Takes the number of a raw line, and goes there.
class GoToBar : public InputBar {
    Q_OBJECT

public:
    GoToBar(ReviewSession& session, ReviewActions& actions);

protected:
    void enter(bool shifted) override;

private:
    QString rangeText() const;

    ReviewSession& m_session;
};

} // namespace rowmend
