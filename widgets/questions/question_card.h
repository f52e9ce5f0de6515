#pragma once

#include "widgets/questions/answer_previews.h"

#include <QFrame>

class QGridLayout;

namespace rowmend {

class AnswerButton;
class SettingsActions;

// Shows the current file's open question. Pointing at an answer previews it, and a click gives it.
class QuestionCard : public QFrame {
    Q_OBJECT

public:
    QuestionCard(ReviewSession& session, SettingsActions& actions);

    // Takes the focus, and says what has to wait for the answer.
    void requestAnswer(const QString& why);

signals:
    // Another question is shown, or none. `hadFocus` says whether the card had the focus before.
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
    SettingsActions& m_actions;
    AnswerPreviews m_previews;
    const Question* m_question = nullptr;
    std::optional<Review> m_questionOwner; // It keeps m_question alive.
    QLabel* m_title;
    QLabel* m_why;
    QLabel* m_request;
    QGridLayout* m_grid;
    std::vector<AnswerButton*> m_answers;
    QPushButton* m_other;
    QLabel* m_consequence;
    QLabel* m_previewStatus;
};

} // namespace rowmend
