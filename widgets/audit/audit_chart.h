#pragma once

#include "engine/jobs/audit_job.h"

#include <QWidget>

class QCustomPlot;

namespace rowmend {

// The only place that knows QCustomPlot.
class AuditChart : public QWidget {
    Q_OBJECT

public:
    enum class Subject : std::uint8_t { Days, Kinds };

    explicit AuditChart(Subject subject);

    // The days are shown from `from` to today, those without runs too.
    void setTotals(const AuditTotals& totals, QDate from);

protected:
    bool event(QEvent* event) override;

private:
    void redraw();
    void drawDays();
    void drawKinds();

    Subject m_subject;
    AuditTotals m_totals;
    QDate m_from;
    QCustomPlot* m_plot;
};

} // namespace rowmend
