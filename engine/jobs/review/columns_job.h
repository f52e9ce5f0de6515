#pragma once

#include "engine/base/control.h"
#include "engine/delivery/load_columns.h"
#include "engine/workspace/recipe.h"

// Computes statistics on the columns of a healed table. Held-back records do not count.
namespace rowmend {

struct ValueCount {
    std::string value;
    Count count = 0;
};

// Equally frequent values sort by their text.
bool isMoreFrequent(const ValueCount& a, const ValueCount& b);

// The bars have equal width. The outer two also count whatever lies beyond them.
struct Histogram {
    enum class Axis : std::uint8_t { Number, Day, Length }; // Days count from 1970.

    Axis axis = Axis::Length;
    double start = 0;
    double step = 1;
    std::vector<Count> bars;
    double least = 0; // `least` and `most` bound all counted values.
    double most = 0;
};

struct ColumnStats {
    Conversion conversion; // --typed would apply it, if there were no table. The figures are of its results.
    Count misfits = 0;
    Count empty = 0;   // Words for missing count too.
    std::string least; // These three are empty for text. Only numbers have a sum.
    std::string most;
    std::string sum;
    std::vector<std::vector<ValueCount>>
        spellings;            // Each group looks like one value. A long file is sampled.
    Count longest = 0;        // The length is in characters.
    std::string longestValue; // Only its start is kept.
    LineNumber longestLine = 0;
    std::vector<ValueCount> frequent; // The most frequent comes first. The counts are exact.
    std::optional<Count> distinct;    // If it is unknown, `frequent` was picked by an estimate.
    Histogram histogram;

    // Returns whether the frequent values cover nearly all rows, and so say more than a histogram.
    bool isCategory() const;
};

struct TableStats {
    Count records = 0;
    bool isEstimate = false; // It counts only a sample.
    std::vector<ColumnStats> columns;
    std::optional<FormatQuestion> question;
    std::optional<std::size_t>
        proposedKey; // This column's values are always there, and nearly all different.
};

// Reads the whole text, in memory that depends only on the number of columns. For a long text `onEstimate` is
// called first, with the figures of a sample from all over it.
TableStats columnStatistics(const Review& review, const Recipe& recipe, const Control& control,
                            const std::function<void(const TableStats&)>& onEstimate = {});

// Returns a number column's sum or a date column's range, and empty text for any other.
QString sumOrRangeText(const ColumnStats& stats);

// Quarantines the first records, up to mostDecidedAtOnce, with a value that this column of the file would not
// take.
Change quarantineRejects(const Review& review, ColumnPlan plan, std::size_t source);

} // namespace rowmend
