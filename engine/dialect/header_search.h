#pragma once

#include "engine/dialect/margin_row.h"

namespace rowmend {

// The row that names the columns best. Bare line breaks in its names make it run on to `last`.
struct HeaderPlace {
    std::size_t first = 0;
    std::size_t last = 0;
};

struct HeaderSearch {
    std::optional<HeaderPlace> header;
    // The first row, where it could be a header as well as a record.
    std::optional<std::size_t> doubtful;
};

HeaderSearch findHeader(std::span<const MarginRow> rows, const TableContext& form);

// The header that starts with that row.
HeaderPlace headerFrom(std::span<const MarginRow> rows, std::size_t first, const TableContext& form);

// The size of `rows` where none is a record.
std::size_t findFirstRecord(std::span<const MarginRow> rows, const TableContext& form);

} // namespace rowmend
