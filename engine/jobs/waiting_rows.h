#pragma once

#include "engine/jobs/open_destination.h"
#include "engine/workspace/delivery_store.h"

namespace rowmend {

// Iterates over a table's rejected rows and the records that this workspace's pushes held back. They can be
// millions, so each pass reads them again.
class WaitingRows {
public:
    // Rows with the same settings and source can share a file. The source is null for the warehouse's rows.
    using Visit = std::function<void(const Reject&, const std::string& settings, const Delivery* source)>;

    WaitingRows(const DestinationSession& session, const TableRef& ref);

    void forEach(const Visit& visit) const;
    // Returns null if the destination only stages.
    const DeliveryLog* log() const { return m_log ? &*m_log : nullptr; }

    // A row of another tool's load has no fingerprint.
    std::string fingerprintOf(const Reject& reject, const Delivery* source) const;

    std::vector<Delivery> deliveries;

private:
    const Workspace& m_workspace;
    std::vector<HeldSource> m_held;
    std::optional<DeliveryLog> m_log;
};

// Stores with the runs how many rows are waiting. The keys are the fingerprints of the rows' files.
void storeWaitingCounts(const std::map<std::string, Count>& counts, const DestinationSession& session,
                        const TableRef& ref);
// Counts the waiting rows, and stores and returns the counts.
std::map<std::string, Count> countWaitingRows(const DestinationSession& session, const TableRef& ref);

} // namespace rowmend
