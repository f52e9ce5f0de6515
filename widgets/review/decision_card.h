#pragma once

#include "widgets/review/review_actions.h"

#include <QFrame>

namespace rowmend {

class ReadingButton;

// What was done with the selected lines and why, the other ways to read them, and the buttons that decide.
class DecisionCard : public QFrame {
    Q_OBJECT

public:
    DecisionCard(ReviewSession& session, ReviewActions& actions);

private:
    void refresh();
    void showReadings(const std::vector<Reading>& readings);
    Badge badge() const;
    QString explanation() const;
    QString adviceWithoutSelection() const;
    QString remark() const;

    ReviewSession& m_session;
    QLabel* m_state;
    QLabel* m_why;
    QLabel* m_remark;
    std::vector<ReadingButton*> m_readings;
    ActionButton* m_putBack;
    ActionButton* m_reset;
};

} // namespace rowmend
