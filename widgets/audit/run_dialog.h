#pragma once

#include "engine/jobs/audit/audit_job.h"
#include "widgets/common/job_runner.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;

namespace rowmend {

class KeptDecisions;

// Shows who approved a run, how its counts add up, what was staged and loaded, and its decisions.
class RunDialog : public QDialog {
    Q_OBJECT

public:
    // `jump` may be null.
    RunDialog(const Run& run, const DamageJump* jump, const Workspace& workspace, QWidget* parent);

    // Adds a button that accepts the dialog, so that the caller can open the run's file.
    void offerFile();

private:
    QDialogButtonBox* m_buttons;
    QLabel* m_staged;
    KeptDecisions* m_decisions;
    JobRunner m_reader;
};

} // namespace rowmend
