#pragma once

#include "engine/base/control.h"
#include "engine/delivery/load_columns.h"

// Finds the values that a push would not load.
namespace rowmend {

struct RejectedValue {
    LineNumber line = 0;
    TypeViolation violation = TypeViolation::None;
    bool byTable = false; // If false, the chosen type rejects the value.
    std::string value;    // Only its start is kept.

    bool operator==(const RejectedValue&) const = default;
};

struct ColumnRejects {
    Count count = 0;
    std::vector<RejectedValue> first; // Up to 1,000 are listed in file order, fewer in a wide table.
};

struct Rejects {
    Count records = 0;
    std::vector<ColumnRejects> columns; // They are indexed like the file's columns.
};

Rejects findRejects(const Review& review, const ColumnPlan& plan, const Control& control);

// Each manual decision takes memory. With more rejects than this, the column's type should change instead.
inline constexpr Count mostQuarantinedAtOnce = 50'000;

// Quarantines the first records, up to that many, with a value that this column of the file would not take.
Change quarantineRejects(const Review& review, const ColumnPlan& plan, std::size_t source);

} // namespace rowmend
