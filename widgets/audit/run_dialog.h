#pragma once

#include "engine/jobs/audit/audit_job.h"
#include "widgets/common/background.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;

namespace rowmend {

class KeptDecisions;

// One run: who approved it, how its counts add up, what was staged and loaded, and its decisions.
class RunDialog : public QDialog {
    Q_OBJECT

public:
    // `jump` may be null.
    RunDialog(const Run& run, const HealJump* jump, const Workspace& workspace, QWidget* parent);

    // Adds a button for going to the run's file, which accepts the dialog.
    void offerFile();

private:
    QDialogButtonBox* m_buttons;
    QLabel* m_staged;
    KeptDecisions* m_decisions;
    Background m_reader;
};

} // namespace rowmend
