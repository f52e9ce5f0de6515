#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "engine/jobs/push/push_job.h"
#include "widgets/common/background.h"
#include "widgets/common/parts.h"

#include <QDialog>
#include <QTimer>

class QPlainTextEdit;
class QProgressBar;

namespace rowmend {

class PushForm;

// Shows what a push will do, pushes once a person approves, and says what came of it.
class PushDialog : public QDialog {
    Q_OBJECT

public:
    PushDialog(const QString& fileName, OpenedFile file, Workspace workspace, QWidget* parent);

    // During a push this cancels it, and the dialog stays to tell how far it got.
    void reject() override;

signals:
    void pushed(const rowmend::Run& run);
    void auditWanted();
    void rejectsWanted();
    void loadsWanted();
    // Another destination or table than the file's own is the one that counts now.
    void placeChosen(const rowmend::TablePlace& place);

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
    QPushButton* m_loads;
    QPushButton* m_audit;
    QPushButton* m_close;
    QPushButton* m_approve;
    QTimer m_pause;
    Background m_previewer;
    Background m_pusher;
};

} // namespace rowmend
