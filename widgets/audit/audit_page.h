#pragma once

#include "engine/jobs/watch/feeds_job.h"
#include "widgets/audit/audit_view.h"
#include "widgets/common/controls.h"
#include "widgets/common/job_runner.h"
#include "widgets/common/page.h"

#include <QTimer>

class QComboBox;
class QStackedWidget;

namespace rowmend {

class AuditFilters;
class AuditOverview;
class ExportButton;

// Shows the filtered runs of the workspace, or of a destination's shared log.
class AuditPage : public Page {
    Q_OBJECT

public:
    explicit AuditPage(Workspace workspace);

    void setShown(bool isShown) override
    {
        if (isShown)
            reload();
    }
    // The current view stays until the runs have been read again.
    void reload();
    // The dialog of a run offers to open its file if that file is among these.
    void setWaiting(const std::vector<WaitingFile>& waiting) { m_waiting = waiting; }

signals:
    void filesWanted(const QStringList& paths);

private:
    QLayout* makeToolRow();
    void offerLogs(const QStringList& destinations);
    void readRuns();
    void applyFilters();
    void showView(const SharedAuditView& view);
    void showNotice(const QString& heading, const QString& text);
    void openRun(const Run& run);

    Workspace m_workspace;
    std::shared_ptr<const AuditHistory> m_history;
    SharedAuditView m_view;
    AuditPicks m_picks;
    std::vector<WaitingFile> m_waiting;
    QComboBox* m_log;
    AuditFilters* m_filters;
    ExportButton* m_export = nullptr;
    Notice* m_notice;
    QPushButton* m_showAll;
    AuditOverview* m_overview;
    QStackedWidget* m_stack;
    QTimer m_pause;
    JobRunner m_lister;
    JobRunner m_reader;
    JobRunner m_filterer;
};

} // namespace rowmend
