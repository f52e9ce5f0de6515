#pragma once

#include "widgets/session/review_session.h"

#include <QFrame>

namespace rowmend {

// Shows a file's counts, whether its ledger balances, and its dialect.
class CountsStrip : public QFrame {
    Q_OBJECT

public:
    explicit CountsStrip(const ReviewSession& session);

private:
    void refresh();

    const ReviewSession& m_session;
    Figure* m_rawLines;
    Figure* m_records;
    Figure* m_healed;
    Figure* m_toReview;
    Figure* m_quarantined;
    QLabel* m_ledger;
    QLabel* m_dialect;
};

} // namespace rowmend
