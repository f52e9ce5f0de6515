#pragma once

#include "engine/jobs/audit_job.h"
#include "widgets/common/background.h"
#include "widgets/common/parts.h"

class QComboBox;
class QStackedWidget;

namespace rowmend {

class AuditChart;
class RunTable;

// Totals, charts and the table of runs, over a range of days.
class AuditPage : public QWidget {
    Q_OBJECT

public:
    explicit AuditPage(Workspace workspace);

    // For the window to put in its tool row.
    QComboBox* rangeChoice() const { return m_range; }
    void reload();

private:
    QWidget* makeReport();
    void showRuns(const std::vector<Run>& runs, const AuditTotals& totals, QDate since);
    void showNotice(const QString& heading, const QString& text);

    Workspace m_workspace;
    QComboBox* m_range;
    Figure* m_files;
    Figure* m_rawLines;
    Figure* m_records;
    Figure* m_healed;
    Figure* m_heldBack;
    Figure* m_attention;
    AuditChart* m_days;
    AuditChart* m_kinds;
    RunTable* m_runs;
    Notice* m_notice;
    QWidget* m_report;
    QStackedWidget* m_stack;
    Background m_reader;
};

} // namespace rowmend
