#include "widgets/audit/audit_page.h"

#include "widgets/audit/audit_chart.h"
#include "widgets/audit/run_table.h"

#include <QComboBox>
#include <QStackedWidget>

namespace rowmend {
namespace {

// A card with a title row, which may hold a legend.
QFrame* titledCard(const QString& title, QWidget* content, std::initializer_list<Badge> legend = {})
{
    auto* heading = withRole(new QFrame, "cardTitle");
    QHBoxLayout* row = rowIn(heading, {10, 7, 10, 7}, 4);
    row->addWidget(plainLabel("strong", title));
    for (const Badge& entry : legend) {
        auto* swatch = withRole(new QFrame, "swatch");
        swatch->setFixedSize(9, 9);
        setTone(swatch, entry.tone);
        row->addSpacing(8);
        row->addWidget(swatch);
        row->addWidget(plainLabel("caption", entry.text));
    }
    row->addStretch();
    QFrame* frame = card();
    QVBoxLayout* column = columnIn(frame, {0, 0, 0, 4}, 0);
    column->addWidget(heading);
    column->addWidget(content, 1);
    content->setAccessibleName(title);
    return frame;
}

} // namespace

AuditPage::AuditPage(Workspace workspace)
    : m_workspace(std::move(workspace)), m_range(named(new QComboBox, "auditRange")),
      m_files(new Figure("auditFiles", "total", tr("files"))),
      m_rawLines(new Figure("auditRawLines", "total", tr("raw lines"))),
      m_records(new Figure("auditRecords", "total", tr("records out"))),
      m_healed(new Figure("auditHealed", "total", tr("healed"))),
      m_heldBack(new Figure("auditHeldBack", "total", tr("held back"))),
      m_attention(new Figure("auditAttention", "total", tr("need attention"))),
      m_days(named(new AuditChart(AuditChart::Subject::Days), "daysChart")),
      m_kinds(named(new AuditChart(AuditChart::Subject::Kinds), "kindsChart")), m_runs(new RunTable),
      m_notice(named(new Notice, "auditNotice")), m_report(makeReport()), m_stack(new QStackedWidget)
{
    m_range->setAccessibleName(tr("Range of days"));
    for (const int days : {7, 14, 30, 90, 365})
        m_range->addItem(tr("Last %Ln day(s)", nullptr, days), days);
    m_range->addItem(tr("All time"), 0);
    m_range->setCurrentIndex(1);
    m_attention->setToolTip(tr("Files whose latest run did not deliver, or held records back"));
    m_stack->addWidget(m_notice);
    m_stack->addWidget(m_report);
    rowIn(this, {}, 0)->addWidget(m_stack);

    connect(m_range, &QComboBox::currentIndexChanged, this, &AuditPage::reload);
    connect(&m_reader, &Background::failed, this,
            [this](const QString& why) { showNotice(tr("The audit cannot be read"), why); });
}

QWidget* AuditPage::makeReport()
{
    QHBoxLayout* totals = rowIn(nullptr, {}, 8);
    for (Figure* figure : {m_files, m_rawLines, m_records, m_healed, m_heldBack, m_attention}) {
        figure->layout()->setContentsMargins(16, 10, 16, 10);
        totals->addWidget(withRole(figure, "card"), 1);
    }
    QHBoxLayout* charts = rowIn(nullptr, {}, 8);
    charts->addWidget(titledCard(tr("Raw versus healed"), m_days,
                                 {{tr("raw lines"), Tone::Neutral},
                                  {tr("clean records"), Tone::Accent},
                                  {tr("healed records"), Tone::Good}}),
                      3);
    charts->addWidget(titledCard(tr("Damage by kind"), m_kinds), 2);
    QLabel* detail = named(paragraph("banner"), "runDetail");
    connect(m_runs, &RunTable::runDescribed, detail,
            [detail](const QString& text) { showBadge(detail, {text}); });

    auto* report = new QWidget;
    QVBoxLayout* column = columnIn(report, {10, 10, 10, 10}, 8);
    column->addLayout(totals);
    column->addLayout(charts, 1);
    column->addWidget(titledCard(tr("Runs"), m_runs), 1);
    column->addWidget(detail);
    return report;
}

void AuditPage::reload()
{
    const int days = m_range->currentData().toInt();
    const QDate since = days > 0 ? QDate::currentDate().addDays(1 - days) : QDate();
    m_reader.start(
        [workspace = m_workspace, since](const Control&) {
            const std::vector<Run> runs = auditRuns(workspace, since.startOfDay());
            return std::pair(runs, totalsOf(runs));
        },
        [this, since](const auto& read) { showRuns(read.first, read.second, since); });
}

void AuditPage::showRuns(const std::vector<Run>& runs, const AuditTotals& totals, QDate since)
{
    m_runs->setRuns(runs);
    if (runs.empty()) {
        showNotice(since.isValid() ? tr("No pushes in these days") : tr("Nothing has been pushed yet"),
                   tr("Every push is recorded here, a failed one too: what came in, what was healed or held "
                      "back, and who "
                      "approved it. Open a file under Review, and choose Approve and push."));
        return;
    }
    const AuditCounts& counts = totals.counts;
    m_files->setCaption(tr("file(s)", nullptr, pluralOf(counts.files)));
    m_files->setCount(counts.files);
    m_rawLines->setCount(counts.rawLines);
    m_records->setCount(counts.records);
    const double share =
        100.0 * static_cast<double>(counts.healed) / static_cast<double>(std::max<Count>(counts.records, 1));
    m_healed->setCaption(tr("healed (%L1%)").arg(share, 0, 'f', 1));
    m_healed->setCount(counts.healed);
    m_heldBack->setCount(counts.toReview + counts.quarantined);
    m_attention->setCaption(tr("need(s) attention", nullptr, pluralOf(totals.needAttention)));
    m_attention->setCount(totals.needAttention, Tone::Bad);

    QDate from = since.isValid() ? since : QDate::currentDate().addDays(-6);
    if (!totals.days.empty())
        from = std::min(from, totals.days.front().day);
    m_days->setTotals(totals, from);
    m_kinds->setTotals(totals, from);
    m_stack->setCurrentWidget(m_report);
}

void AuditPage::showNotice(const QString& heading, const QString& text)
{
    m_notice->setWords(heading, text);
    m_stack->setCurrentWidget(m_notice);
}

} // namespace rowmend
