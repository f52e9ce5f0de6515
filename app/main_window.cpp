#include "app/main_window.h"

#include "app/focus_areas.h"
#include "engine/base/qt/messages.h"
#include "widgets/audit/audit_page.h"
#include "widgets/columns/columns_page.h"
#include "widgets/common/icons.h"
#include "widgets/common/shortcut_list.h"
#include "widgets/destinations/destinations_dialog.h"
#include "widgets/feeds/feeds_page.h"
#include "widgets/forms/form_controls.h"
#include "widgets/forms/tool_row.h"
#include "widgets/recipes/settings_strip.h"
#include "widgets/review/review_page.h"
#include "widgets/snowflake/cost_dialog.h"
#include "widgets/snowflake/setup_dialog.h"
#include "widgets/tables/tables_page.h"

#include <QActionGroup>
#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>

namespace rowmend {
namespace {

// Widgets take their sizes from the font, so the theme must be applied before any of them is created.
WindowSettings loadAndApplySettings(const Workspace& workspace)
{
    WindowSettings settings = WindowSettings::load(workspace);
    applyTheme(settings.theme);
    return settings;
}

// A drop is never accepted as a move, because the file manager would delete the source.
void acceptAsCopy(QDropEvent& event)
{
    event.setDropAction(Qt::CopyAction);
    event.accept();
}

QToolButton* tabFor(QAction& action)
{
    auto* tab = withRole(new QToolButton, "tab");
    tab->setObjectName(action.objectName() + QStringLiteral("Button"));
    tab->setDefaultAction(&action);
    tab->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return tab;
}

ActionButton* buttonWithIcon(QAction& action)
{
    auto* button = new ActionButton(&action);
    button->setIcon(action.icon());
    return button;
}

QToolButton* iconOnlyButton(QAction& action)
{
    QToolButton* button = tabFor(action);
    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    return button;
}

void showAbout(QWidget* parent, const Workspace& workspace)
{
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(MainWindow::tr("About Rowmend"));
    box->setTextFormat(Qt::PlainText);
    box->setIconPixmap(parent->windowIcon().pixmap(64));
    box->setText(
        MainWindow::tr("Rowmend %1\nA workbench for delimited files that will not load.\n\nWorkspace: %2\n\n"
                       "Made with Qt, and with QCustomPlot under the GNU GPL.")
            .arg(QStringLiteral(ROWMEND_VERSION), workspace.folder()));
    box->open();
}

} // namespace

MainWindow::MainWindow(const Workspace& workspace)
    : m_settings(loadAndApplySettings(workspace)), m_files(workspace), m_fileListStore(m_files),
      m_fileSettings(m_files), m_session(m_files), m_fileActions(m_files, *this), m_reviewActions(m_session),
      m_settingsActions(m_files, m_fileSettings, m_session, *this),
      m_pushActions(m_files, m_fileSettings, m_session, *this), m_watches(workspace),
      m_reviewPage(new ReviewPage(m_files, m_session, m_fileActions, m_reviewActions, m_settingsActions)),
      m_columnsPage(new ColumnsPage(
          m_files, m_fileSettings, m_session,
          named(new SettingsStrip(m_files, m_settingsActions, SettingsStrip::Presence::Always),
                "columnsStrip"))),
      m_tablesPage(new TablesPage(workspace)), m_auditPage(new AuditPage(workspace)),
      m_feedsPage(new FeedsPage(m_watches)), m_todoPage(new TodoPage(m_watches)), m_pages(new QStackedWidget),
      m_toolRow(new ToolRow), m_saveStatus(new SaveStatus), m_place(named(plainLabel("muted"), "place")),
      m_activity(named(plainLabel("muted"), "activity"))
{
    setWindowIcon(QIcon(QStringLiteral(":/rowmend.svg")));
    setAcceptDrops(true);
    hideFlagHints();
    definePageActions();
    defineFileActions();
    buildMenus();
    buildStatusBar();
    fillToolRow();
    setCentralWidget(new QWidget);
    QVBoxLayout* column = columnIn(centralWidget(), {}, 0);
    column->addWidget(m_toolRow);
    QLabel* failure = named(paragraph("banner"), "workspaceTrouble");
    failure->hide();
    connect(&m_watches, &WatchService::failed, failure,
            [failure](const QString& why) { showBadge(failure, {why, Tone::Bad}); });
    column->addWidget(failure);
    column->addWidget(m_pages, 1);

    connect(&m_files, &FileList::currentUpdated, this, &MainWindow::refresh);
    connect(&m_files, &FileList::selectionChanged, this, &MainWindow::refresh);
    connect(m_saveStatus, &SaveStatus::busyChanged, this, &MainWindow::refresh);
    linkPages();
    connect(&m_fileListStore, &FileListStore::saved, &m_watches, &WatchService::reread);
    connect(&m_watches, &WatchService::feedsChanged, this, &MainWindow::showFeeds);
    connect(m_tablesPage, &TablesPage::withdrawn, &m_files, &FileList::forgetDelivery);
    connect(&m_session, &ReviewSession::decisionFailed, this,
            [this](const QString& why) { showProblem(this, tr("That did not work"), why); });

    m_fileActions.setRecentPaths(m_settings.recentPaths);
    if (!restoreGeometry(m_settings.geometry))
        resize(QSize(1440, 860).boundedTo(screen()->availableSize() - QSize(16, 40)));
    m_showReview.trigger();
    m_settings.restorePartsOf(*this);
}

// The pages refer to the members, so they must be destroyed first.
MainWindow::~MainWindow()
{
    delete takeCentralWidget();
}

void MainWindow::definePageActions()
{
    auto* group = new QActionGroup(this);
    const auto addPage = [&](Page* page, QAction& action, const char* name, const char* icon,
                             const QString& title, const QString& keys) {
        m_pages->addWidget(page);
        defineAction(action, name, title, keys, this, [this, page] { showPage(page); });
        group->addAction(&action)->setCheckable(true);
        action.setProperty("remembered", true);
        action.setIcon(iconNamed(icon));
        action.setIconVisibleInMenu(false);
    };
    addPage(m_reviewPage, m_showReview, "showReview", "review", tr("&Review"), tr("Ctrl+1"));
    addPage(m_columnsPage, m_showColumns, "showColumns", "columns", tr("&Columns"), tr("Ctrl+2"));
    addPage(m_tablesPage, m_showTables, "showTables", "tables", tr("&Tables"), tr("Ctrl+3"));
    addPage(m_auditPage, m_showAudit, "showAudit", "audit", tr("&Audit"), tr("Ctrl+4"));
    addPage(m_feedsPage, m_showFeeds, "showFeeds", "feeds", tr("&Feeds"), tr("Ctrl+5"));
    addPage(m_todoPage, m_showTodo, "showTodo", "todo", tr("To &do"), tr("Ctrl+6"));
    defineAction(m_nextArea, "nextArea", tr("&Next area"), tr("F6"), this,
                 [this] { focusOtherArea(*this, true); });
    defineAction(m_previousArea, "previousArea", tr("&Previous area"), tr("Shift+F6"), this,
                 [this] { focusOtherArea(*this, false); });
}

void MainWindow::defineFileActions()
{
    using enum SaveStatus::Product;
    defineAction(m_save, "save", tr("&Save healed…"), QKeySequence::Save, this, [this] { save(Healed); });
    defineAction(m_saveCombined, "saveCombined", tr("Save selected as one f&ile…"), {}, this,
                 &MainWindow::saveCombined);
    m_saveCombined.setStatusTip(
        tr("Combine the selected files by column name, with a column for each record’s file"));
    defineAction(m_saveQuarantine, "saveQuarantine", tr("Save q&uarantine…"), tr("Ctrl+Shift+S"), this,
                 [this] { save(Quarantine); });
    defineAction(m_exportReport, "exportReport", tr("E&xport HTML report…"), tr("Ctrl+E"), this,
                 [this] { save(Report); });
    defineAction(m_destinations, "destinations", tr("Desti&nations…"), {}, this,
                 &MainWindow::openDestinations);
    m_destinations.setStatusTip(tr("Set up where files are staged and loaded"));
    defineAction(m_undo, "undo", tr("Undo"), {}, this, [this] {
        commitTyping(*this);
        canUndoSettings() ? m_fileSettings.undo(m_files.current()) : m_session.undo();
    });
    defineAction(m_redo, "redo", tr("Redo"), {}, this,
                 [this] { canRedoSettings() ? m_fileSettings.redo(m_files.current()) : m_session.redo(); });
    m_save.setStatusTip(tr("Write the healed records to a new file"));
    m_saveQuarantine.setStatusTip(
        tr("Write the records that are held back to a file, each with its lines and the reason"));
    m_exportReport.setStatusTip(tr("Write one page on what is wrong with the file, for whoever produced it"));
    for (const auto& [action, icon] : {std::pair(&m_fileActions.open, "open"),
                                       {&m_save, "save"},
                                       {&m_exportReport, "export"},
                                       {&m_undo, "undo"},
                                       {&m_redo, "redo"},
                                       {&m_reviewActions.undo, "undo"},
                                       {&m_reviewActions.redo, "redo"}})
        action->setIcon(iconNamed(icon));
}

void MainWindow::save(SaveStatus::Product product)
{
    withFinishedReview([this, product](const SharedFile& file, const Review& review) {
        if (m_session.showsAnswerPreview())
            leadToQuestion(tr("Answer this first, so that the file is saved as you see it."));
        else
            m_saveStatus->save(product, file->path, {review, file->settings});
    });
}

void MainWindow::saveCombined()
{
    withFinishedReview([this](const SharedFile&, const Review&) {
        std::vector<std::filesystem::path> sources;
        std::ranges::transform(m_files.selected(), std::back_inserter(sources), &SourceFile::path);
        m_saveStatus->saveCombined(sources, m_files.workspace());
    });
}

void MainWindow::buildMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions({&m_fileActions.open, &m_fileActions.openFolder, &m_fileActions.openS3,
                      &m_fileActions.paste, m_fileActions.recentMenu.menuAction(),
                      &m_fileActions.openSamples});
    file->addSeparator();
    file->addActions({&m_settingsActions.readAs, &m_settingsActions.changeAnswer, &m_fileActions.reload,
                      &m_fileActions.cancel, &m_fileActions.cancelAll, &m_fileActions.selectAll,
                      &m_fileActions.remove, &m_fileActions.removeAll});
    file->addSeparator();
    file->addActions({&m_save, &m_saveCombined, &m_saveQuarantine, &m_exportReport, &m_pushActions.push,
                      &m_pushActions.pushAll, &m_destinations});
    file->addSeparator();
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);

    m_reviewActions.addMenusTo(*menuBar());
    menuBar()
        ->addMenu(tr("Re&cipe"))
        ->addActions({&m_settingsActions.saveRecipe, &m_settingsActions.share, &m_settingsActions.recipes,
                      &m_settingsActions.forget});

    addFeedsMenu();
    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(m_showReview.actionGroup()->actions());
    view->addSeparator();
    view->addActions({&m_nextArea, &m_previousArea});
    view->addSeparator();
    addThemeMenu(*view);

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Keyboard shortcuts"), tr("F1"), this, [this] { showShortcutList(*this); });
    help->addAction(tr("&About Rowmend"), this, [this] { showAbout(this, m_files.workspace()); });
}

void MainWindow::addFeedsMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("Automatio&n"));
    named(menu->addAction(tr("&Watch a folder…"), m_feedsPage, &FeedsPage::addWatch), "watchFolder");
    named(menu->addAction(tr("&Alert settings…"), m_feedsPage, &FeedsPage::openAlertSettings),
          "openAlertSettings");
    menu->addSeparator();
    named(menu->addAction(tr("Snowflake &set-up scripts…"), this,
                          [this] { (new SetupDialog(m_files.workspace(), this))->open(); }),
          "openSetup");
    named(menu->addAction(tr("Snowpipe or &COPY…"), this,
                          [this] { (new CostDialog(m_files.workspace(), this))->open(); }),
          "openCost");
}

void MainWindow::showFeeds(const Feeds& feeds, const Status& status)
{
    std::vector<std::filesystem::path> paths;
    std::ranges::transform(feeds.waiting, std::back_inserter(paths), &WaitingFile::path);
    m_files.offer(paths);
    m_auditPage->setWaiting(feeds.waiting);
    const Count todo = std::ssize(status.items);
    m_showTodo.setIconText(todo == 0 ? QString() : tr("To do · %1").arg(numberText(todo)));
    setTone(m_todoTab, todo == 0 ? Tone::Neutral : Tone::Warning);
    m_toolRow->fit();
}

void MainWindow::addThemeMenu(QMenu& parent)
{
    QMenu* menu = named(parent.addMenu(tr("&Theme")), "themeMenu");
    auto* group = new QActionGroup(menu);
    for (const auto& [theme, title] :
         {std::pair(Theme::System, tr("&System")), std::pair(Theme::Light, tr("&Light")),
          std::pair(Theme::Dark, tr("&Dark"))}) {
        QAction* choice = group->addAction(menu->addAction(title, this, [this, chosen = theme] {
            m_settings.theme = chosen;
            applyTheme(chosen);
            storeSettings();
        }));
        choice->setCheckable(true);
        choice->setChecked(theme == m_settings.theme);
    }
}

void MainWindow::fillToolRow()
{
    QHBoxLayout& row = m_toolRow->row();
    row.addWidget(buttonWithIcon(m_fileActions.open));
    row.addSpacing(8);
    for (QAction* page : {&m_showReview, &m_showColumns, &m_showTables, &m_showAudit, &m_showFeeds})
        m_toolRow->addTab(tabFor(*page), iconOnlyButton(*page));
    // This tab has no compact form, because its count must stay in view.
    m_todoTab = tabFor(m_showTodo);
    m_toolRow->addTab(m_todoTab, nullptr);
    row.addStretch();
    m_toolRow->addTool(iconOnlyButton(m_undo));
    m_toolRow->addTool(iconOnlyButton(m_redo));
    for (QAction* action : {&m_settingsActions.readAs, &m_settingsActions.saveRecipe, &m_save})
        m_toolRow->addTool(buttonWithIcon(*action), iconOnlyButton(*action));
    auto* push = withRole(new ActionButton(&m_pushActions.push), "primary");
    push->setIcon(primaryIconNamed("push"));
    m_toolRow->addTool(push);
    connect(&m_pushActions.push, &QAction::changed, m_toolRow, &ToolRow::fit);
}

void MainWindow::buildStatusBar()
{
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(8, 0, 8, 0);
    m_place->setMinimumWidth(1);
    statusBar()->addWidget(m_place, 1);
    statusBar()->addPermanentWidget(m_saveStatus);
    statusBar()->addPermanentWidget(m_activity);
    connect(m_reviewPage, &ReviewPage::placeDescribed, m_place, &QLabel::setText);
    connect(&m_session, &ReviewSession::noticed, this,
            [this](const QString& remark) { statusBar()->showMessage(remark, 3000); });
    connect(m_saveStatus, &SaveStatus::noticed, this,
            [this](const QString& remark) { statusBar()->showMessage(remark, 20000); });
    connect(&m_settingsActions, &SettingsActions::noticed, this,
            [this](const QString& remark) { statusBar()->showMessage(remark, 6000); });
    connect(&m_watches, &WatchService::noticed, this,
            [this](const QString& remark) { statusBar()->showMessage(remark.simplified(), 10000); });
    connect(&m_files, &FileList::dataChanged, this, &MainWindow::refreshActivity);
}

void MainWindow::showPage(QWidget* page)
{
    const bool reviewing = page == m_reviewPage;
    for (int index = 0; index < m_pages->count(); ++index)
        static_cast<Page*>(m_pages->widget(index))->setShown(m_pages->widget(index) == page);
    // Qt would pass the focus to the widget that last had it on that page, which can preview an answer.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    m_pages->setCurrentWidget(page);
    page->setFocus();
    m_toolRow->setToolsShown(showsFile());
    m_pushActions.setActive(showsFile());
    m_place->setVisible(reviewing);
    m_reviewActions.setActive(reviewing);
    m_undo.setShortcuts(page == m_columnsPage ? m_reviewActions.undo.shortcuts() : QList<QKeySequence>());
    m_redo.setShortcuts(page == m_columnsPage ? m_reviewActions.redo.shortcuts() : QList<QKeySequence>());
    refresh();
}

bool MainWindow::showsFile() const
{
    return m_pages->currentWidget() == m_reviewPage || m_pages->currentWidget() == m_columnsPage;
}

// Only the Columns page shows what undoing a setting would change.
bool MainWindow::canUndoSettings() const
{
    return m_pages->currentWidget() == m_columnsPage && FileSettingsStore::canUndo(*m_files.current());
}

bool MainWindow::canRedoSettings() const
{
    return m_pages->currentWidget() == m_columnsPage && FileSettingsStore::canRedo(*m_files.current());
}

void MainWindow::openDestinations()
{
    auto* dialog = new DestinationsDialog(m_files.workspace(), {}, this);
    connect(dialog, &QDialog::accepted, this,
            [this] { m_showReview.actionGroup()->checkedAction()->trigger(); });
    dialog->open();
}

void MainWindow::refresh()
{
    const SharedFile& file = m_files.current();
    const bool ready = showsFile() && file && file->finishedReview() != nullptr;
    m_save.setEnabled(ready && !m_saveStatus->isBusy());
    m_saveCombined.setEnabled(m_save.isEnabled() && m_files.selected().size() > 1);
    m_saveQuarantine.setEnabled(m_save.isEnabled() && file->ledger.heldBack() > 0);
    m_exportReport.setEnabled(m_save.isEnabled());
    m_undo.setEnabled(ready && (m_session.canUndo() || canUndoSettings()));
    m_redo.setEnabled(ready && (m_session.canRedo() || canRedoSettings()));
    // Qt takes "[*]" in a title for a placeholder, unless it is doubled.
    setWindowTitle(file ? QString(file->name).replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))
                        : QString());
    refreshActivity();
}

void MainWindow::refreshActivity()
{
    const std::set<std::filesystem::path> asking = m_files.waitingForAnswers();
    QStringList parts;
    if (!asking.empty())
        parts += tr("%Ln file(s) waiting for an answer", nullptr, pluralOf(std::ssize(asking)));
    if (const int pending = m_files.pendingCount(); pending > 0)
        parts += tr("%Ln file(s) left to inspect", nullptr, pending);
    else if (m_files.rowCount() > 0)
        parts += tr("%Ln file(s) open", nullptr, m_files.rowCount());
    m_activity->setText(parts.join(u" · "));
}

// Queues `use` behind any decision that is still being saved.
void MainWindow::withFinishedReview(const std::function<void(const SharedFile&, const Review&)>& use)
{
    commitTyping(*this);
    m_session.enqueue([this, use](Turn) {
        if (const SharedFile& file = m_files.current(); file->finishedReview() != nullptr)
            use(file, *file->finishedReview());
    });
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ThemeChange && m_settings.theme == Theme::System)
        applyTheme(Theme::System);
    return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localPathsIn(*event->mimeData()).isEmpty())
        acceptAsCopy(*event);
}

void MainWindow::dragMoveEvent(QDragMoveEvent* event)
{
    acceptAsCopy(*event);
}

void MainWindow::dropEvent(QDropEvent* event)
{
    openPaths(localPathsIn(*event->mimeData()));
    acceptAsCopy(*event);
}

void MainWindow::storeSettings()
{
    m_settings.geometry = saveGeometry();
    m_settings.rememberPartsOf(*this);
    m_settings.recentPaths = m_fileActions.recentPaths();
    if (!m_settings.store(m_files.workspace()))
        qWarning(
            "%s",
            qUtf8Printable(
                tr("The window’s settings could not be saved in %1.").arg(m_files.workspace().folder())));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    storeSettings();
    m_fileListStore.save();
    QMainWindow::closeEvent(event);
}

} // namespace rowmend
