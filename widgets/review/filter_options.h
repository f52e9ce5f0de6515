#pragma once

#include "widgets/review/review_actions.h"

class QComboBox;

namespace rowmend {

// Filters the findings by state, and sets how the matching ones are shown and visited.
class FilterOptions : public QWidget {
    Q_OBJECT

public:
    FilterOptions(ReviewSession& session, ReviewActions& actions);

private:
    void pickState(int index);

    ReviewSession& m_session;
    QComboBox* m_state;
};

} // namespace rowmend
