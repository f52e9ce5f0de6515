#include "app/commands/terminal.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/alerts/alert_job.h"
#include "engine/jobs/alerts/alert_rules.h"
#include "engine/jobs/audit/audit_job.h"
#include "engine/jobs/audit/audit_report.h"
#include "engine/jobs/audit/reconciliation.h"
#include "engine/jobs/audit/runs_csv.h"
#include "engine/jobs/audit/shared_log_job.h"
#include "engine/jobs/messages/file_messages.h"
#include "widgets/audit/report_file.h"

namespace rowmend {
namespace {

void printTable(std::span<const Run* const> runs)
{
    std::vector<QStringList> rows{{Messages::tr("When"), Messages::tr("File"), Messages::tr("Table"),
                                   Messages::tr("Status"), Messages::tr("Raw lines"),
                                   Messages::tr("Records out"), Messages::tr("Healed"),
                                   Messages::tr("Held back"), Messages::tr("Loaded")}};
    constexpr std::size_t firstNumber = 4;
    for (const Run* entry : runs) {
        const Run& run = *entry;
        rows.push_back({run.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm"), harmless(pathOf(run)),
                        harmless(run.table), statusTitle(run.status), numberText(run.rawLines),
                        numberText(run.records), numberText(run.healed), numberText(run.heldBack()),
                        numberText(run.loaded)});
    }
    const std::vector<ColumnLayout> layout =
        layoutFor(rows, [](std::size_t column) { return column >= firstNumber; });
    QString text = alignedLine(rows.front(), layout) + u'\n';
    for (std::size_t index = 0; index < runs.size(); ++index) {
        text += alignedLine(rows[index + 1], layout) + u'\n';
        if (!runs[index]->error.isEmpty())
            text += QStringLiteral("    ") + harmless(runs[index]->error) + u'\n';
    }
    const AuditTotals totals = totalsOf(runs);
    text += u'\n' + Messages::tr("In all: files %1, raw lines %2, records out %3 (healed %4), rows loaded "
                                 "%5. Files that need attention: %6.")
                        .arg(numberText(totals.counts.files), numberText(totals.counts.rawLines),
                             numberText(totals.counts.records), numberText(totals.counts.healed),
                             numberText(totals.loaded), numberText(totals.needAttention));
    print(text.toStdString() + '\n');
}

QStringList callOutsOf(const AuditHistory& history, std::span<const Run* const> runs)
{
    QStringList sentences;
    for (const Run* run : runs) {
        if (const DamageJump* jump = history.jumpOf(*run))
            sentences += harmless(damageJumpText(*jump));
        if (!reconciles(*run))
            sentences += harmless(
                Messages::tr("The counts of run %1 of %2 do not add up.").arg(run->runId, run->fileName));
    }
    return sentences;
}

void printAlertsOf(const std::vector<const Run*>& runs, const Workspace& workspace)
{
    std::set<QString> shown;
    std::ranges::transform(runs, std::inserter(shown, shown.end()), &Run::runId);
    for (const Alert& alert : loadAlerts(workspace, runs.front()->time)) {
        if (shown.contains(alert.runId) && !alert.sendings.empty())
            printLine(Messages::tr("Alert “%1”. %2").arg(alertTitle(alert), sendingsText(alert)));
    }
}

} // namespace

ExitCode run(const AuditCommand& command, const Context& context)
{
    const auto history = command.sharedLog.isEmpty()
                             ? readAudit(context.workspace, context.control)
                             : std::make_shared<const AuditHistory>(
                                   readSharedLog(command.sharedLog, context.workspace, context.control));
    const std::vector<const Run*> runs = history->select(command.filter);
    if (!command.report.empty()) {
        saveAuditReport(auditReportHtml(*history, runs, filterTexts(command.filter)), command.report);
        return Success;
    }
    if (command.json) {
        std::vector<Run> copies;
        std::ranges::transform(runs, std::back_inserter(copies), [](const Run* each) { return *each; });
        printRunsAsJson(copies, context.workspace);
    } else if (command.csv) {
        writeRunsCsv(runs, [](std::string_view csv) { print(harmlessLines(toQt(csv))); }, context.control);
    } else if (runs.empty()) {
        tell(history->runs().empty() ? Messages::tr("No runs yet. Each push is recorded here.")
                                     : Messages::tr("No run matches."));
    } else {
        printTable(runs);
        printAlertsOf(runs, context.workspace);
    }
    for (const QString& sentence : callOutsOf(*history, runs)) {
        if (command.json || command.csv)
            tell(sentence);
        else
            printLine(sentence);
    }
    return Success;
}

} // namespace rowmend
