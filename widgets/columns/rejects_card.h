#pragma once

#include "widgets/columns/column_card.h"

class QStandardItemModel;

namespace rowmend {

class ReviewSession;
class RowTable;

// The values of a column that a push would not load, and why.
class RejectsCard : public ColumnCard {
    Q_OBJECT

public:
    RejectsCard(ColumnsSession& session, ReviewSession& review);

private:
    void refresh() override;
    QString summaryOf(const ColumnRejects& rejects) const;
    void list(const std::vector<RejectedValue>& values);
    void showInReview();

    std::vector<RejectedValue> m_listed;
    QLabel* m_summary;
    QStandardItemModel* m_rows;
    RowTable* m_table;
    QPushButton* m_show;
    QPushButton* m_quarantine;
};

} // namespace rowmend
