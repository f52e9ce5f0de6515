#include "app/commands/terminal.h"

#include "engine/heal/healed_form.h"
#include "engine/jobs/audit_job.h"
#include "engine/jobs/report.h"
#include "engine/jobs/wording.h"
#include "engine/jobs/words.h"

namespace rowmend {
namespace {

std::string csvCell(const QJsonValue& value)
{
    if (value.isDouble())
        return std::to_string(value.toInteger());
    const std::string text = value.toString().toStdString();
    // A spreadsheet would run a file name that starts like a formula.
    const bool formula = !text.empty() && contains("=+-@\t\r", text.front());
    std::string cell;
    appendCsvValue(cell, formula ? '\'' + text : text, ',');
    return cell;
}

void printCsv(std::span<const Run> runs)
{
    std::string csv = runKeys().join(u',').toStdString() + '\n';
    for (const Run& run : runs) {
        const QJsonObject object = runJson(run);
        for (const QString& key : runKeys())
            csv.append(csvCell(object[key])) += ',';
        csv.back() = '\n';
    }
    print(csv);
}

void printTable(std::span<const Run> runs)
{
    std::vector<QStringList> rows{{Words::tr("When"), Words::tr("File"), Words::tr("Table"),
                                   Words::tr("Status"), Words::tr("Raw lines"), Words::tr("Records out"),
                                   Words::tr("Healed"), Words::tr("Held back"), Words::tr("Loaded")}};
    constexpr qsizetype firstNumber = 4;
    for (const Run& run : runs) {
        rows.push_back({run.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm"), harmless(run.fileName),
                        harmless(run.table), statusTitle(run.status), numberText(run.rawLines),
                        numberText(run.records), numberText(run.healed), numberText(run.heldBack()),
                        numberText(run.loaded)});
    }
    for (qsizetype column = 0; column < rows.front().size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& row : rows)
            width = std::max(width, row[column].size());
        for (QStringList& row : rows)
            row[column] =
                column < firstNumber ? row[column].leftJustified(width) : row[column].rightJustified(width);
    }
    QString text = rows.front().join(u"  ") + u'\n';
    for (std::size_t index = 0; index < runs.size(); ++index) {
        text += rows[index + 1].join(u"  ") + u'\n';
        if (!runs[index].error.isEmpty())
            text += QStringLiteral("    ") + harmless(runs[index].error) + u'\n';
    }
    const AuditTotals totals = totalsOf(runs);
    text += u'\n' + Words::tr("In all: files %1, raw lines %2, records out %3 (healed %4), rows loaded %5. "
                              "Files that need attention: %6.")
                        .arg(numberText(totals.counts.files), numberText(totals.counts.rawLines),
                             numberText(totals.counts.records), numberText(totals.counts.healed),
                             numberText(totals.loaded), numberText(totals.needAttention));
    print(text.toStdString() + '\n');
}

} // namespace

ExitCode run(const AuditCommand& command, const Context& context)
{
    const std::vector<Run> runs = auditRuns(context.workspace, command.since);
    if (command.json)
        printRunsAsJson(runs);
    else if (command.csv)
        printCsv(runs);
    else if (runs.empty())
        tell(Words::tr("No runs yet. Each push is recorded here."));
    else
        printTable(runs);
    return Success;
}

} // namespace rowmend
