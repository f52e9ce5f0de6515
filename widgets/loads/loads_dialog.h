#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "widgets/forms/form_parts.h"
#include "widgets/forms/job_status.h"

namespace rowmend {

// A dialog that works on one table of a destination.
class LoadsDialog : public FormDialog {
    Q_OBJECT

public:
    // While a job runs this stops it, and the dialog stays to tell how far it got.
    void reject() override;

protected:
    LoadsDialog(const char* name, const QString& title, TablePlace place, Workspace workspace,
                QWidget* parent);

    // Puts the status and a button to close below the content.
    void layOutAround(const QString& heading, QVBoxLayout* content, QPushButton* action, QSize size);

    TablePlace m_place;
    Workspace m_workspace;
    JobStatus* m_status;
};

} // namespace rowmend
