#include "widgets/push/push_dialog.h"

#include "engine/jobs/messages/file_messages.h"
#include "widgets/common/marks.h"
#include "widgets/destinations/destination_choice.h"
#include "widgets/forms/form_controls.h"
#include "widgets/push/push_form.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QProgressBar>

namespace rowmend {

PushDialog::PushDialog(const QString& fileName, OpenedFile file, Workspace workspace, QWidget* parent)
    : QDialog(parent), m_file(std::move(file)), m_workspace(std::move(workspace)),
      m_form(new PushForm(m_file, m_workspace)), m_sql(codeView("pushSql", tr("The SQL that will be run"))),
      m_foldSql(pushButton("foldSql")), m_copySql(pushButton("copySql", tr("Copy"))),
      m_message(named(paragraph("banner"), "pushMessage")), m_progress(new QProgressBar),
      m_table(pushButton("showTable")), m_audit(pushButton("showAudit", tr("Show in Audit"))),
      m_close(pushButton("closePush", tr("Cancel"))),
      m_approve(withRole(
          named(new QPushButton(m_file.settings.origins ? tr("Restage") : tr("Approve and push")), "approve"),
          "primary"))
{
    named(this, "pushDialog")->setWindowTitle(m_approve->text());
    setAttribute(Qt::WA_DeleteOnClose);
    layOut(fileName);
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseBeforeConnecting);

    connect(m_form, &PushForm::optionsChanged, this, &PushDialog::preview);
    connect(&m_pause, &QTimer::timeout, this, &PushDialog::preview);
    connect(m_form, &PushForm::placeChanged, this, [this] {
        m_approve->setEnabled(false);
        m_previewer.cancel();
        m_pause.start();
    });
    connect(m_foldSql, &QPushButton::toggled, this, &PushDialog::showSql);
    connect(m_copySql, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_sql->toPlainText()); });
    connect(m_table, &QPushButton::clicked, this, &PushDialog::tableWanted);
    connect(m_table, &QPushButton::clicked, this, &PushDialog::accept);
    connect(m_form, &PushForm::columnsWanted, this, [this] {
        keepPlace();
        accept();
        emit columnsWanted();
    });
    connect(m_approve, &QPushButton::clicked, this, &PushDialog::approve);
    connect(m_close, &QPushButton::clicked, this, &PushDialog::reject);
    connect(m_audit, &QPushButton::clicked, this, &PushDialog::auditWanted);
    connect(m_audit, &QPushButton::clicked, this, &PushDialog::accept);
    connect(&m_previewer, &JobRunner::failed, this,
            [this](const QString& why) { showPreview({.outcome = RunStatus::Failed, .message = why}); });
    connect(&m_pusher, &JobRunner::progressed, this, &PushDialog::showProgress);
    connect(&m_pusher, &JobRunner::failed, this,
            [this](const QString& why) { showOutcome({why, Tone::Bad}, false); });
    preview();
    // The dialog is placed by hand, because a window manager may misplace one that resizes as it appears.
    adjustSize();
    move(parent->geometry().center().x() - (width() / 2), parent->geometry().top() + (parent->height() / 20));
    m_form->setFocus(Qt::TabFocusReason);
}

void PushDialog::layOut(const QString& fileName)
{
    m_progress->setAccessibleName(tr("Progress of the push"));
    m_progress->setTextVisible(false);
    m_progress->hide();
    m_message->hide();
    m_audit->hide();
    m_table->hide();
    m_sql->setFixedHeight(9 * fontMetrics().height());
    m_foldSql->setCheckable(true);
    m_approve->setDefault(true);
    QHBoxLayout* buttons = rowIn(nullptr, {}, 8);
    for (QPushButton* button : {m_foldSql, m_copySql}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    addWidgets(*buttons, {m_table, m_audit, m_close, m_approve});
    QVBoxLayout* column = columnIn(this, {22, 18, 22, 18}, 14);
    column->addWidget(
        paragraph("title", (m_file.settings.origins ? tr("Restage %1") : tr("Push %1")).arg(fileName)));
    addWidgets(*column, {m_form, m_sql, m_message, m_progress});
    column->addLayout(buttons);
    column->addStrut(38 * fontMetrics().height());
    column->setSizeConstraint(QLayout::SetFixedSize);
    showSql();
}

void PushDialog::showSql()
{
    const bool hasSql = !m_sql->document()->isEmpty();
    m_foldSql->setVisible(hasSql);
    m_foldSql->setText(m_foldSql->isChecked() ? tr("Hide S&QL") : tr("Show S&QL"));
    m_sql->setVisible(hasSql && m_foldSql->isChecked());
    m_copySql->setVisible(!m_sql->isHidden());
}

void PushDialog::preview()
{
    m_pause.stop();
    m_approve->setEnabled(false);
    if (const QString destination = m_form->options().destination; destination != builtInDestination)
        showBadge(m_message, {tr("Asking %1…").arg(destination), Tone::Accent});
    m_previewer.start([file = m_file, options = m_form->options(), workspace = m_workspace](
                          const Control& control) { return previewPush(file, options, workspace, control); },
                      [this](const PushPreview& seen) { showPreview(seen); });
}

void PushDialog::showPreview(const PushPreview& preview)
{
    if (m_pause.isActive()) // The preview is for a destination or table that is no longer chosen.
        return;
    if (m_form->proposeNewColumns(preview))
        return;
    const bool goesAhead = preview.outcome == RunStatus::Loaded;
    m_approve->setText(
        goesAhead && !preview.addedColumns.empty()
            ? tr("Add %Ln column(s) and push", nullptr, pluralOf(std::ssize(preview.addedColumns)))
            : windowTitle());
    m_sql->setPlainText(goesAhead ? preview.sql : QString());
    showSql();
    m_form->showPreview(preview);
    m_approve->setEnabled(goesAhead);
    showBadge(m_message,
              {preview.message, goesAhead ? Tone::Warning : badgeOf({.status = preview.outcome}).tone});
}

void PushDialog::approve()
{
    m_progress->show();
    m_progress->setFocus(); // On Cancel, a second press of Enter would stop the push.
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
            if (run.status == RunStatus::TooBroken)
                m_form->offerToTolerate();
            m_audit->show();
            m_table->setText(run.status == RunStatus::PartlyLoaded ? tr("Show rejected rows")
                                                                   : tr("Show the table"));
            m_table->setVisible(run.didLoad());
            m_sql->clear();
            showSql();
            if (run.delivered())
                keepPlace();
            emit pushed(run);
        });
}

void PushDialog::keepPlace()
{
    if (const auto place = m_form->otherPlace())
        emit placeChosen(*place);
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
