#include "widgets/audit/run_dialog.h"

#include "engine/base/qt/messages.h"
#include "engine/jobs/alerts/alert_job.h"
#include "engine/jobs/alerts/alert_rules.h"
#include "engine/jobs/audit/reconciliation.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/workspace/destinations.h"
#include "widgets/audit/kept_decisions.h"
#include "widgets/common/day_span.h"
#include "widgets/common/marks.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QScrollArea>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

QLabel* toneBanner(const char* name, const Badge& badge)
{
    QLabel* banner = named(paragraph("banner", badge.text), name);
    setTone(banner, badge.tone);
    return banner;
}

QLayout* runHeading(const Run& run)
{
    const Badge badge = badgeOf(run);
    QLabel* status = named(plainLabel("pill", badge.text), "runStatus");
    setTone(status, badge.tone);
    QHBoxLayout* row = rowIn(nullptr, {}, 10);
    row->addWidget(named(paragraph("title", pathOf(run)), "runFile"), 1);
    row->addWidget(status, 0, Qt::AlignVCenter);
    return row;
}

QLayout* runFacts(const Run& run)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(24);
    grid->setVerticalSpacing(1);
    int column = 0;
    const auto add = [&](const char* name, const QString& caption, const QString& value, int stretch) {
        grid->addWidget(plainLabel("caption", caption), 0, column);
        grid->addWidget(named(paragraph("fact", value.isEmpty() ? u"–"_s : value), name), 1, column,
                        Qt::AlignTop);
        grid->setColumnStretch(column++, stretch);
    };
    add("runTime", RunDialog::tr("When"), momentText(run.time), 4);
    add("runApprover", RunDialog::tr("Approved by"), run.approvedBy, 3);
    add("runRecipe", RunDialog::tr("Recipe"), run.recipe, 3);
    add("runDestination", RunDialog::tr("Destination"), run.destination, 3);
    add("runTarget", RunDialog::tr("Table"), run.table, 3);
    add("runId", RunDialog::tr("Run"), run.runId, 9);
    return grid;
}

// Lays the sum out as on paper, with the terms above a rule and the total below it.
QFrame* sumCard(const RunSum& sum, const char* name)
{
    QFrame* frame = named(card(), name);
    auto* grid = new QGridLayout(frame);
    grid->setContentsMargins(12, 9, 12, 9);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    grid->addWidget(plainLabel("strong", sum.title), 0, 0, 1, 3);
    QStringList spoken;
    const auto addTerm = [&](const QString& sign, const SumTerm& term, const char* role, Tone tone) {
        const int row = grid->rowCount();
        int column = 0;
        for (const QString& text : {sign, term.title, numberText(term.count)}) {
            QLabel* label = plainLabel(role, text);
            setTone(label, tone);
            grid->addWidget(label, row, column, column == 2 ? Qt::AlignRight : Qt::AlignLeft);
            ++column;
        }
        spoken += u"%1 %2 %3"_s.arg(sign, term.title, numberText(term.count)).trimmed();
    };
    for (const SumTerm& part : sum.parts)
        addTerm(spoken.isEmpty() ? QString() : u"+"_s, part, part.count == 0 ? "muted" : "fact",
                Tone::Neutral);
    if (sum.gap != 0)
        addTerm(u"+"_s, {RunDialog::tr("Unaccounted for"), sum.gap}, "strong", Tone::Bad);
    grid->setRowStretch(grid->rowCount(), 1);
    grid->addWidget(withRole(new QFrame, "rule"), grid->rowCount(), 0, 1, 3);
    addTerm(u"="_s, sum.whole, "strong", Tone::Neutral);
    frame->setAccessibleName(sum.title);
    frame->setAccessibleDescription(spoken.join(u' '));
    return frame;
}

QLayout* runSums(const Run& run)
{
    const std::array<RunSum, 3> sums = sumsOf(run);
    QHBoxLayout* row = rowIn(nullptr, {}, 8);
    row->addWidget(sumCard(sums[0], "linesSum"), 1);
    row->addWidget(sumCard(sums[1], "recordsSum"), 1);
    row->addWidget(sumCard(sums[2], "deliverySum"), 1);
    return row;
}

QString stagedText(const Run& run, const std::optional<StagedDelivery>& staged)
{
    if (!staged)
        return run.sent > 0 && run.delivered()
                   ? RunDialog::tr("Only the workspace that made this run knows its parts and its decisions.")
                   : RunDialog::tr("Nothing was staged.");
    const QString sentence =
        run.status == RunStatus::AlreadyDelivered
            ? RunDialog::tr("An earlier run staged %Ln record(s) on %1, as delivery %2:", nullptr,
                            pluralOf(staged->records))
            : RunDialog::tr("%Ln record(s) were staged on %1, as delivery %2:", nullptr,
                            pluralOf(staged->records));
    QStringList lines{sentence.arg(momentText(staged->time), run.deliveryId)};
    for (const StagedPart& part : staged->parts) {
        // Only the built-in stage is checked for which parts it still holds.
        if (run.destination != builtInDestination) {
            lines += part.name;
            continue;
        }
        lines += u"%1  ·  %2"_s.arg(
            part.name, part.bytes < 0
                           ? RunDialog::tr("no longer in the stage")
                           : QLocale().formattedDataSize(part.bytes, 1, QLocale::DataSizeSIFormat));
    }
    return lines.join(u'\n');
}

} // namespace

RunDialog::RunDialog(const Run& run, const DamageJump* jump, const Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_buttons(new QDialogButtonBox(QDialogButtonBox::Close)),
      m_staged(named(paragraph("muted"), "runStaged")), m_decisions(new KeptDecisions)
{
    named(this, "runDialog")->setWindowTitle(tr("Run"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* body = named(new QWidget, "runBody");
    QVBoxLayout* column = columnIn(body, {18, 14, 18, 0}, 9);
    column->addLayout(runHeading(run));
    column->addLayout(runFacts(run));
    if (!reconciles(run))
        column->addWidget(
            toneBanner("runGap", {tr("✕ The counts of this run do not add up. Compare the table with "
                                     "the staged parts before you rely on it."),
                                  Tone::Bad}));
    if (jump != nullptr)
        column->addWidget(toneBanner("runJump", {u"▲ "_s + damageJumpText(*jump), Tone::Warning}));
    column->addWidget(toneBanner("runOutcome", {withoutFlagHints(runText(run))}));
    QLabel* alerts = toneBanner("runAlerts", {});
    alerts->hide();
    column->addWidget(alerts);
    column->addLayout(runSums(run));
    column->addWidget(m_staged);
    column->addWidget(m_decisions, 1);

    auto* scroller = named(new QScrollArea, "runScroller");
    scroller->setAccessibleName(windowTitle());
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(body);
    named(m_buttons->button(QDialogButtonBox::Close), "closeRun");
    m_buttons->setContentsMargins(18, 0, 18, 0);
    QVBoxLayout* whole = columnIn(this, {0, 0, 0, 12}, 8);
    whole->addWidget(scroller, 1);
    whole->addWidget(m_buttons);
    resize(QSize(1020, 780).boundedTo(parent->window()->size() - QSize(40, 30)));
    m_decisions->setFocus();

    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_reader, &JobRunner::failed, m_staged,
            [this](const QString& why) { showBadge(m_staged, {why, Tone::Bad}); });
    m_reader.start([workspace, run](const Control&) { return readRunRecord(workspace, run); },
                   [this, run, alerts](const RunRecord& record) {
                       QStringList raised;
                       for (const Alert& alert : record.alerts)
                           raised += tr("Alert “%1” on %2. %3")
                                         .arg(alertKindTitle(alert.kind), momentText(alert.time),
                                              sendingsText(alert));
                       showBadge(alerts, {raised.join(u'\n'), Tone::Warning});
                       m_staged->setText(stagedText(run, record.staged));
                       m_decisions->setDecisions(record.decisions);
                   });
}

void RunDialog::offerFile()
{
    auto* review = withRole(pushButton("reviewRunFile", tr("Review the file")), "primary");
    m_buttons->addButton(review, QDialogButtonBox::AcceptRole);
    connect(review, &QPushButton::clicked, this, &QDialog::accept);
}

} // namespace rowmend
