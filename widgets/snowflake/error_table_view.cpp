#include "widgets/snowflake/snowflake_views.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/snowflake/snowflake_messages.h"
#include "widgets/common/day_span.h"
#include "widgets/snowflake/repair_card.h"

#include <ranges>

namespace rowmend {
namespace {

constexpr std::size_t mostErrorRowsListed = 1000;

} // namespace

ErrorTableView::ErrorTableView(Workspace workspace)
    : SnowflakeView("errorTableStatus", std::move(workspace)),
      m_card(new ListCard(tr("Error table"), "errorsSummary", "noErrors")),
      m_log(withRole(m_card->addButton("logErrors", tr("Turn error &logging on…")), "primary")),
      m_truncate(m_card->addButton("truncateErrors", tr("E&mpty it…"))),
      m_reinsertGroup(m_card->addButton("reinsertGroup", tr("Reinsert &all like this…"))),
      m_groups(new TextTable("errorGroups", tr("Rows by error"),
                             {tr("Rows"), tr("Code"), tr("Column"), tr("Error")}, {0})),
      m_rows(new TextTable("errorRows", tr("Rows with the chosen error"),
                           {tr("When"), tr("Offset"), tr("Payload")}, {1})),
      m_repair(new RepairCard)
{
    m_truncate->setToolTip(tr("Possible once every row has been reinserted or dismissed"));
    m_card->setContent(halvesOf(m_groups, m_rows));
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, {}, 8);
    column->addWidget(m_card, 2);
    column->addWidget(m_repair, 3);
    setContent(content);
    ErrorTableView::forget();

    m_groups->onRowChanged(this, &ErrorTableView::showGroup);
    m_rows->onRowChanged(this, &ErrorTableView::showRow);
    connect(m_repair, &RepairCard::edited, this,
            [this](const QString& json) { m_edits[chosenRow()->error.id] = json.toStdString(); });
    connect(m_repair, &RepairCard::reinsertionWanted, this,
            [this] { reinsert({{chosenRow()->error.id, repairOf(*chosenRow())}}); });
    connect(m_repair, &RepairCard::dismissalWanted, this, &ErrorTableView::askToDismiss);
    connect(m_reinsertGroup, &QPushButton::clicked, this, &ErrorTableView::askToReinsertGroup);
    connect(m_log, &QPushButton::clicked, this, &ErrorTableView::askToLog);
    connect(m_truncate, &QPushButton::clicked, this, &ErrorTableView::askToTruncate);
}

void ErrorTableView::forget()
{
    m_edits.clear();
    showErrors(std::nullopt);
}

void ErrorTableView::read(const Badge& remark)
{
    m_status->start(
        tr("Reading the error table…"),
        [place = m_place, workspace = m_workspace](const Control& control) {
            return place.table.isEmpty() ? std::nullopt
                                         : std::optional(errorRowsOf(place, workspace, control));
        },
        [this, remark](const std::optional<ErrorRows>& rows) {
            showErrors(rows);
            m_status->say(remark);
        });
}

void ErrorTableView::showErrors(const std::optional<ErrorRows>& rows)
{
    m_groups->setRows({});
    m_errors = rows.value_or(ErrorRows());
    QList<QStringList> texts;
    for (const ErrorGroup& group : m_errors.open)
        texts.append({numberText(std::ssize(group.rows)), oneLineOf(group.code),
                      oneLineOf(group.rows.front().error.column), oneLineOf(group.message)});
    m_groups->setRows(texts);
    m_log->setVisible(rows && !rows->isLogging);
    m_truncate->setVisible(m_errors.isLogging);
    m_truncate->setEnabled(m_errors.mayBeTruncated());
    m_reinsertGroup->setVisible(!texts.isEmpty());
    if (!texts.isEmpty())
        m_card->showContent({tr("%Ln row(s) open", nullptr, pluralOf(m_errors.openCount())), Tone::Warning});
    else if (!m_errors.isLogging)
        m_card->showEmpty(rows ? tr("Error logging is off for this table, so Snowflake only counts the "
                                    "streamed rows that it rejects, and keeps none of them.")
                               : tr("Choose a table above."));
    else
        m_card->showEmpty(m_errors.dealtWith == 0 ? tr("The error table is empty.")
                                                  : tr("Its %Ln row(s) have all been dealt with.", nullptr,
                                                       pluralOf(m_errors.dealtWith)));
    showGroup();
}

void ErrorTableView::showGroup()
{
    QList<QStringList> texts;
    if (const ErrorGroup* const group = m_groups->chosenIn(m_errors.open)) {
        for (const ErrorRow& row : group->rows | std::views::take(mostErrorRowsListed))
            texts.append({momentText(QDateTime::fromSecsSinceEpoch(row.error.time)),
                          oneLineOf(row.error.offset), oneLineOf(row.error.payload.substr(0, 200))});
    }
    m_rows->setRows(texts);
    showRow();
}

const ErrorRow* ErrorTableView::chosenRow() const
{
    const ErrorGroup* const group = m_groups->chosenIn(m_errors.open);
    return group == nullptr ? nullptr : m_rows->chosenIn(group->rows);
}

std::string ErrorTableView::repairOf(const ErrorRow& row) const
{
    if (const auto edit = m_edits.find(row.error.id); edit != m_edits.end())
        return edit->second;
    return row.proposal ? payloadJson(*row.proposal, false) : toQt(row.error.payload).toStdString();
}

void ErrorTableView::showRow()
{
    const ErrorRow* const row = chosenRow();
    m_repair->setVisible(row != nullptr);
    if (row != nullptr)
        m_repair->showRow(*row, repairOf(*row), m_errors.table);
}

std::vector<RowRepair> ErrorTableView::validRepairs() const
{
    std::vector<RowRepair> repairs;
    for (const ErrorRow& row :
         m_groups->chosenIn(m_errors.open)->rows | std::views::take(mostErrorRowsListed)) {
        if (const std::string json = row.canBeReinserted() ? repairOf(row) : "";
            judgeRepair(json, m_errors.table).remark.isEmpty())
            repairs.push_back({row.error.id, json});
    }
    return repairs;
}

void ErrorTableView::reinsert(const std::vector<RowRepair>& repairs)
{
    change(tr("Reinserting…"), [repairs](const auto& place, const auto&... rest) {
        const Reinsertion outcome = reinsertRows(place, repairs, rest...);
        return Badge{(reinsertionText(outcome) + u' ' + outcome.refusals.value(0)).trimmed(),
                     outcome.inserted == std::ssize(repairs) ? Tone::Good : Tone::Warning};
    });
}

void ErrorTableView::askToReinsertGroup()
{
    const std::vector<RowRepair> repairs = validRepairs();
    if (repairs.empty())
        m_status->say({tr("None of these rows fits the table yet. Correct them one by one."), Tone::Warning});
    else
        confirm(
            this, tr("Reinsert rows"),
            tr("Reinsert the %Ln row(s) with this error whose repair fits the table, each as it is shown?",
               nullptr, pluralOf(std::ssize(repairs))),
            tr("&Reinsert"), [this, repairs] { reinsert(repairs); });
}

void ErrorTableView::askToDismiss()
{
    confirm(this, tr("Dismiss row"), tr("A dismissed row counts as dealt with, and never reaches the table."),
            tr("&Dismiss"), [this, id = chosenRow()->error.id] {
                change(tr("Asking Snowflake…"), [id](const auto& place, const auto&... rest) {
                    dismissRows(place, {id}, rest...);
                    return Badge();
                });
            });
}

void ErrorTableView::askToLog()
{
    confirm(this, tr("Turn error logging on"), errorLoggingWarning(m_place.table), tr("&Turn it on"), [this] {
        change(tr("Asking Snowflake…"), [](const auto&... all) {
            startErrorLogging(all...);
            return Badge();
        });
    });
}

void ErrorTableView::askToTruncate()
{
    confirm(this, tr("Empty the error table"), truncationWarning(m_place.table), tr("&Empty it"), [this] {
        change(tr("Asking Snowflake…"),
               [](const auto&... all) { return Badge{truncatedText(truncateErrors(all...)), Tone::Good}; });
    });
}

} // namespace rowmend
