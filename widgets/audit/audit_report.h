#pragma once

#include "widgets/audit/audit_view.h"
#include "widgets/common/controls.h"

#include <QPicture>

namespace rowmend {

class DaysChart;
class KindsChart;
class RunTable;

// Shows the audit's totals, call-outs, charts and table of runs.
class AuditReport : public QWidget {
    Q_OBJECT

public:
    AuditReport();

    void setView(const SharedAuditView& view);
    // The picture's heading names the days shown and the `filters`.
    QPicture picture(const QStringList& filters) const;

signals:
    void picksWanted(const rowmend::AuditPicks& picks);
    // `run` belongs to the current AuditView.
    void runWanted(const rowmend::Run& run);

private:
    QLayout* makeTotals();
    void addCallOuts(QVBoxLayout& column);
    QLayout* makeCharts();
    QWidget* makeRuns();
    template <typename Value>
    void pick(Value AuditPicks::* what, Value value);
    void showTotals();
    void showCallOuts();
    void showChips();

    SharedAuditView m_view;
    Figure* m_files;
    Figure* m_rawLines;
    Figure* m_records;
    Figure* m_healed;
    Figure* m_heldBack;
    Figure* m_attention;
    CallOut* m_gaps;
    CallOut* m_jumps;
    QPushButton* m_allJumps = nullptr;
    DaysChart* m_days;
    KindsChart* m_kinds;
    QLabel* m_runCount;
    QPushButton* m_daysChip;
    QPushButton* m_kindsChip;
    QPushButton* m_flagChip;
    RunTable* m_runs;
};

} // namespace rowmend
