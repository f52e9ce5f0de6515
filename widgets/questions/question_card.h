#pragma once

#include "widgets/questions/answer_previews.h"

#include <QFrame>

class QGridLayout;

namespace rowmend {

class AnswerButton;
class SetupActions;

// The current file's open question. The panes preview the answer that was last pointed at, and a click gives
// it.
class QuestionCard : public QFrame {
    Q_OBJECT

public:
    QuestionCard(ReviewSession& session, SetupActions& actions);

    // Takes the focus, and says what has to wait for the answer.
    void insist(const QString& why);

signals:
    // Another question is on show, or none. The focus may have gone with the old answers.
    void questionChanged(bool hadFocus);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void follow();
    void offerAnswers(const Question& question);
    void pointAt(std::size_t answer);
    void showPreviewed();
    QString consequenceText() const;

    ReviewSession& m_session;
    SetupActions& m_actions;
    AnswerPreviews m_previews;
    const Question* m_question = nullptr;
    std::optional<Review> m_asked; // It keeps the question alive.
    QLabel* m_title;
    QLabel* m_why;
    QLabel* m_insistence;
    QGridLayout* m_grid;
    std::vector<AnswerButton*> m_answers;
    QPushButton* m_other;
    QLabel* m_consequence;
    QLabel* m_hindrance;
};

} // namespace rowmend
