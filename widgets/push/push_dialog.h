#pragma once

#include "engine/jobs/push_job.h"
#include "widgets/common/background.h"
#include "widgets/common/parts.h"

#include <QDialog>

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
    // Another table than the file's own is the one that counts now.
    void tableChosen(const QString& table);

private:
    void layOut(const QString& fileName);
    void preview();
    void showPreview(const PushPreview& preview);
    void approve();
    void keepTable();
    void showProgress(Phase phase, double share);
    void showOutcome(const Badge& outcome, bool delivered);

    OpenedFile m_file;
    Workspace m_workspace;
    PushForm* m_form;
    QLabel* m_message;
    QProgressBar* m_progress;
    QPushButton* m_audit;
    QPushButton* m_close;
    QPushButton* m_approve;
    Background m_previewer;
    Background m_pusher;
};

} // namespace rowmend
