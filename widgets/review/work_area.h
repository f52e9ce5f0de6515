#pragma once

#include "widgets/review/review_actions.h"

#include <QTimer>

class QStackedWidget;

namespace rowmend {

class AlignedView;
class FindBar;
class QuestionCard;
class RecordView;
class SettingsActions;

// Shows one file's question, counts and causes, the panes or the record view, and the decision card.
class WorkArea : public QWidget {
    Q_OBJECT

public:
    WorkArea(ReviewSession& session, ReviewActions& actions, SettingsActions& settingsActions);

    // Focuses the open question. `why` says what has to wait for the answer, and may be empty.
    void askForAnswer(const QString& why);

signals:
    void placeDescribed(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showRecordView(bool shown);
    void followQuestion(bool hadFocus);
    void showBanner();
    void showOutcome(const QString& outcome);
    void placeOutcome();

    ReviewSession& m_session;
    ReviewActions& m_actions;
    QuestionCard* m_question;
    QLabel* m_banner;
    FindBar* m_find;
    AlignedView* m_panes;
    RecordView* m_record;
    QStackedWidget* m_views;
    QWidget* m_decision;
    QLabel* m_outcome;
    QTimer m_outcomeTimer;
};

} // namespace rowmend
