#pragma once

#include "engine/jobs/watch/feeds_job.h"
#include "widgets/audit/audit_view.h"
#include "widgets/common/background.h"
#include "widgets/common/parts.h"

#include <QTimer>

class QComboBox;
class QStackedWidget;

namespace rowmend {

class AuditFilters;
class AuditReport;

// Every run of the workspace, or of a destination's shared log, under the filters that are chosen.
class AuditPage : public QWidget {
    Q_OBJECT

public:
    explicit AuditPage(Workspace workspace);

    // What is on show stays until the runs have been read again.
    void reload();
    // The runs whose files a watch has left for a person lead to those files.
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
    QPushButton* m_export = nullptr;
    Notice* m_notice;
    QPushButton* m_showAll;
    AuditReport* m_report;
    QStackedWidget* m_stack;
    QTimer m_pause;
    Background m_lister;
    Background m_reader;
    Background m_sifter;
};

} // namespace rowmend
