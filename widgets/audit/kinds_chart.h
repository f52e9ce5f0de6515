#pragma once

#include "engine/jobs/audit/audit_job.h"
#include "widgets/charts/bar_chart.h"

namespace rowmend {

// Charts findings by kind, the commonest first. Kinds that do not fit share the last bar.
class KindsChart : public BarChart {
    Q_OBJECT

public:
    static QString title() { return tr("Damage by kind"); }
    static QString titleOf(KindSet kinds);

    void setFindings(const AuditTotals& totals, KindSet picked);

    Bars barsFor(QSize size) const override;

signals:
    // `kinds` is empty if the user deselected the bar.
    void picked(rowmend::KindSet kinds);

protected:
    void pick(int bar) override;

private:
    std::vector<KindSet> groupsFor(QSize size) const;

    std::array<Count, kindCount> m_findings{};
    std::array<Count, kindCount> m_files{};
    KindSet m_picked;
};

} // namespace rowmend
