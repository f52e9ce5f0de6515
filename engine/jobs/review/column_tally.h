#pragma once

#include "engine/jobs/review/columns_job.h"
#include "engine/table/decimal.h"

#include <limits>

namespace rowmend {

// Counts one column's values. Tallies of parts of a table add up to that of the whole, in any order.
class ColumnTally {
public:
    explicit ColumnTally(const Conversion& conversion);
    // Also counts the `watched` values, and fills a histogram that suits what `sample` has seen.
    ColumnTally(const ColumnTally& sample, std::vector<ValueCount> watched);

    void add(Value raw, const Converted& converted, LineNumber line);
    void add(const ColumnTally& other);
    ColumnStats stats() const;

private:
    void measure(double place);
    void noteBounds(std::string_view least, std::string_view most);
    void noteLongest(Count length, std::string_view text, LineNumber line);

    double m_least = std::numeric_limits<double>::infinity();
    double m_most = -std::numeric_limits<double>::infinity();
    DecimalSum m_sum;
    ColumnStats m_stats;
};

} // namespace rowmend
