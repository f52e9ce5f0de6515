#pragma once

#include "engine/workspace/run.h"
#include "widgets/charts/bar_chart.h"

namespace rowmend {

// Charts as many of the most damaged columns as fit.
class DamagedColumnsChart : public BarChart {
    Q_OBJECT

public:
    // The most damaged column must come first.
    void setColumns(const std::vector<ColumnDamage>& columns, const QString& picked);
    Bars barsFor(QSize size) const override;

signals:
    // `column` is empty if the user deselected the bar.
    void picked(const QString& column);

protected:
    void pick(int bar) override;

private:
    std::vector<ColumnDamage> m_columns;
    QString m_picked;
};

} // namespace rowmend
