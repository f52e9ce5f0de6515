#include "widgets/audit/audit_page.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/audit/shared_log_job.h"
#include "engine/workspace/destinations.h"
#include "widgets/audit/audit_export.h"
#include "widgets/audit/audit_filters.h"
#include "widgets/audit/audit_overview.h"
#include "widgets/audit/run_dialog.h"
#include "widgets/destinations/destination_choice.h"
#include "widgets/forms/form_controls.h"

#include <QComboBox>
#include <QStackedWidget>

#include <utility>

namespace rowmend {

AuditPage::AuditPage(Workspace workspace)
    : m_workspace(std::move(workspace)), m_log(named(new QComboBox, "auditSource")),
      m_filters(new AuditFilters), m_notice(named(new Notice, "auditNotice")),
      m_showAll(pushButton("showAllRuns", tr("Show all runs"))), m_overview(new AuditOverview),
      m_stack(new QStackedWidget)
{
    named(this, "auditPage")->setFocusProxy(m_filters);
    m_notice->addButton(m_showAll);
    m_stack->addWidget(m_notice);
    m_stack->addWidget(m_overview);
    QVBoxLayout* column = columnIn(this, {10, 8, 10, 10}, 8);
    column->addLayout(makeToolRow());
    column->addWidget(m_stack, 1);
    showNotice({}, tr("Reading the runs…"));

    connect(m_filters, &AuditFilters::changed, this, [this] {
        m_picks.days = {};
        applyFilters();
    });
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseBeforeConnecting);
    connect(&m_pause, &QTimer::timeout, this, &AuditPage::readRuns);
    connect(m_log, &QComboBox::currentIndexChanged, this, [this] {
        m_history.reset();
        m_picks = {};
        m_reader.cancel();
        showNotice({}, tr("Reading the runs…"));
        m_pause.start();
    });
    connect(m_overview, &AuditOverview::picksWanted, this, [this](const AuditPicks& picks) {
        m_picks = picks;
        applyFilters();
    });
    connect(m_showAll, &QPushButton::clicked, this, [this] {
        m_picks = {};
        m_filters->setFocus();
        m_filters->clear();
    });
    connect(m_overview, &AuditOverview::feedWanted, m_filters, &AuditFilters::chooseFeed);
    connect(m_overview, &AuditOverview::runWanted, this, &AuditPage::openRun);
    for (const JobRunner* job : {&m_reader, &m_filterer}) {
        connect(job, &JobRunner::failed, this, [this](const QString& why) {
            m_history.reset();
            showNotice(tr("The audit cannot be read"), why);
        });
    }
}

QLayout* AuditPage::makeToolRow()
{
    m_export = new ExportButton([this] { return m_overview->picture(m_filters->choiceTexts()); },
                                [this] { return m_view; },
                                [this] { return m_filters->choiceTexts() + m_overview->pickedTexts(); });
    QLabel* remark = named(plainLabel("muted"), "exportRemark");
    remark->setMinimumWidth(1);
    remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    remark->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(m_export, &ExportButton::noticed, remark, &QLabel::setText);
    connect(m_filters, &AuditFilters::changed, remark, &QLabel::clear);
    QHBoxLayout* row = rowIn(nullptr, {}, 8);
    m_log->setAccessibleName(tr("Whose runs"));
    m_log->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_log->setMinimumContentsLength(16);
    m_log->addItem(tr("This workspace"), QString());
    m_log->hide();
    row->addWidget(m_log);
    row->addWidget(m_filters);
    row->addWidget(remark, 1);
    row->addWidget(m_export);
    return row;
}

void AuditPage::reload()
{
    m_lister.start(
        [workspace = m_workspace](const Control&) {
            QStringList names;
            for (const Destination& destination : loadDestinations(workspace)) {
                if (destination.keepsAuditLog)
                    names += destination.name;
            }
            return names;
        },
        [this](const QStringList& names) { offerLogs(names); });
    readRuns();
}

void AuditPage::offerLogs(const QStringList& destinations)
{
    for (int index = m_log->count() - 1; index > 0; --index) {
        if (destinations.contains(m_log->itemData(index).toString()))
            continue;
        if (index == m_log->currentIndex())
            m_log->setCurrentIndex(0);
        m_log->removeItem(index);
    }
    for (const QString& name : destinations) {
        if (m_log->findData(name) < 0)
            m_log->addItem(tr("Shared log of %1").arg(name), name);
    }
    fitPopup(*m_log);
    m_log->setVisible(!destinations.isEmpty());
}

void AuditPage::readRuns()
{
    m_pause.stop();
    m_reader.start(
        [workspace = m_workspace, log = m_log->currentData().toString()](const Control& control) {
            return log.isEmpty()
                       ? readAudit(workspace, control)
                       : std::make_shared<const AuditHistory>(readSharedLog(log, workspace, control));
        },
        [this](const std::shared_ptr<const AuditHistory>& history) {
            if (m_pause.isActive()) // The user has chosen another log meanwhile.
                return;
            m_history = history;
            m_filters->offer(*history);
            applyFilters();
        });
}

void AuditPage::applyFilters()
{
    if (!m_history)
        return;
    m_filterer.start([history = m_history, filter = m_filters->filter(),
                      picks = m_picks](const Control&) { return viewOf(history, filter, picks); },
                     [this](const SharedAuditView& view) { showView(view); });
}

void AuditPage::showView(const SharedAuditView& view)
{
    if (view->history != m_history)
        return;
    SharedAuditView earlier = std::exchange(m_view, view);
    m_overview->setView(view);
    // Freeing a long history would stall the GUI thread.
    JobRunner::startInPool([gone = std::move(earlier)] {});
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
        m_stack->setCurrentWidget(m_overview);
    }
}

void AuditPage::showNotice(const QString& heading, const QString& text)
{
    m_notice->setMessage(heading, text);
    m_showAll->hide();
    m_export->setEnabled(false);
    m_stack->setCurrentWidget(m_notice);
}

void AuditPage::openRun(const Run& run)
{
    auto* dialog = new RunDialog(run, m_view->history->jumpOf(run), m_workspace, this);
    const auto waiting =
        std::ranges::find(m_waiting, run.runId, [](const WaitingFile& file) { return file.run.runId; });
    if (waiting != m_waiting.end()) {
        dialog->offerFile();
        connect(dialog, &QDialog::accepted, this,
                [this, path = waiting->path] { emit filesWanted({toQt(path.native())}); });
    }
    dialog->open();
}

} // namespace rowmend
