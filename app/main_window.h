#pragma once

#include "app/window_settings.h"
#include "widgets/feeds/watch_service.h"
#include "widgets/files/file_actions.h"
#include "widgets/files/save_status.h"
#include "widgets/recipes/settings_actions.h"
#include "widgets/review/review_actions.h"

#include <QMainWindow>

class QStackedWidget;

namespace rowmend {

class AuditPage;
class ColumnsPage;
class FeedsPage;
class LoadsPage;
class ReviewPage;
class SettingsStrip;
class ToolRow;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Workspace& workspace);
    ~MainWindow() override;

    void openPaths(const QStringList& paths) { m_fileActions.openPaths(paths); }

protected:
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void definePageActions();
    void defineFileActions();
    void save(SaveStatus::Product product);
    void buildMenus();
    void addFeedsMenu();
    void addThemeMenu(QMenu& parent);
    void storeSettings();
    void showFeeds(const Feeds& feeds);
    void fillToolRow();
    void buildStatusBar();
    void showPage(QWidget* page);
    bool showsFile() const;
    bool canUndoSettings() const;
    bool canRedoSettings() const;
    void openDestinations();
    void refresh();
    void refreshActivity();
    void withFinishedReview(const std::function<void(const SharedFile&, const Review&)>& use);
    void leadToQuestion(const QString& why);
    void openPushDialog(const SharedFile& file, const Review& review);

    WindowSettings m_settings;
    FileList m_files;
    FileSettingsStore m_fileSettings;
    ReviewSession m_session;
    FileActions m_fileActions;
    ReviewActions m_reviewActions;
    SettingsActions m_settingsActions;
    WatchService m_watches;
    QAction m_showReview;
    QAction m_showColumns;
    QAction m_showLoads;
    QAction m_showAudit;
    QAction m_showFeeds;
    QAction m_nextArea;
    QAction m_previousArea;
    // ReviewActions disables its undo and redo on other pages, but the Columns page makes decisions too.
    QAction m_undo;
    QAction m_redo;
    QAction m_save;
    QAction m_saveQuarantine;
    QAction m_exportReport;
    QAction m_push;
    QAction m_destinations;
    ReviewPage* m_reviewPage;
    ColumnsPage* m_columnsPage;
    LoadsPage* m_loadsPage;
    AuditPage* m_auditPage;
    FeedsPage* m_feedsPage;
    SettingsStrip* m_settingsStrip;
    QStackedWidget* m_pages;
    ToolRow* m_toolRow;
    SaveStatus* m_saveStatus;
    QLabel* m_place;
    QLabel* m_activity;
};

} // namespace rowmend
