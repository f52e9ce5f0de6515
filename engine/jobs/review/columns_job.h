#pragma once

#include "engine/heal/review.h"
#include "engine/text/control.h"
#include "engine/workspace/recipe.h"

// What the columns of a healed table hold. Records that are held back do not count.
namespace rowmend {

struct ValueCount {
    std::string value;
    Count count = 0;
};

// Bars of equal width. The outer two also take whatever lies beyond them.
struct Histogram {
    enum class Axis : std::uint8_t { Number, Day, Length }; // Days count from 1970.

    Axis axis = Axis::Length;
    double start = 0;
    double step = 1;
    std::vector<Count> bars;
    double least = 0; // Of all that was counted.
    double most = 0;
};

struct ColumnStats {
    ColumnType inferred;              // Takes every value, and changes none.
    std::optional<ColumnType> nearly; // Takes nearly every value of a text column,
    Count nearlyMisfits = 0;          // all but these.
    bool hasLeadingZeros = false;     // Digits that a number would lose, which makes it text.
    Count empty = 0;
    Count longest = 0;        // In characters.
    std::string longestValue; // Only its start.
    LineNumber longestLine = 0;
    std::vector<ValueCount> frequent; // The most frequent first. The counts are exact.
    std::optional<Count> distinct;    // Where it is known; otherwise `frequent` was picked by an estimate.
    Histogram histogram;

    // The frequent values are all there are, or nearly, and say more than a histogram would.
    bool isCategory() const;
};

struct TableStats {
    Count records = 0;
    bool isEstimate = false; // It counts only a sample.
    std::vector<ColumnStats> columns;
};

// Reads the whole text, in memory that depends only on the number of columns. For a long text `onEstimate` is
// called first, with the figures of a sample from all over it.
TableStats columnStatistics(const Review& review, const Control& control,
                            const std::function<void(const TableStats&)>& onEstimate = {});

// The recipe's choice for each of these columns.
std::vector<ColumnChoice> choicesByColumn(const std::vector<std::string>& keys, const Recipe& recipe);

// Gives each column its inferred type, unless a type was chosen for it.
Recipe withInferredTypes(Recipe recipe, const std::vector<std::string>& keys, const TableStats& stats);

} // namespace rowmend
