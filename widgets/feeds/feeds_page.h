#pragma once

#include "widgets/common/page.h"
#include "widgets/feeds/watch_service.h"

#include <set>

class QPushButton;

namespace rowmend {

class JobStatus;
class ListCard;
class TextTable;

// Shows the watched folders, the files that wait for the user, and the alerts.
class FeedsPage : public Page {
    Q_OBJECT

public:
    explicit FeedsPage(WatchService& service);

    void setShown(bool isShown) override
    {
        if (isShown)
            m_service.reread();
    }
    void addWatch() { editWatch({}); }
    void openAlertSettings();
    // `paths` are the files that have an open question.
    void setAsking(const std::set<std::filesystem::path>& paths);

signals:
    void filesWanted(const QStringList& paths);

private:
    void connectButtons();
    void showFeeds(const Feeds& feeds);
    void showWatches();
    void showWaiting();
    void showAlerts();
    void refresh();
    void editWatch(const Watch& watch);
    void change(const std::function<QString(const Workspace&, const Control&)>& work);

    WatchService& m_service;
    Feeds m_feeds;
    std::set<std::filesystem::path> m_asking;
    ListCard* m_watchesCard;
    QPushButton* m_look;
    QPushButton* m_pause;
    QPushButton* m_edit;
    QPushButton* m_remove;
    QPushButton* m_add;
    TextTable* m_watches;
    ListCard* m_waitingCard;
    QPushButton* m_dismiss;
    QPushButton* m_review;
    TextTable* m_waiting;
    ListCard* m_alertsCard;
    QPushButton* m_resend;
    QPushButton* m_settings;
    TextTable* m_alerts;
    JobStatus* m_status;
};

} // namespace rowmend
