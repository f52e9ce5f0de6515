#include "widgets/feeds/watch_service.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/watch/listing.h"
#include "engine/jobs/watch/watcher.h"

namespace rowmend {

WatchService::WatchService(Workspace workspace)
    : m_workspace(std::move(workspace)), m_watcher(std::make_shared<Watcher>(WatchRules(), m_workspace))
{
    connect(&m_timer, &QTimer::timeout, this, [this] {
        step();
        read();
    });
    connect(&m_reader, &JobRunner::failed, this, [this](const QString& why) {
        if (std::exchange(m_failure, why) != why)
            emit failed(why);
    });
    m_timer.start(std::chrono::seconds(2));
    read();
}

void WatchService::lookNow()
{
    m_wantsLook = true;
    step();
}

void WatchService::reread()
{
    m_lastStamp.clear();
    read();
}

void WatchService::step()
{
    if (m_worker.isBusy())
        return;
    const auto tell = [this, post = m_worker.poster()](const QString& remark) {
        post([this, remark] { emit noticed(remark); });
    };
    const WatchNews news{
        [tell](const Run& run) { tell(tr("%1: %2").arg(pathOf(run), withoutFlagHints(runText(run)))); },
        tell};
    m_worker.start(
        [watcher = m_watcher, workspace = m_workspace, news,
         all = std::exchange(m_wantsLook, false)](const Control& control) {
            if (all)
                watcher->once(loadWatches(workspace), news, control);
            else
                watcher->step(loadWatches(workspace), news, control);
            return all;
        },
        [this](bool lookedAtAll) {
            if (lookedAtAll)
                reread();
        });
}

void WatchService::read()
{
    if (m_reader.isBusy() && !m_lastStamp.isEmpty())
        return;
    m_reader.start(
        [workspace = m_workspace, last = m_lastStamp](const Control&) {
            // The stamp also changes every minute, because deleting a waiting file leaves no other trace.
            const QString stamp = listLocalFile(toPath(workspace.databaseFile())).value_or(Listed()).stamp +
                                  QTime::currentTime().toString(u" HH:mm");
            std::optional<std::pair<Feeds, Status>> news;
            if (stamp != last) {
                news.emplace().first = readFeeds(workspace);
                news->second = readStatus(news->first, workspace);
            }
            return std::pair(stamp, std::move(news));
        },
        [this](const auto& found) {
            m_lastStamp = found.first;
            if (!std::exchange(m_failure, {}).isEmpty())
                emit failed({});
            if (found.second)
                emit feedsChanged(found.second->first, found.second->second);
        });
}

} // namespace rowmend
