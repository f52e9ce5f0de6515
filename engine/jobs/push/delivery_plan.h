#pragma once

#include "engine/jobs/push/earlier_deliveries.h"
#include "engine/jobs/push/push_job.h"
#include "engine/warehouse/load.h"

#include <set>

namespace rowmend {

// Which of a file's records a push has to send, so that each arrives once.
struct DeliveryPlan {
    Load load;             // Only what is sent and withdrawn.
    std::string earlierId; // Of the latest delivery that had some of these records.
    Count alreadyDelivered = 0;
    Count conflicts = 0;
    Count rejected = 0; // The table would not take them, so they are left for a later delivery.
    std::optional<Rejection> firstRejection;
    Count rowsWithdrawn = 0;
    std::vector<std::string> relatedIds; // All that had some of them.
    bool rowsAreGone = false;            // The file was delivered, but the table has none of its rows.
    bool lacksSomeRows = false;          // It has lost some of them.
    bool mayLackRows = false;            // It has lost rows, and has no ids that say whose.
    bool isResent = false;
    bool isOutdated = false;     // It would replace a snapshot that was loaded after it was written.
    bool bringsBackRows = false; // It would send rows that a person has withdrawn.
    std::vector<EarlierFile> earlierFiles; // The files that a resend would replace, or choose among.
    bool waitsForChoice = false;
    bool skipped = false;
    bool hasWork = false;
};

DeliveryPlan planDelivery(const Review& review, const ColumnPlan& columns, const TableHistory& history,
                          const PushOptions& options, const Control& control);

// For a file of rejected rows, which go by their own ids and not by the file's content or name.
DeliveryPlan planRestage(const Review& review, const ColumnPlan& columns, const RejectOrigins& origins,
                         const std::set<std::string>& openRejects, const PushOptions& options,
                         const Control& control);

// For a copy of held-back records. It delivers their ranges of the source, so the source cannot send them
// again.
DeliveryPlan planHeldBack(const Review& review, const ColumnPlan& columns, const RejectOrigins& origins,
                          const std::vector<Delivery>& history, const PushOptions& options,
                          const Control& control);

// Returns a test for whether a range of the source, given as text, is still to be sent. None is once the
// source has been withdrawn. The history must outlive the test.
std::function<bool(const std::string&)> undeliveredPredicate(const Delivery& source,
                                                             const std::vector<Delivery>& history);

// The same for the same records, read and mapped alike, whoever sends them. It is stored, so its form is
// fixed.
std::string deliveryIdOf(const Load& load, const std::vector<std::string>& columnKeys);

void describeSource(Delivery& delivery, const Review& review, const PushOptions& options);

// The file's name as it stands in _source_file: always UTF-8.
std::string sourceNameOf(const Review& review);
// Returns its Delivery::sourceLocation.
std::string sourceLocationOf(const Review& review, const PushOptions& options);

} // namespace rowmend
