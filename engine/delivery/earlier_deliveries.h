#pragma once

#include "engine/delivery/record_checker.h"
#include "engine/delivery/table_history.h"
#include "engine/heal/review.h"
#include "engine/workspace/options.h"

#include <list>
#include <map>

// Relates a file to a table's earlier deliveries.
namespace rowmend {

enum class StartsWanted : std::uint8_t { All, OfWholeLines };

// Returns the fingerprint of the text's start at each of the sizes that is less than its own, in one pass.
std::map<ByteOffset, std::string> fingerprintStarts(const Text& text, const std::set<ByteOffset>& sizes,
                                                    StartsWanted wanted, const Control& control);
RangeFinder rangesOf(const Deliveries& deliveries);
// Leaves out the name of an only sheet and the folder of a member, which a corrected file may have changed.
ComparableName shortNameOf(const Review& review, const Delivery& source);

struct DeliveryMatches {
    Deliveries related;  // These delivered this file, or a shorter or longer version of it.
    Deliveries sameName; // These delivered other content under the file's name.
    // These also grew from a related delivery's file, so they may hold some of this file's last records.
    Deliveries sameStart;
    Deliveries live;
    // `related` points to these in place of deliveries of the same bytes in another encoding.
    std::list<Delivery> redecoded;
};

DeliveryMatches matchDeliveries(const Review& review, const Delivery& source, const TableHistory& history,
                                const PushOptions& options, const Control& control);

// A file has several deliveries if it grew, or if its held-back records were sent later.
struct EarlierFile {
    std::vector<std::string> deliveryIds; // The oldest comes first.
    std::string path;
    std::string stagedAt;
    Count rows = 0;
};

// Returns the files that the `wanted` deliveries belong to, oldest first.
std::vector<EarlierFile> earlierFilesOf(const Deliveries& wanted, const Deliveries& live);

// Returns the deliveries that a corrected file replaces. Returns none if several files have had its name and
// the options do not choose one.
Deliveries toReplace(const Deliveries& sameName, const Deliveries& live, const PushOptions& options);

struct RecordSplit {
    ByteRanges ranges;
    std::string readDigest;
    Count toSend = 0;
    Count delivered = 0;
    Count conflicts = 0;
    Count rejected = 0;
    Count duplicates = 0;
    std::optional<Rejection> firstRejection;
    std::map<std::size_t, Count> rejectedByColumn; // The keys are indexes into ColumnPlan::columns.
};

// Splits the file's records into those that the earlier deliveries sent and those still to send.
RecordSplit splitRecords(const Review& review, const ColumnPlan& columns, const Deliveries& earlier,
                         const Control& control);

} // namespace rowmend
