// This file has the parts of MainWindow that lead from one page to another.
#include "app/main_window.h"
#include "engine/base/qt/qt_text.h"
#include "widgets/audit/audit_page.h"
#include "widgets/columns/columns_page.h"
#include "widgets/recipes/settings_strip.h"
#include "widgets/review/review_page.h"
#include "widgets/tables/tables_page.h"

namespace rowmend {

void MainWindow::linkPages()
{
    connect(&m_fileActions, &FileActions::opening, &m_showReview, &QAction::trigger);
    connect(m_columnsPage, &ColumnsPage::lineWanted, this, [this](LineNumber line, int field) {
        m_showReview.trigger();
        m_session.goToLine(line, field);
    });
    connect(m_tablesPage, &TablesPage::lineWanted, this, &MainWindow::showSourceLine);
    connect(m_tablesPage, &TablesPage::filesWanted, &m_fileActions, &FileActions::openPaths);
    connect(m_auditPage, &AuditPage::filesWanted, &m_fileActions, &FileActions::openPaths);
    connect(m_todoPage, &TodoPage::stepWanted, this, &MainWindow::takeStep);

    connect(&m_settingsActions, &SettingsActions::answerNeeded, this, &MainWindow::leadToQuestion);
    connect(&m_settingsActions, &SettingsActions::answerTakenBack, &m_showReview, &QAction::trigger);
    connect(m_columnsPage->findChild<SettingsStrip*>(), &SettingsStrip::questionWanted, this,
            [this] { leadToQuestion({}); });

    connect(&m_pushActions, &PushActions::pushed, this, [this](const Run& run) {
        if (run.delivered())
            m_tablesPage->choose({run.destination, run.table},
                                 run.rejected > 0 ? std::optional(TablesPage::View::RejectedRows)
                                                  : std::nullopt);
        m_watches.reread();
    });
    connect(&m_pushActions, &PushActions::answerNeeded, this, &MainWindow::leadToQuestion);
    connect(&m_pushActions, &PushActions::tableWanted, &m_showTables, &QAction::trigger);
    connect(&m_pushActions, &PushActions::auditWanted, &m_showAudit, &QAction::trigger);
    connect(&m_pushActions, &PushActions::reviewWanted, &m_showReview, &QAction::trigger);
    connect(&m_pushActions, &PushActions::columnsWanted, this, [this] {
        m_showColumns.trigger();
        m_columnsPage->showRejects();
    });
}

void MainWindow::leadToQuestion(const QString& why)
{
    m_showReview.trigger();
    m_reviewPage->askForAnswer(why);
}

void MainWindow::showSourceLine(const RowOrigin& origin, LineNumber line)
{
    const auto open = std::ranges::find(m_files.all(), origin.fingerprint, &SourceFile::fingerprint);
    const bool isOpen = open != m_files.all().end() && !origin.fingerprint.isEmpty();
    const std::filesystem::path path = isOpen ? (*open)->path : origin.path;
    if (path.empty()) {
        showProblem(this, tr("The file cannot be found"),
                    tr("The row came from line %1 of %2. That file has been moved, or was pushed from "
                       "elsewhere. Open "
                       "it, and then choose the row again.")
                        .arg(numberText(line), origin.fileName));
        return;
    }
    m_showReview.trigger();
    m_files.show(path, [this, origin, line](const SharedFile& file) {
        m_session.goToLine(line);
        if (file->fingerprint != origin.fingerprint)
            showProblem(this, tr("The file has changed"),
                        tr("%1 is not as it was when it was pushed, so line %2 may now hold another record.")
                            .arg(file->name, numberText(line)));
    });
}

void MainWindow::takeStep(TodoStep step, const TodoItem& item)
{
    switch (step) {
    case TodoStep::RejectedRows:
    case TodoStep::Table:
        m_tablesPage->choose(item.place, step == TodoStep::Table ? TablesPage::View::DeliveryLog
                                                                 : TablesPage::View::RejectedRows);
        m_showTables.trigger();
        return;
    case TodoStep::Feeds: m_showFeeds.trigger(); return;
    case TodoStep::Audit: m_showAudit.trigger(); return;
    case TodoStep::Answer:
    case TodoStep::Review:
    case TodoStep::Push: break;
    }
    m_showReview.trigger();
    m_files.show(item.path, [this, step](const SharedFile& file) {
        if (file->waitsForAnswer())
            leadToQuestion({});
        else if (step == TodoStep::Push)
            m_pushActions.push.trigger();
        else if (step == TodoStep::Review)
            m_session.setFilter({.fate = file->ledger.toReview > 0 ? Fate::ToReview : Fate::Quarantined});
        else if (file->settings.ambiguousRecipes.isEmpty()) // The question is about a column's format.
            m_showColumns.trigger();
    });
}

} // namespace rowmend
