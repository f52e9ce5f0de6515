#pragma once

#include "widgets/common/background.h"
#include "widgets/common/parts.h"

#include <QPointer>

namespace rowmend {

// Runs a job that may wait on a network. Says that it runs, offers to cancel it, and shows its failure.
class JobStatus : public QWidget {
    Q_OBJECT

public:
    // The name is its label's.
    explicit JobStatus(const char* name);

    template <typename Work, typename Done>
    void start(const QString& doing, Work work, Done done)
    {
        m_job.start(std::move(work), [this, done = std::move(done)](const auto& result) {
            say({});
            done(result);
        });
        announce(doing);
    }

    // Without a text it takes no room.
    void say(const Badge& remark);
    bool isBusy() const { return m_job.isBusy(); }
    void cancel() { m_job.cancel(); }

signals:
    void busyChanged();
    void failed(const QString& why);
    void cancelled();

private:
    void announce(const QString& doing);

    QPointer<QWidget> m_interrupted; // It had the focus, and was disabled for the job.
    QLabel* m_remark;
    QPushButton* m_stop;
    Background m_job;
};

} // namespace rowmend
