#pragma once

#include "engine/jobs/review/columns_job.h"

#include <QWidget>

namespace rowmend {

// The bars alone, small enough for a table's cell.
void paintDistribution(QPainter& painter, const QRectF& room, const ColumnStats& stats);

// A column's distribution with its axis. Pointing at a bar gives its figures.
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
