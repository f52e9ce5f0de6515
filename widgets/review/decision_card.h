#pragma once

#include "widgets/review/review_actions.h"

#include <QFrame>

namespace rowmend {

class CandidateButton;

// Shows what was done with the selected lines and why, the repair candidates, and the buttons that decide.
class DecisionCard : public QFrame {
    Q_OBJECT

public:
    DecisionCard(ReviewSession& session, ReviewActions& actions, QAction& readAs);

private:
    QLayout* makeButtons();
    void refresh();
    void assess(const std::shared_ptr<const Decision>& decision);
    void showCandidates();
    void showAlike(Count alike, Count heldBack);
    bool needsNoDecision() const;
    Badge badge() const;
    QString explanation() const;
    QString adviceWithoutSelection() const;

    ReviewSession& m_session;
    ReviewActions& m_actions;
    QLabel* m_state;
    QLabel* m_why;
    QLabel* m_remark;
    std::vector<CandidateButton*> m_candidates;
    ActionButton* m_accept;
    ActionButton* m_acceptAlike;
    QPushButton* m_allHeldBack;
    ActionButton* m_putBack;
    ActionButton* m_reset;
    QPushButton* m_chooseHeader;
    std::shared_ptr<const Decision> m_decision;
    QStringList m_reasons;
    JobRunner m_explainer;
    JobRunner m_counter;
};

} // namespace rowmend
