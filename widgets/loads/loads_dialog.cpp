#include "widgets/loads/loads_dialogs.h"

namespace rowmend {

LoadsDialog::LoadsDialog(const char* name, const QString& title, TableRef place, Workspace workspace,
                         QWidget* parent)
    : FormDialog(name, title, parent), m_place(std::move(place)), m_workspace(std::move(workspace)),
      m_status(new JobStatus("loadsDialogStatus"))
{
}

void LoadsDialog::layOutAround(const QString& heading, QVBoxLayout* content, QPushButton* action, QSize size)
{
    QPushButton* close = rejectButton("closeLoadsDialog", tr("Close"));
    content->addWidget(m_status);
    layOut(heading, content, {close, action}, 0, size);
}

void LoadsDialog::reject()
{
    if (m_status->isBusy())
        m_status->cancel();
    else
        QDialog::reject();
}

} // namespace rowmend
