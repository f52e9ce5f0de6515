#pragma once

#include "widgets/columns/column_card.h"

class QStandardItemModel;

namespace rowmend {

class ColumnChart;

// What a column holds: its type, its distribution, and its longest and most frequent values.
class ValuesCard : public ColumnCard {
    Q_OBJECT

public:
    explicit ValuesCard(ColumnsSession& session);

private:
    void refresh() override;
    void showFrequent(const ColumnStats& stats);

    QLabel* m_type;
    ColumnChart* m_chart;
    QLabel* m_longest;
    QPushButton* m_longestLine;
    QStandardItemModel* m_frequent;
    QLabel* m_distinct;
};

} // namespace rowmend
