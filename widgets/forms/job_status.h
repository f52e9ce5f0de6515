#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/job_runner.h"

#include <QPointer>

namespace rowmend {

// Runs a job that may wait on a network. It shows that the job runs, a Stop button, and any failure.
class JobStatus : public QWidget {
    Q_OBJECT

public:
    // `name` becomes the object name of the status label.
    explicit JobStatus(const char* name);

    template <typename Work, typename Done>
    void start(const QString& doing, Work work, Done done)
    {
        m_job.start(std::move(work), [this, done = std::move(done)](const auto&... result) {
            say({});
            done(result...);
        });
        showStarted(doing);
    }

    // An empty text hides the widget.
    void say(const Badge& remark);
    bool isBusy() const { return m_job.isBusy(); }
    std::function<void(JobRunner::Step)> poster() const { return m_job.poster(); }
    void cancel() { m_job.cancel(); }

signals:
    void busyChanged();
    void failed(const QString& why);
    void cancelled();

private:
    void showStarted(const QString& doing);

    QPointer<QWidget> m_interrupted; // It lost the focus when it was disabled for the job.
    QLabel* m_remark;
    QPushButton* m_stop;
    JobRunner m_job;
};

} // namespace rowmend
