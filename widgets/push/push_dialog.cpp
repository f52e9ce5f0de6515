#include "widgets/push/push_dialog.h"

#include "engine/jobs/wording.h"
#include "widgets/common/marks.h"
#include "widgets/push/push_form.h"

#include <QProgressBar>

namespace rowmend {

PushDialog::PushDialog(const QString& fileName, OpenedFile file, Workspace workspace, QWidget* parent)
    : QDialog(parent), m_file(std::move(file)), m_workspace(std::move(workspace)),
      m_form(new PushForm(m_file)), m_message(named(paragraph("banner"), "pushMessage")),
      m_progress(new QProgressBar), m_audit(named(new QPushButton(tr("Show in Audit")), "showAudit")),
      m_close(named(new QPushButton(tr("Cancel")), "closePush")),
      m_approve(withRole(named(new QPushButton(tr("Approve and push")), "approve"), "primary"))
{
    setObjectName(QStringLiteral("pushDialog"));
    setWindowTitle(tr("Approve and push"));
    setAttribute(Qt::WA_DeleteOnClose);
    layOut(fileName);

    connect(m_form, &PushForm::optionsChanged, this, &PushDialog::preview);
    connect(m_form, &PushForm::rejectsWanted, this, [this] {
        keepTable();
        accept();
        emit rejectsWanted();
    });
    connect(m_approve, &QPushButton::clicked, this, &PushDialog::approve);
    connect(m_close, &QPushButton::clicked, this, &PushDialog::reject);
    connect(m_audit, &QPushButton::clicked, this, &PushDialog::auditWanted);
    connect(m_audit, &QPushButton::clicked, this, &PushDialog::accept);
    connect(&m_previewer, &Background::failed, this,
            [this](const QString& why) { showPreview({.outcome = RunStatus::Failed, .message = why}); });
    connect(&m_pusher, &Background::progressed, this, &PushDialog::showProgress);
    connect(&m_pusher, &Background::failed, this,
            [this](const QString& why) { showOutcome({why, Tone::Bad}, false); });
    preview();
    // Placed by hand: a window manager may lose a dialog that changes its size while it appears.
    adjustSize();
    move(parent->geometry().center().x() - (width() / 2), parent->geometry().top() + (parent->height() / 10));
}

void PushDialog::layOut(const QString& fileName)
{
    m_progress->setAccessibleName(tr("Progress of the push"));
    m_progress->setTextVisible(false);
    m_progress->hide();
    m_message->hide();
    m_audit->hide();
    m_approve->setDefault(true);
    QHBoxLayout* buttons = rowIn(nullptr, {}, 8);
    buttons->addStretch();
    for (QPushButton* button : {m_audit, m_close, m_approve})
        buttons->addWidget(button);
    QVBoxLayout* column = columnIn(this, {22, 18, 22, 18}, 14);
    column->addWidget(paragraph("title", tr("Push %1").arg(fileName)));
    column->addWidget(m_form);
    column->addWidget(m_message);
    column->addWidget(m_progress);
    column->addLayout(buttons);
    column->addStrut(38 * fontMetrics().height());
    column->setSizeConstraint(QLayout::SetFixedSize);
}

void PushDialog::preview()
{
    m_approve->setEnabled(false);
    m_previewer.start([file = m_file, options = m_form->options(), workspace = m_workspace](
                          const Control& control) { return previewPush(file, options, workspace, control); },
                      [this](const PushPreview& seen) { showPreview(seen); });
}

void PushDialog::showPreview(const PushPreview& preview)
{
    const bool goesAhead = preview.outcome == RunStatus::Loaded;
    m_form->showPreview(preview);
    m_approve->setEnabled(goesAhead);
    showBadge(m_message,
              {preview.message, goesAhead ? Tone::Warning : badgeOf({.status = preview.outcome}).tone});
}

void PushDialog::approve()
{
    m_progress->show();
    m_progress->setFocus(); // Not Cancel, which a second press of Enter would hit.
    m_approve->setEnabled(false);
    m_close->setText(tr("Cancel"));
    m_form->setEnabled(false);
    m_audit->hide();
    showProgress(Phase::Staging, 0);
    m_pusher.start(
        [file = m_file, options = m_form->options(), workspace = m_workspace](const Control& control) {
            return push(file, options, workspace, control);
        },
        [this](const Run& run) {
            showOutcome({runText(run), run.status == RunStatus::Loaded ? Tone::Good : badgeOf(run).tone},
                        run.delivered());
            m_audit->show();
            if (run.delivered())
                keepTable();
            emit pushed(run);
        });
}

void PushDialog::keepTable()
{
    if (const auto table = m_form->otherTable())
        emit tableChosen(*table);
}

void PushDialog::showProgress(Phase phase, double share)
{
    m_progress->setValue(qRound(share * 100));
    showBadge(m_message, {tr("%1…").arg(phaseTitle(phase)), Tone::Accent});
}

void PushDialog::showOutcome(const Badge& outcome, bool delivered)
{
    showBadge(m_message, outcome);
    m_close->setFocus();
    m_progress->hide();
    m_close->setText(tr("Close"));
    m_form->setEnabled(!delivered);
    m_approve->setVisible(!delivered);
    m_approve->setEnabled(!delivered);
}

void PushDialog::reject()
{
    if (m_pusher.isBusy())
        m_pusher.cancel();
    else
        QDialog::reject();
}

} // namespace rowmend
