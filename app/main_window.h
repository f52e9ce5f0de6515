#pragma once

#include "app/window_settings.h"
#include "widgets/files/file_actions.h"
#include "widgets/review/review_actions.h"

#include <QMainWindow>

class QStackedWidget;

namespace rowmend {

class AuditPage;
class ReviewPage;
class SaveStatus;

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
    void defineActions();
    void buildMenus();
    void addThemeMenu(QMenu& parent);
    QWidget* makeToolRow();
    void buildStatusBar();
    void showPage(QWidget* page);
    void refresh();
    void refreshActivity();
    void withFinishedReview(const std::function<void(const SharedFile&, const Review&)>& use);
    void openPushDialog(const SharedFile& file, const Review& review);

    WindowSettings m_settings;
    FileList m_files;
    ReviewSession m_session;
    FileActions m_fileActions;
    ReviewActions m_reviewActions;
    QAction m_showReview;
    QAction m_showAudit;
    QAction m_save;
    QAction m_push;
    ReviewPage* m_reviewPage;
    AuditPage* m_auditPage;
    QStackedWidget* m_pages;
    QWidget* m_reviewTools;
    SaveStatus* m_saveStatus;
    QLabel* m_place;
    QLabel* m_activity;
};

} // namespace rowmend
