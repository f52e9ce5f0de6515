#pragma once

#include "app/window_settings.h"
#include "widgets/feeds/watch_service.h"
#include "widgets/files/file_actions.h"
#include "widgets/files/file_list_store.h"
#include "widgets/files/save_status.h"
#include "widgets/push/push_actions.h"
#include "widgets/recipes/settings_actions.h"
#include "widgets/review/review_actions.h"
#include "widgets/todo/todo_page.h"

#include <QMainWindow>

class QStackedWidget;

namespace rowmend {

class AuditPage;
class ColumnsPage;
class FeedsPage;
class TablesPage;
class ReviewPage;
class ToolRow;
struct RowOrigin;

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
    void saveCombined();
    void buildMenus();
    void addFeedsMenu();
    void addThemeMenu(QMenu& parent);
    void storeSettings();
    void showFeeds(const Feeds& feeds, const Status& status);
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

    // main_window_links.cpp has these, which lead from one page to another.
    void linkPages();
    void leadToQuestion(const QString& why);
    void showSourceLine(const RowOrigin& origin, LineNumber line);
    void takeStep(TodoStep step, const TodoItem& item);

    WindowSettings m_settings;
    FileList m_files;
    FileListStore m_fileListStore;
    FileSettingsStore m_fileSettings;
    ReviewSession m_session;
    FileActions m_fileActions;
    ReviewActions m_reviewActions;
    SettingsActions m_settingsActions;
    PushActions m_pushActions;
    WatchService m_watches;
    QAction m_showReview;
    QAction m_showColumns;
    QAction m_showTables;
    QAction m_showAudit;
    QAction m_showFeeds;
    QAction m_showTodo;
    QAction m_nextArea;
    QAction m_previousArea;
    // ReviewActions disables its undo and redo on other pages, but the Columns page makes decisions too.
    QAction m_undo;
    QAction m_redo;
    QAction m_save;
    QAction m_saveCombined;
    QAction m_saveQuarantine;
    QAction m_exportReport;
    QAction m_destinations;
    ReviewPage* m_reviewPage;
    ColumnsPage* m_columnsPage;
    TablesPage* m_tablesPage;
    AuditPage* m_auditPage;
    FeedsPage* m_feedsPage;
    TodoPage* m_todoPage;
    QStackedWidget* m_pages;
    ToolRow* m_toolRow;
    QToolButton* m_todoTab = nullptr;
    SaveStatus* m_saveStatus;
    QLabel* m_place;
    QLabel* m_activity;
};

} // namespace rowmend
