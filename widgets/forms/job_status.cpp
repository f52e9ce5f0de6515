#include "widgets/forms/job_status.h"

namespace rowmend {

JobStatus::JobStatus(const char* name)
    : m_remark(named(paragraph("banner"), name)), m_stop(pushButton("stopJob", tr("Stop")))
{
    m_stop->setAutoDefault(false);
    QHBoxLayout* row = rowIn(this, {}, 8);
    row->addWidget(m_remark, 1);
    row->addWidget(m_stop);
    hide();

    connect(m_stop, &QPushButton::clicked, this, &JobStatus::cancel);
    connect(&m_job, &JobRunner::becameIdle, this, [this] {
        emit busyChanged();
        if (m_interrupted && m_interrupted->isVisible())
            m_interrupted->setFocus();
        m_interrupted.clear();
    });
    connect(&m_job, &JobRunner::failed, this, [this](const QString& why) {
        say({why, Tone::Bad});
        emit failed(why);
    });
    connect(&m_job, &JobRunner::cancelled, this, [this] {
        say({tr("Stopped.")});
        emit cancelled();
    });
}

void JobStatus::showStarted(const QString& doing)
{
    QWidget* focused = window()->focusWidget();
    say({doing, Tone::Accent});
    emit busyChanged();
    if (focused != nullptr && !focused->isEnabled())
        m_interrupted = focused;
}

void JobStatus::say(const Badge& remark)
{
    showBadge(m_remark, remark);
    m_stop->setVisible(isBusy());
    setVisible(!remark.text.isEmpty());
}

} // namespace rowmend
