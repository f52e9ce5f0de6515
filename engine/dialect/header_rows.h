#pragma once

#include "engine/dialect/margin_row.h"

namespace rowmend {

// The rows of names and units that stand below one row of the header.
struct RowsBelow {
    std::size_t last = 0;               // That row itself, where there are none.
    std::optional<std::size_t> unclear; // A next row that could be one more, or the first record.
};

RowsBelow findRowsBelow(std::span<const MarginRow> rows, std::size_t header, const TableContext& form);

// The first row from which the rows up to `last` must be joined so that each column has a name of its own.
// Gives nothing where `header` alone names the columns as well.
std::optional<std::size_t> findStackStart(std::span<const MarginRow> rows, std::size_t header,
                                          std::size_t last, const TableContext& form);

// Joins each column's cells with spaces. A group's name also stands for the empty cells to its right.
std::vector<std::string> joinHeaderRows(std::span<const MarginRow> rows, std::size_t width);

// How many columns that hold values have no name, or the name of another. The first may go without.
std::size_t countBadNames(std::span<const std::string> names, const TableContext& form);
std::size_t countUsedColumns(const TableContext& form);

} // namespace rowmend
