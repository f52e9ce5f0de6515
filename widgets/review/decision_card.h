#pragma once

#include "widgets/review/review_actions.h"

#include <QFrame>

namespace rowmend {

class ReadingButton;

// What was done with the selected lines and why, the other ways to read them, and the buttons that decide.
class DecisionCard : public QFrame {
    Q_OBJECT

public:
    DecisionCard(ReviewSession& session, ReviewActions& actions, QAction& readAs);

private:
    QLayout* makeButtons();
    void refresh();
    void weigh(const std::shared_ptr<const Decision>& decision);
    void showReadings();
    void showAlike(Count count);
    Badge badge() const;
    QString explanation() const;
    QString adviceWithoutSelection() const;

    ReviewSession& m_session;
    ReviewActions& m_actions;
    QLabel* m_state;
    QLabel* m_why;
    QLabel* m_remark;
    std::vector<ReadingButton*> m_readings;
    ActionButton* m_acceptAlike;
    ActionButton* m_putBack;
    ActionButton* m_reset;
    QPushButton* m_chooseHeader;
    std::shared_ptr<const Decision> m_weighed;
    QStringList m_reasons;
    Background m_reasoner;
    Background m_counter;
};

} // namespace rowmend
