#include "widgets/feeds/watch_dialog.h"

#include "engine/jobs/watch/feeds_job.h"
#include "engine/jobs/watch/listing.h"
#include "engine/workspace/destinations.h"

namespace rowmend {

WatchDialog::WatchDialog(Watch watch, Workspace workspace, QWidget* parent)
    : FormDialog("watchDialog", tr("Watch a folder"), parent), m_watch(std::move(watch)),
      m_workspace(std::move(workspace)), m_place(named(new QLineEdit(m_watch.place), "watchPlace")),
      m_destination(named(new QComboBox, "watchDestination")),
      m_table(named(new QLineEdit(m_watch.push.table), "watchTable")),
      m_schedule(new SchedulePicker("watchSchedule", tr("All the time"),
                                    m_watch.schedule ? m_watch.schedule->words() : QString())),
      m_next(named(paragraph("caption"), "watchNext")), m_status(new JobStatus("watchStatus")),
      m_save(pushButton("saveWatch", tr("Watch")))
{
    auto* choose = pushButton("chooseWatchPlace", tr("Choose…"));
    QPushButton* cancel = rejectButton("cancelWatch", tr("Cancel"));
    choose->setAutoDefault(false);
    m_place->setPlaceholderText(tr("A folder, or s3://bucket/prefix/"));
    m_table->setPlaceholderText(tr("As each file’s recipe says"));
    m_destination->addItem(m_table->placeholderText(), QString());
    QFormLayout* form = formIn(nullptr);
    addField(*form, tr("&Folder"), sideBySide({m_place, choose}));
    addField(*form, tr("&Destination"), m_destination);
    addField(*form, tr("&Table"), m_table);
    addField(*form, tr("&When"), m_schedule);
    form->addRow(QString(), m_next);
    QVBoxLayout* body = columnIn(nullptr, {}, 10);
    body->addWidget(
        paragraph("muted", tr("Each file in and below it is pushed once it is fully written, those that are "
                              "there now too. Without a table, a file that has no recipe waits for you.")));
    body->addLayout(form);
    body->addStretch();
    body->addWidget(m_status);
    layOut(tr("Push new files as they arrive"), body, {cancel, m_save}, 0, {42, 25});

    connect(choose, &QPushButton::clicked, this, [this] {
        chooseFolder(this, tr("Folder to watch"), m_place->text(),
                     [this](const QString& folder) { m_place->setText(folder); });
    });
    connect(m_place, &QLineEdit::textChanged, this, &WatchDialog::refresh);
    connect(m_schedule, &SchedulePicker::changed, this, &WatchDialog::refresh);
    connect(m_status, &JobStatus::busyChanged, this, &WatchDialog::refresh);
    connect(m_save, &QPushButton::clicked, this, &WatchDialog::save);
    m_status->start(
        {}, [workspace = m_workspace](const Control&) { return loadDestinations(workspace); },
        [this](const std::vector<Destination>& destinations) {
            for (const Destination& destination : destinations)
                m_destination->addItem(destination.name, destination.name);
            m_destination->setCurrentIndex(std::max(0, m_destination->findData(m_watch.push.destination)));
        });
    m_place->setFocus();
}

void WatchDialog::refresh()
{
    m_next->setText(m_schedule->remark());
    m_save->setEnabled(!m_status->isBusy() && !m_place->text().trimmed().isEmpty() && m_schedule->words());
}

void WatchDialog::save()
{
    Watch watch = m_watch;
    watch.place = placeNamed(m_place->text().trimmed());
    watch.push.destination = m_destination->currentData().toString();
    watch.push.table = m_table->text().trimmed();
    watch.schedule = Schedule::parse(m_schedule->words().value_or(QString()));
    m_status->start(
        tr("Checking the folder…"),
        [watch, earlier = m_watch.place, workspace = m_workspace](const Control& control) {
            checkWatch(watch, workspace, control);
            saveWatch(workspace, watch);
            if (earlier != watch.place)
                forgetWatch(workspace, earlier);
        },
        [this] { accept(); });
}

} // namespace rowmend
