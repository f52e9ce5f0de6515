#pragma once

#include "engine/base/control.h"
#include "engine/heal/review.h"
#include "engine/workspace/recipe.h"

// Computes statistics on the columns of a healed table. Held-back records do not count.
namespace rowmend {

struct ValueCount {
    std::string value;
    Count count = 0;
};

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
    ColumnType inferred;              // This type takes every value, and changes none.
    std::optional<ColumnType> nearly; // This type takes nearly every value of a text column.
    Count nearlyMisfits = 0;          // This many values do not fit `nearly`.
    bool hasLeadingZeros = false;     // A number would lose digits, so the column is text.
    Count empty = 0;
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
};

// Reads the whole text, in memory that depends only on the number of columns. For a long text `onEstimate` is
// called first, with the figures of a sample from all over it.
TableStats columnStatistics(const Review& review, const Control& control,
                            const std::function<void(const TableStats&)>& onEstimate = {});

std::vector<ColumnChoice> choicesByColumn(const std::vector<std::string>& keys, const Recipe& recipe);

// Sets each column to its inferred type, unless a type was chosen for it.
Recipe withInferredTypes(Recipe recipe, const std::vector<std::string>& keys, const TableStats& stats);

} // namespace rowmend
