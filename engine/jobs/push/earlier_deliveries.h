#pragma once

#include "engine/heal/review.h"
#include "engine/jobs/push/table_history.h"
#include "engine/workspace/options.h"

#include <list>

// How a table's earlier deliveries are related to a file.
namespace rowmend {

using Deliveries = std::vector<const Delivery*>;

RangeFinder rangesOf(const Deliveries& deliveries);

struct Kinship {
    Deliveries related;   // Of this text, or of a form of it that is only shorter or longer.
    Deliveries namesakes; // Of other content under its name.
    // Namesakes that grew from a related one, as this text did. They may well hold some of its tail.
    Deliveries siblings;
    Deliveries live;
    // These stand for earlier deliveries of the same bytes under another encoding.
    std::list<Delivery> redecoded;
};

Kinship sortHistory(const Review& review, const Delivery& source, const TableHistory& history,
                    bool isFurtherPart, const Control& control);

// Whether the table is what its deliveries say. Anyone may have deleted or added rows since.
bool tableMatches(const Deliveries& live, const TableHistory& history);

// One earlier file. It has several deliveries where it grew, or where held-back records came later.
struct Version {
    std::vector<std::string> deliveryIds; // Oldest first.
    std::string path;
    std::string stagedAt;
    Count rows = 0;
};

// Returns the files that the `wanted` deliveries belong to, oldest first.
std::vector<Version> versionsOf(const Deliveries& wanted, const Deliveries& live);

// Returns the deliveries that a corrected file replaces. There are none where several files have had its name
// and the options do not choose among them.
Deliveries toReplace(const Deliveries& namesakes, const Deliveries& live, const PushOptions& options);

} // namespace rowmend
