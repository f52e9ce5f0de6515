#pragma once

#include "widgets/session/review_session.h"

#include <QFrame>

namespace rowmend {

class ComparedModel;
class FieldTable;

// Lists the fields of the selected record vertically, raw beside healed.
class RecordView : public QFrame {
    Q_OBJECT

public:
    explicit RecordView(ReviewSession& session);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void showSelectedColumn();
    void pick(const QModelIndex& field);
    void moveToRecord(bool forward);
    QString summaryText() const;

    ReviewSession& m_session;
    ComparedModel* m_model;
    FieldTable* m_table;
    QLabel* m_title;
    QLabel* m_summary;
    SharedRow m_shown;
    bool m_isFollowing = false;
    JobRunner m_reader;
};

} // namespace rowmend
