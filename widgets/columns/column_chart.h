#pragma once

#include "engine/jobs/review/columns_job.h"

#include <QWidget>

namespace rowmend {

// Paints only the bars, so that they fit into a table cell.
void paintDistribution(QPainter& painter, const QRectF& room, const ColumnStats& stats);

// Charts a column's distribution with its axis. A tool tip shows each bar's figures.
class ColumnChart : public QWidget {
    Q_OBJECT

public:
    ColumnChart();

    void setStats(const ColumnStats& stats);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF plotArea() const;
    QString figuresOf(std::size_t bar) const;

    ColumnStats m_stats;
};

} // namespace rowmend
