#pragma once

#include "engine/jobs/push/earlier_deliveries.h"
#include "engine/jobs/push/load_columns.h"

namespace rowmend {

struct Split {
    ByteRanges ranges;
    std::string readings;
    Count toSend = 0;
    Count delivered = 0;
    Count conflicts = 0;
    Count rejected = 0;
    std::optional<Rejection> firstRejection;
};

// Sorts the file's records into those that the earlier deliveries had and those still to send.
Split splitRecords(const Review& review, const ColumnPlan& columns, const Deliveries& earlier,
                   const Control& control);

} // namespace rowmend
