#include "widgets/columns/column_cards.h"

#include "engine/jobs/messages/value_messages.h"
#include "engine/jobs/review/decide_job.h"
#include "widgets/columns/column_messages.h"
#include "widgets/session/review_session.h"

#include <QHeaderView>
#include <QStandardItemModel>

namespace rowmend {

RejectsCard::RejectsCard(ColumnsSession& session, ReviewSession& review)
    : ColumnCard(session), m_summary(named(paragraph("muted"), "rejectsSummary")),
      m_rows(new QStandardItemModel(0, 3)),
      m_table(new RowTable("rejectedValues", tr("Values that would be rejected"), m_rows)),
      m_show(pushButton("showRejected", tr("Show in Review"))),
      m_quarantine(pushButton("quarantineRejected")), m_widen(pushButton("widenColumn", tr("Widen")))
{
    m_title->setText(tr("Would be rejected"));
    m_rows->setHorizontalHeaderLabels({tr("Line"), tr("Value"), tr("Why")});
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    m_table->horizontalHeader()->setMaximumSectionSize(20 * fontMetrics().height());
    m_table->horizontalHeader()->setResizeContentsPrecision(20);
    m_quarantine->setToolTip(
        tr("Hold these records back, so that the rest loads in full. It can be undone."));
    QHBoxLayout* buttons = rowIn(nullptr, {}, 8);
    buttons->addWidget(m_show);
    buttons->addWidget(m_quarantine);
    buttons->addWidget(m_widen);
    buttons->addStretch();
    m_body->addWidget(m_summary);
    m_body->addWidget(m_table, 1);
    m_body->addStretch();
    m_body->addLayout(buttons);

    connect(m_table, &QTableView::activated, this, &RejectsCard::showInReview);
    connect(m_widen, &QPushButton::clicked, &session, &ColumnsSession::allowNewColumns);
    connect(m_show, &QPushButton::clicked, this, &RejectsCard::showInReview);
    connect(m_quarantine, &QPushButton::clicked, this, [this, &review] {
        review.decide(
            [plan = m_session.target()->plan, column = m_column](const Review& reviewed, LineNumber) {
                return quarantineRejects(reviewed, plan, column);
            });
    });
}

void RejectsCard::refresh()
{
    const std::optional<Rejects>& all = m_session.rejects();
    const ColumnRejects rejects = all ? all->columns.at(m_column) : ColumnRejects();
    m_summary->setText(all ? summaryOf(rejects) : tr("Checking…"));
    setTone(m_summary, rejects.count > 0 ? Tone::Bad : Tone::Neutral);
    m_quarantine->setText(tr("Quarantine %1").arg(numberText(std::min(rejects.count, mostDecidedAtOnce))));
    for (QWidget* control : QWidgetList{m_table, m_show, m_quarantine})
        control->setVisible(rejects.count > 0);
    const LoadColumn* load = m_session.loadOf(m_column);
    const auto wider = load != nullptr && rejects.count > 0 ? load->widerType : std::nullopt;
    m_widen->setVisible(wider.has_value());
    m_widen->setToolTip(
        wider ? tr("Let the push change the table’s column to %1").arg(ColumnMessages::typeTitle(*wider))
              : QString());
    if (rejects.first != m_listed)
        list(rejects.first);
}

QString RejectsCard::summaryOf(const ColumnRejects& rejects) const
{
    if (rejects.count > std::ssize(rejects.first))
        return tr("%Ln value(s), of which the first %1 are listed.", nullptr, pluralOf(rejects.count))
            .arg(numberText(std::ssize(rejects.first)));
    if (rejects.count > 0)
        return tr("%Ln value(s) would keep their records from loading.", nullptr, pluralOf(rejects.count));
    const LoadColumn* load = m_session.loadOf(m_column);
    if (load == nullptr)
        return tr("Nothing: this column is left out.");
    return m_session.target()->plan.checksValuesOf(*load)
               ? tr("Nothing: every value fits.")
               : tr("Nothing: this column takes any text. Choose a "
                    "type to find the values that do not fit it.");
}

void RejectsCard::list(const std::vector<Rejection>& values)
{
    m_listed = values;
    m_rows->setRowCount(0);
    for (const Rejection& each : values) {
        const QString expected = expectationText(each, m_session.target()->plan);
        //: %1 is such as "too long".
        const QString why = each.byTable ? tr("%1 (table)").arg(expected) : expected;
        const bool isEmptyText = each.value.empty() && each.violation != TypeViolation::Missing;
        const QList items{new QStandardItem(numberText(each.line)),
                          new QStandardItem(isEmptyText ? QStringLiteral("\"\"") : oneLineOf(each.value)),
                          new QStandardItem(why)};
        for (QStandardItem* item : items)
            item->setToolTip(plainToolTip(item->text()));
        m_rows->appendRow(items);
    }
    m_table->resizeColumnsToContents();
    m_table->setColumnWidth(1, std::min(m_table->columnWidth(1), width() * 2 / 5));
    m_table->selectRow(0);
}

void RejectsCard::showInReview()
{
    if (const Rejection* const value = m_table->chosenIn(m_listed))
        emit lineWanted(value->line, static_cast<int>(m_column));
}

} // namespace rowmend
