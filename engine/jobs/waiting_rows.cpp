#include "engine/jobs/waiting_rows.h"

#include "engine/base/qt/messages.h"
#include "engine/delivery/delivery_plan.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/text/spelt_bytes.h"
#include "engine/warehouse/reject_table.h"
#include "engine/workspace/run_store.h"

#include <ranges>

namespace rowmend {

WaitingRows::WaitingRows(const DestinationSession& session, const TableRef& ref)
    : m_workspace(session.workspace()), m_held(loadHeldSources(m_workspace, ref.destination, ref.table))
{
    if (session.warehouse() == nullptr) {
        for (StoredDelivery& stored : storedDeliveries(m_workspace, ref.destination, ref.table)) {
            if (stored.staged)
                deliveries.push_back(std::move(stored.delivery));
        }
        return;
    }
    deliveries = m_log.emplace(session.warehouse()->logOf(ref.table.toStdString())).deliveriesFoundInTable();
    const auto found = std::ssize(deliveries);
    for (Delivery& each : session.history(ref.table.toStdString(), *m_log)) {
        if (std::ranges::count(deliveries | std::views::take(found), each.id, &Delivery::id) == 0)
            deliveries.push_back(std::move(each));
    }
}

void WaitingRows::forEach(const Visit& visit) const
{
    if (m_log)
        RejectTable(*m_log).forEachOpen([&](Reject& reject) {
            if (reject.code == heldBySql || kindNamed(reject.code))
                reject.record = unspelt(reject.record);
            visit(reject, reject.settings, nullptr);
        });
    for (const HeldSource& held : m_held) {
        const auto isUndelivered = undeliveredPredicate(held.source, deliveries);
        forEachHeldRecord(m_workspace, held, [&](Reject& record) {
            if (!isUndelivered(record.id))
                return;
            const auto kind = kindNamed(record.code);
            //: %1 is a kind of damage, such as "Cut short".
            record.error = (kind ? Messages::tr("Held back by its push: %1").arg(kindTitle(*kind))
                                 : Messages::tr("Not sent, since it breaks a type, a rule or the key"))
                               .toStdString();
            visit(record, held.settings, &held.source);
        });
    }
}

std::string WaitingRows::fingerprintOf(const Reject& reject, const Delivery* source) const
{
    const auto own = source != nullptr ? deliveries.end()
                                       : std::ranges::find(deliveries, reject.deliveryId, &Delivery::id);
    source = own != deliveries.end() ? &*own : source;
    return source != nullptr ? source->fingerprint : "";
}

// A pipe's or a channel's rejected rows stay in Snowflake until they are fetched, so these counts lack them.
void storeWaitingCounts(const std::map<std::string, Count>& counts, const DestinationSession& session,
                        const TableRef& ref)
{
    storeWaitingRows(session.workspace(), ref.destination, ref.table, counts,
                     session.destination().load == LoadMethod::Copy);
}

std::map<std::string, Count> countWaitingRows(const DestinationSession& session, const TableRef& ref)
{
    std::map<std::string, Count> counts;
    const WaitingRows rows(session, ref);
    rows.forEach([&](const Reject& reject, const std::string&, const Delivery* source) {
        session.control().throwIfStopped();
        ++counts[rows.fingerprintOf(reject, source)];
    });
    storeWaitingCounts(counts, session, ref);
    return counts;
}

} // namespace rowmend
