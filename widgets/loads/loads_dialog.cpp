#include "widgets/loads/loads_dialog.h"

namespace rowmend {

LoadsDialog::LoadsDialog(const char* name, const QString& title, TablePlace place, Workspace workspace,
                         QWidget* parent)
    : FormDialog(name, title, parent), m_place(std::move(place)), m_workspace(std::move(workspace)),
      m_status(new JobStatus("loadsDialogStatus"))
{
}

void LoadsDialog::layOutAround(const QString& heading, QVBoxLayout* content, QPushButton* action, QSize size)
{
    auto* close = named(new QPushButton(tr("Close")), "closeLoadsDialog");
    connect(close, &QPushButton::clicked, this, &LoadsDialog::reject);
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
