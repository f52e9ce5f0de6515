#include "widgets/loads/loads_cards.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/file_messages.h"
#include "widgets/common/day_span.h"

namespace rowmend {

DeliveriesCard::DeliveriesCard()
    : ListCard(tr("Deliveries"), "deliveriesSummary", "noDeliveries"),
      m_drop(addButton("dropTable", tr("Dr&op the empty table…"))),
      m_withdraw(addButton("withdraw", tr("&Withdraw…"))),
      m_table(new TextTable(
          "deliveries", tr("Deliveries"),
          {tr("When"), tr("File"), tr("Sent"), tr("Rejected"), tr("Status"), tr("Delivery")}, {2, 3}))
{
    m_drop->hide();
    setContent(m_table);
    m_table->onRowChanged(this, &DeliveriesCard::refresh);
    connect(m_withdraw, &QPushButton::clicked, this,
            [this] { emit withdrawalWanted(*m_table->chosenIn(m_deliveries)); });
    connect(m_drop, &QPushButton::clicked, this, &DeliveriesCard::dropWanted);
}

QString DeliveriesCard::stateOf(const Delivery& delivery) const
{
    if (delivery.withdrawn)
        return statusTitle(RunStatus::Withdrawn);
    if (delivery.isUnderWay)
        return tr("On its way");
    if (m_stagesOnly)
        return statusTitle(RunStatus::Staged);
    return statusTitle(delivery.rejected > 0 ? RunStatus::PartlyLoaded : RunStatus::Loaded);
}

void DeliveriesCard::setLoads(const TableLoads& loads)
{
    m_deliveries.assign(loads.deliveries.rbegin(), loads.deliveries.rend());
    m_stagesOnly = loads.stagesOnly;
    QList<QStringList> rows;
    for (const Delivery& delivery : m_deliveries)
        rows.append({momentText(QDateTime::fromString(toQt(delivery.stagedAt), Qt::ISODate)),
                     oneLineOf(sourcePath(delivery.sourceLocation, delivery.sourceName)),
                     numberText(delivery.records), numberText(delivery.rejected), stateOf(delivery),
                     toQt(delivery.id)});
    m_table->setRows(rows);
    m_drop->setVisible(loads.canDropTable);
    m_withdraw->setVisible(!m_stagesOnly);
    if (rows.isEmpty())
        showEmpty(tr("Rowmend has delivered nothing to this table."));
    else
        showContent({numberText(rows.size())});
    refresh();
}

void DeliveriesCard::refresh()
{
    const Delivery* const chosen = m_table->chosenIn(m_deliveries);
    const bool isLive = chosen != nullptr && !chosen->withdrawn;
    m_withdraw->setEnabled(isLive && chosen->hasProvenance);
    m_withdraw->setToolTip(
        isLive && !chosen->hasProvenance
            ? tr("Its rows do not say which delivery they came with, so it cannot be withdrawn")
            : tr("Delete the chosen delivery’s rows from the table"));
}

} // namespace rowmend
