#pragma once

#include "engine/dialect/field_parser.h"

#include <span>

namespace rowmend {

struct LineWidth {
    LineLimit wrappedAt;
    LineLimit cutAt;
    std::size_t columns = 0; // Of the wrapped records.
};

// Finds out whether a program wrapped or cut all the longer lines of a sample at one width.
LineWidth guessLineWidth(std::span<const std::string_view> pieces, const Syntax& syntax);

struct WrappedRecord {
    std::size_t end = 0;     // Of its last line. 0 where the text starts with no wrapped record.
    bool reachesEnd = false; // More text could change the answer.
};

// Joins each line of full width to the next, as far as that makes one valid record of `columns` fields.
WrappedRecord findWrappedRecord(std::string_view text, const FieldParser& parser, std::size_t columns,
                                LineLimit limit);

// The text without the line break after each line of that width.
std::string withoutWraps(std::string_view text, LineLimit limit);
// The same, but only inside records that come out whole by it.
std::string withRecordsUnwrapped(std::string_view text, const FieldParser& parser, const LineWidth& width);

} // namespace rowmend
