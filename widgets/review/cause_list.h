#pragma once

#include "widgets/review/review_session.h"

#include <QWidget>

namespace rowmend {

// One row for each cause behind many records: its sentence, how they stand, and the steps that decide on all.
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
