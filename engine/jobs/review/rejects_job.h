#pragma once

#include "engine/jobs/push/load_columns.h"
#include "engine/text/control.h"

// The values that a push would not load, found before it.
namespace rowmend {

struct RejectedValue {
    LineNumber line = 0;
    Misfit misfit = Misfit::None;
    bool byTable = false; // Otherwise by the chosen type.
    std::string value;    // Only its start.

    bool operator==(const RejectedValue&) const = default;
};

struct ColumnRejects {
    Count count = 0;
    std::vector<RejectedValue> first; // In the order of the file: up to 1,000, and fewer in a wide table.
};

struct Rejects {
    Count records = 0;
    std::vector<ColumnRejects> columns; // By their place in the file.
};

Rejects findRejects(const Review& review, const ColumnPlan& plan, const Control& control);

// Each takes memory, as any decision of a person does. With more than this, the type is what needs mending.
inline constexpr Count mostQuarantinedAtOnce = 50'000;

// Quarantines the first records, up to that many, with a value that this column of the file would not take.
Change quarantineRejects(const Review& review, const ColumnPlan& plan, std::size_t source);

} // namespace rowmend
