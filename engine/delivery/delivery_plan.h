#pragma once

#include "engine/delivery/destination_session.h"
#include "engine/delivery/earlier_deliveries.h"
#include "engine/delivery/load_columns.h"
#include "engine/warehouse/load.h"
#include "engine/workspace/reject_file.h"

#include <set>

namespace rowmend {

// Says which of a file's records a push must send so that each arrives exactly once.
struct DeliveryPlan {
    Load load; // The planner fills in only what is sent and withdrawn.
    Count alreadyDelivered = 0;
    Count conflicts = 0;
    Count rejected = 0; // These records do not fit the table, and are left for a later delivery.
    std::optional<Rejection> firstRejection;
    std::map<std::size_t, Count> rejectedByColumn; // The keys are indexes into ColumnPlan::columns.
    Count duplicates = 0; // These records are not sent, since another with their key is.
    Count rowsWithdrawn = 0;
    Count rowsUpdatedSince = 0; // Later merges have changed this many of the rows that the file delivered.
    std::vector<std::string> relatedIds; // These earlier deliveries sent some of the file's records.
    bool rowsAreGone = false;            // The file was delivered, but the table has none of its rows.
    bool lacksSomeRows = false;          // The table has lost some of the file's rows.
    bool mayLackRows = false;            // The table has lost rows, and has no ids that say whose.
    bool isResent = false;
    bool isOutdated = false;     // The load would replace a snapshot loaded after the file was written.
    bool bringsBackRows = false; // The load would send rows that a user has withdrawn.
    std::vector<EarlierFile> earlierFiles; // A resend would replace one or more of these files.
    bool waitsForChoice = false;
    bool skipped = false;
    bool hasWork = false;
};

DeliveryPlan planDelivery(const Review& review, const ColumnPlan& columns, const TableHistory& history,
                          const PushOptions& options, const Control& control);

// Plans a file of rejected rows, which are identified by their reject ids, not by the file's content or name.
DeliveryPlan planRestage(const Review& review, const ColumnPlan& columns, const RejectOrigins& origins,
                         const std::set<std::string>& openRejects, const PushOptions& options,
                         const Control& control);

// Plans a file of held-back records. It delivers their ranges of the source, so they cannot be sent twice.
DeliveryPlan planHeldBack(const Review& review, const ColumnPlan& columns, const RejectOrigins& origins,
                          const std::vector<Delivery>& history, const PushOptions& options,
                          const Control& control);

// Returns a predicate for whether a byte range of the source, given as text, is still to be sent. It is
// always false once the source has been withdrawn. The history must outlive the predicate.
std::function<bool(const std::string&)> undeliveredPredicate(const Delivery& source,
                                                             const std::vector<Delivery>& history);

// The same records, parsed and mapped alike, get the same id on any machine. Ids are stored, so never change
// how they are computed.
std::string deliveryIdOf(const Load& load, const std::vector<std::string>& columnKeys);

void describeSource(Delivery& delivery, const Review& review, const PushOptions& options);

// Returns the file's name as it is stored in _source_file, always in UTF-8.
std::string sourceNameOf(const Review& review);
// Returns the name that the default table is made from. It lacks a first section and an only sheet.
QString nameForTableOf(const Review& review);
// Returns the value for Delivery::sourceLocation.
std::string sourceLocationOf(const Review& review, const PushOptions& options);

// Makes a watch's plan wait if it would undo a user's withdrawal, go back to an older snapshot, or delete the
// rows of a rotated file. It relies on the delivery log, which outlives the workspace.
void guardUnattended(DeliveryPlan& plan, const std::vector<Delivery>& history, const Review& review,
                     const PushOptions& options, const DestinationSession& session);

} // namespace rowmend
