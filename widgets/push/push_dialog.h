#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "engine/jobs/push/push_job.h"
#include "widgets/common/controls.h"
#include "widgets/common/job_runner.h"

#include <QDialog>
#include <QTimer>

class QPlainTextEdit;
class QProgressBar;

namespace rowmend {

class PushForm;

// Previews a push, runs it once the user approves, and shows the outcome.
class PushDialog : public QDialog {
    Q_OBJECT

public:
    PushDialog(const QString& fileName, OpenedFile file, Workspace workspace, QWidget* parent);

    // During a push this only cancels it, and the dialog stays open to show how far it got.
    void reject() override;

signals:
    void pushed(const rowmend::Run& run);
    void auditWanted();
    void columnsWanted();
    void tableWanted();
    // The user has chosen another destination or table than the file's own.
    void placeChosen(const rowmend::TableRef& place);

private:
    void layOut(const QString& fileName);
    void preview();
    void showPreview(const PushPreview& preview);
    void approve();
    void keepPlace();
    void showSql();
    void showProgress(Phase phase, double share);
    void showOutcome(const Badge& outcome, bool delivered);

    OpenedFile m_file;
    Workspace m_workspace;
    PushForm* m_form;
    QPlainTextEdit* m_sql;
    QPushButton* m_foldSql;
    QPushButton* m_copySql;
    QLabel* m_message;
    QProgressBar* m_progress;
    QPushButton* m_table;
    QPushButton* m_audit;
    QPushButton* m_close;
    QPushButton* m_approve;
    QTimer m_pause;
    JobRunner m_previewer;
    JobRunner m_pusher;
};

} // namespace rowmend
