#pragma once

#include "engine/jobs/status/status_job.h"
#include "widgets/common/job_runner.h"

#include <QTimer>

namespace rowmend {

class Watcher;

// Runs the saved watches while the window is open. It reports the feeds and all that waits for a person,
// including those of any `rowmend watch` on the same workspace.
class WatchService : public QObject {
    Q_OBJECT

public:
    explicit WatchService(Workspace workspace);

    const Workspace& workspace() const { return m_workspace; }
    // Scans every watch now, whatever its schedule, and retries what has failed.
    void lookNow();
    void reread();

signals:
    void feedsChanged(const rowmend::Feeds& feeds, const rowmend::Status& status);
    void noticed(const QString& remark);
    // The workspace cannot be read. It is emitted once for each cause, and with an empty text on recovery.
    void failed(const QString& why);

private:
    void step();
    void read();

    Workspace m_workspace;
    std::shared_ptr<Watcher> m_watcher; // Only one job at a time uses it.
    bool m_wantsLook = false;
    QString m_lastStamp; // It holds the database's stamp and the minute at the last read.
    QString m_failure;
    QTimer m_timer;
    JobRunner m_worker;
    JobRunner m_reader;
};

} // namespace rowmend
