#pragma once

#include "engine/heal/review.h"
#include "engine/jobs/push/table_history.h"
#include "engine/workspace/options.h"

#include <list>

// How a table's earlier deliveries are related to a file.
namespace rowmend {

RangeFinder rangesOf(const Deliveries& deliveries);

struct DeliveryMatches {
    Deliveries related;  // Of this text, or of a form of it that is only shorter or longer.
    Deliveries sameName; // Of other content under its name.
    // Others that grew from a related one, as this text did. They may well hold some of its tail.
    Deliveries sameStart;
    Deliveries live;
    // These stand for earlier deliveries of the same bytes under another encoding.
    std::list<Delivery> redecoded;
};

DeliveryMatches matchDeliveries(const Review& review, const Delivery& source, const TableHistory& history,
                                const PushOptions& options, const Control& control);

// One earlier file. It has several deliveries where it grew, or where held-back records came later.
struct EarlierFile {
    std::vector<std::string> deliveryIds; // Oldest first.
    std::string path;
    std::string stagedAt;
    Count rows = 0;
};

// Returns the files that the `wanted` deliveries belong to, oldest first.
std::vector<EarlierFile> earlierFilesOf(const Deliveries& wanted, const Deliveries& live);

// Returns the deliveries that a corrected file replaces. There are none where several files have had its name
// and the options do not choose among them.
Deliveries toReplace(const Deliveries& sameName, const Deliveries& live, const PushOptions& options);

} // namespace rowmend
