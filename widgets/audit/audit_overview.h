#pragma once

#include "widgets/audit/audit_view.h"
#include "widgets/common/controls.h"

#include <QPicture>

namespace rowmend {

class DamagedColumnsChart;
class DaysChart;
class FeedQualityTable;
class FilesChart;
class KindsChart;
class RunTable;
class TabbedCard;

// Shows the audit's totals, call-outs, charts and tables of runs and feeds.
class AuditOverview : public QWidget {
    Q_OBJECT

public:
    AuditOverview();

    void setView(const SharedAuditView& view);
    // Describes what has been picked in the charts and call-outs.
    QStringList pickedTexts() const;
    // The picture's heading names the days shown and the `filters`.
    QPicture picture(const QStringList& filters) const;

signals:
    void picksWanted(const rowmend::AuditPicks& picks);
    // `run` belongs to the current AuditView.
    void runWanted(const rowmend::Run& run);
    void feedWanted(const QString& feed);

private:
    QLayout* makeTotals();
    void addCallOuts(QVBoxLayout& column);
    void fillVolumeCard();
    void fillDamageCard();
    QWidget* makeTables();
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
    FilesChart* m_fileVolumes;
    FilesChart* m_fileRates;
    KindsChart* m_kinds;
    DamagedColumnsChart* m_columns;
    TabbedCard* m_volumeCard;
    TabbedCard* m_damageCard;
    QToolButton* m_runsTab = nullptr;
    QToolButton* m_feedsTab = nullptr;
    QPushButton* m_daysChip;
    QPushButton* m_kindsChip;
    QPushButton* m_flagChip;
    QPushButton* m_columnChip;
    RunTable* m_runs;
    FeedQualityTable* m_feeds;
};

} // namespace rowmend
