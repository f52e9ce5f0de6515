#include "widgets/audit/audit_page.h"

#include "widgets/audit/audit_filters.h"
#include "widgets/audit/audit_report.h"
#include "widgets/audit/export_button.h"
#include "widgets/audit/run_dialog.h"

#include <QStackedWidget>
#include <QThreadPool>

#include <utility>

namespace rowmend {

AuditPage::AuditPage(Workspace workspace)
    : m_workspace(std::move(workspace)), m_filters(new AuditFilters),
      m_notice(named(new Notice, "auditNotice")),
      m_showAll(named(new QPushButton(tr("Show all runs")), "showAllRuns")), m_report(new AuditReport),
      m_stack(new QStackedWidget)
{
    named(this, "auditPage")->setFocusProxy(m_filters);
    m_notice->addButton(m_showAll);
    m_stack->addWidget(m_notice);
    m_stack->addWidget(m_report);
    QVBoxLayout* column = columnIn(this, {10, 8, 10, 10}, 8);
    column->addLayout(makeToolRow());
    column->addWidget(m_stack, 1);
    showNotice({}, tr("Reading the runs…"));

    connect(m_filters, &AuditFilters::changed, this, [this] {
        m_picks.days = {};
        applyFilters();
    });
    connect(m_report, &AuditReport::picksWanted, this, [this](const AuditPicks& picks) {
        m_picks = picks;
        applyFilters();
    });
    connect(m_showAll, &QPushButton::clicked, this, [this] {
        m_picks = {};
        m_filters->setFocus();
        m_filters->clear();
    });
    connect(m_report, &AuditReport::runWanted, this, &AuditPage::openRun);
    for (const Background* job : {&m_reader, &m_sifter}) {
        connect(job, &Background::failed, this, [this](const QString& why) {
            m_history.reset();
            showNotice(tr("The audit cannot be read"), why);
        });
    }
}

QLayout* AuditPage::makeToolRow()
{
    auto* exporter = new ExportButton([this] { return m_report->picture(m_filters->choiceTexts()); },
                                      [this] { return m_view; });
    m_export = exporter;
    QLabel* remark = named(plainLabel("muted"), "exportRemark");
    remark->setMinimumWidth(1);
    remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    remark->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(exporter, &ExportButton::noticed, remark, &QLabel::setText);
    connect(m_filters, &AuditFilters::changed, remark, &QLabel::clear);
    QHBoxLayout* row = rowIn(nullptr, {}, 8);
    row->addWidget(m_filters);
    row->addWidget(remark, 1);
    row->addWidget(exporter);
    return row;
}

void AuditPage::reload()
{
    m_reader.start(
        [workspace = m_workspace](const Control& control) { return readAudit(workspace, control); },
        [this](const std::shared_ptr<const AuditHistory>& history) {
            m_history = history;
            m_filters->offer(*history);
            applyFilters();
        });
}

void AuditPage::applyFilters()
{
    if (!m_history)
        return;
    m_sifter.start([history = m_history, filter = m_filters->filter(),
                    picks = m_picks](const Control&) { return viewOf(history, filter, picks); },
                   [this](const SharedAuditView& view) { showView(view); });
}

void AuditPage::showView(const SharedAuditView& view)
{
    SharedAuditView earlier = std::exchange(m_view, view);
    m_report->setView(view);
    // Freeing a long history takes too long for this thread.
    QThreadPool::globalInstance()->start([gone = std::move(earlier)] {});
    if (view->history->runs().empty()) {
        showNotice(
            tr("Nothing has been pushed yet"),
            tr("Every push is recorded here, a failed one too: what came in, what was healed or held back, "
               "and who approved it. Open a file under Review, and choose Approve and push."));
    } else if (!view->filterFindsRuns) {
        showNotice(tr("No run matches these filters"),
                   tr("The audit holds %Ln run(s).", nullptr,
                      pluralOf(static_cast<Count>(view->history->runs().size()))));
        m_showAll->show();
    } else {
        m_export->setEnabled(true);
        m_stack->setCurrentWidget(m_report);
    }
}

void AuditPage::showNotice(const QString& heading, const QString& text)
{
    m_notice->setWords(heading, text);
    m_showAll->hide();
    m_export->setEnabled(false);
    m_stack->setCurrentWidget(m_notice);
}

void AuditPage::openRun(const Run& run)
{
    (new RunDialog(run, m_view->history->jumpOf(run), m_workspace, this))->open();
}

} // namespace rowmend
