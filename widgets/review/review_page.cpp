#include "widgets/review/review_page.h"

#include "engine/jobs/messages/file_messages.h"
#include "widgets/files/file_actions.h"
#include "widgets/files/file_view.h"
#include "widgets/recipes/settings_strip.h"
#include "widgets/review/filter_options.h"
#include "widgets/review/finding_list.h"
#include "widgets/review/work_area.h"

#include <QStackedWidget>

namespace rowmend {

ReviewPage::ReviewPage(FileList& files, ReviewSession& session, FileActions& fileActions,
                       ReviewActions& reviewActions, SettingsActions& settingsActions)
    : m_files(files), m_session(session), m_findings(makeFindings(reviewActions)),
      m_welcome(makeWelcome(fileActions)), m_notice(named(new Notice, "fileNotice")),
      m_cancel(new ActionButton(&fileActions.cancel)), m_reload(new ActionButton(&fileActions.reload)),
      m_sideBar(makeSideBar(fileActions)), m_workArea(new WorkArea(session, reviewActions, settingsActions)),
      m_stack(new QStackedWidget)
{
    m_notice->addButton(m_cancel);
    m_notice->addButton(withRole(m_reload, "primary"));
    m_notice->addButton(new ActionButton(&fileActions.remove));
    for (QWidget* page : QWidgetList{m_welcome, m_notice, m_workArea})
        m_stack->addWidget(page);
    QHBoxLayout* row = rowIn(this, {}, 0);
    row->addWidget(m_sideBar);
    // The strip lies beside the side bar, so that the list of files stays in place when it appears.
    QVBoxLayout* column = columnIn(nullptr, {}, 0);
    column->addWidget(
        named(new SettingsStrip(files, settingsActions, SettingsStrip::Presence::WithNews), "reviewStrip"));
    column->addWidget(m_stack, 1);
    row->addLayout(column, 1);
    setFocusProxy(m_workArea);

    connect(&session, &ReviewSession::summaryChanged, this, &ReviewPage::refresh);
    connect(m_workArea, &WorkArea::placeDescribed, this, &ReviewPage::placeDescribed);
    refresh();
}

void ReviewPage::askForAnswer(const QString& why)
{
    m_workArea->askForAnswer(why);
}

Notice* ReviewPage::makeWelcome(FileActions& fileActions) const
{
    auto* welcome = named(new Notice, "welcome");
    welcome->setMessage(
        tr("Drop a file that will not load"),
        tr("Rowmend finds split records, repeated headers and other damage in CSV, TSV and other delimited "
           "files, plain or compressed. It shows each repair beside the raw lines, and pushes what you "
           "approve to the warehouse.\n\nDrop files or a folder anywhere on this window. They are never "
           "changed."));
    welcome->addButton(withRole(new ActionButton(&fileActions.open), "primary"));
    welcome->addButton(new ActionButton(&fileActions.openFolder));
    welcome->addButton(new ActionButton(&fileActions.openSamples));
    return welcome;
}

QWidget* ReviewPage::makeSideBar(FileActions& fileActions)
{
    auto* view = new FileView(m_files);
    view->addActions({&fileActions.selectAll, &fileActions.reload, &fileActions.cancel,
                      &fileActions.cancelAll, &fileActions.remove, &fileActions.removeAll});
    QLabel* dropHint = paragraph("dropHint", tr("Drop files or folders here"));
    dropHint->setAlignment(Qt::AlignCenter);

    auto* bar = withRole(new QFrame, "sideBar");
    bar->setFixedWidth(15 * fontMetrics().height());
    QVBoxLayout* column = columnIn(bar, {8, 4, 8, 8}, 2);
    auto* selectAll = withRole(pushButton("selectAllFiles", tr("Select all")), "link");
    selectAll->setFocusPolicy(Qt::NoFocus);
    selectAll->hide();
    connect(selectAll, &QPushButton::clicked, &fileActions.selectAll, &QAction::trigger);
    connect(&fileActions.selectAll, &QAction::enabledChanged, selectAll, &QWidget::setVisible);
    QHBoxLayout* heading = rowIn(nullptr, {}, 0);
    heading->addWidget(plainLabel("section", tr("FILES")), 1);
    heading->addWidget(selectAll, 0, Qt::AlignBottom);
    column->addLayout(heading);
    column->addWidget(view);
    column->addWidget(m_findings);
    column->addStretch();
    column->addWidget(dropHint);
    return bar;
}

QWidget* ReviewPage::makeFindings(ReviewActions& reviewActions)
{
    auto* findings = new QWidget;
    findings->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QVBoxLayout* column = columnIn(findings, {}, 2);
    column->addWidget(plainLabel("section", tr("FINDINGS IN THIS FILE")));
    column->addWidget(new FindingList(m_session));
    column->addWidget(new FilterOptions(m_session, reviewActions));
    return findings;
}

void ReviewPage::refresh()
{
    const SharedFile& file = m_files.current();
    const Review* review = m_session.review();
    m_sideBar->setVisible(file != nullptr);
    m_findings->setVisible(review != nullptr);
    if (!file) {
        m_stack->setCurrentWidget(m_welcome);
    } else if (review == nullptr) {
        showStateOf(*file);
    } else if (m_stack->currentWidget() != m_workArea) {
        m_stack->setCurrentWidget(m_workArea);
        if (!m_sideBar->isAncestorOf(focusWidget()))
            m_workArea->setFocus();
    }
}

void ReviewPage::showStateOf(const SourceFile& file)
{
    if (file.stage == SourceFile::Stage::Failed)
        m_notice->setMessage(tr("%1 cannot be read").arg(file.name), file.failure);
    else if (file.stage == SourceFile::Stage::Cancelled)
        m_notice->setMessage(file.name, tr("Its inspection was cancelled."));
    else
        m_notice->setMessage(file.name,
                             tr("%1… %L2%").arg(phaseTitle(file.phase)).arg(qRound(file.progress * 100)));
    m_cancel->setVisible(file.isPending());
    m_reload->setVisible(!file.isPending());
    m_stack->setCurrentWidget(m_notice);
}

} // namespace rowmend
