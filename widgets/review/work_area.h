#pragma once

#include "widgets/review/review_actions.h"

#include <QTimer>

class QStackedWidget;

namespace rowmend {

class AlignedView;
class FindBar;
class RecordView;

// The review of one file: its counts, the panes or the record view, and the decision card.
class WorkArea : public QWidget {
    Q_OBJECT

public:
    WorkArea(ReviewSession& session, ReviewActions& actions);

signals:
    void placeDescribed(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showRecordView(bool shown);
    void showBanner();
    void showOutcome(const QString& outcome);
    void placeOutcome();

    ReviewSession& m_session;
    ReviewActions& m_actions;
    QLabel* m_banner;
    FindBar* m_find;
    AlignedView* m_panes;
    RecordView* m_record;
    QStackedWidget* m_views;
    QLabel* m_outcome;
    QTimer m_outcomeTimer;
};

} // namespace rowmend
