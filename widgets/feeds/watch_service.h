#pragma once

#include "engine/jobs/watch/feeds_job.h"
#include "widgets/common/background.h"

#include <QTimer>

namespace rowmend {

class Watcher;

// Looks after the saved watches while the window is open, and tells what they, and any `rowmend watch` on the
// same workspace, have for a person.
class WatchService : public QObject {
    Q_OBJECT

public:
    explicit WatchService(Workspace workspace);

    const Workspace& workspace() const { return m_workspace; }
    // Looks at every watch now, whatever its schedule, and tries again what has failed.
    void lookNow();
    void reread();

signals:
    void feedsChanged(const rowmend::Feeds& feeds);
    void noticed(const QString& remark);
    // The workspace cannot be read. It is said once for each cause, and with no text when that has passed.
    void failed(const QString& why);

private:
    void step();
    void read();

    Workspace m_workspace;
    std::shared_ptr<Watcher> m_watcher; // Only one job at a time has it.
    bool m_wantsLook = false;
    QString m_readAt; // The workspace's stamp then, and the minute.
    QString m_failure;
    QTimer m_timer;
    Background m_worker;
    Background m_reader;
};

} // namespace rowmend
