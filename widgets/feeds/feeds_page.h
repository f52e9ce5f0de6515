#pragma once

#include "widgets/common/page.h"
#include "widgets/feeds/watch_service.h"

class QPlainTextEdit;
class QPushButton;

namespace rowmend {

class FeedsCard;
class JobStatus;
class ListCard;
class TextTable;

// Shows the feeds, the watched folders and the alerts.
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

private:
    void connectButtons();
    void showFeeds(const Feeds& feeds, const Status& status);
    void showWatches();
    void showAlerts();
    void refresh();
    void editWatch(const Watch& watch);
    void change(const std::function<QString(const Workspace&, const Control&)>& work);

    WatchService& m_service;
    Feeds m_feeds;
    std::map<QString, AlertState> m_alertStates;
    FeedsCard* m_feedsCard;
    ListCard* m_watchesCard;
    QPushButton* m_look;
    QPushButton* m_pause;
    QPushButton* m_edit;
    QPushButton* m_remove;
    QPushButton* m_add;
    TextTable* m_watches;
    ListCard* m_alertsCard;
    QPushButton* m_resend;
    QPushButton* m_settings;
    TextTable* m_alerts;
    QPlainTextEdit* m_alertDetails;
    JobStatus* m_status;
};

} // namespace rowmend
