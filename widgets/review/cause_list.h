#pragma once

#include "widgets/session/review_session.h"

#include <QWidget>

namespace rowmend {

// Shows a row for each cause that many records share, with their state and buttons that decide on all.
class CauseList : public QWidget {
    Q_OBJECT

public:
    explicit CauseList(ReviewSession& session);

private:
    void follow();

    ReviewSession& m_session;
    std::vector<Cause> m_causes;
    QWidgetList m_rows;
};

} // namespace rowmend
