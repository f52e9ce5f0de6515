#pragma once

#include "engine/jobs/audit/audit_job.h"
#include "widgets/charts/bar_chart.h"
#include "widgets/common/day_span.h"

namespace rowmend {

// Charts raw lines beside records out, by day, week, month or year, whichever is the finest that fits.
class DaysChart : public BarChart {
    Q_OBJECT

public:
    static QString title() { return tr("Raw versus healed"); }
    static std::vector<Badge> volumeLegend();
    static std::vector<std::vector<BarSegment>> volumeStacks(const AuditCounts& counts);

    // A changed `range` resets the zoom.
    void setDays(std::vector<AuditDay> days, DaySpan range, DaySpan picked);
    void resetZoom() { zoomTo(m_range); }
    DaySpan shownDays() const { return m_shown; }

    Bars barsFor(QSize size) const override;
    std::vector<Badge> legend() const override { return volumeLegend(); }

signals:
    // `days` is invalid if the user deselected the bar.
    void picked(rowmend::DaySpan days);
    void zoomed(bool zoomedIn);

protected:
    void pick(int bar) override;
    void sweep(int first, int last) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    DaySpan periodAt(int bar) const;
    void zoomTo(DaySpan days);
    void zoomBy(double factor);
    void panBy(qint64 days);

    std::vector<AuditDay> m_days;
    DaySpan m_range;
    DaySpan m_shown;
    DaySpan m_picked;
    int m_wheelAngle = 0;
};

} // namespace rowmend
