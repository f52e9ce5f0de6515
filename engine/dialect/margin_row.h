#pragma once

#include "engine/dialect/body_types.h"

namespace rowmend {

// A row near the start or the end of a file, which may or may not be a record.
struct MarginRow {
    MarginLine line;
    std::vector<std::string> cells;
    bool decoration = false; // It is blank, a ruler or a comment.

    // Whether only its first cell is filled, as in a title or a group heading.
    bool isLabel() const;
};

// What is known of the table before its first and last records are.
struct TableContext {
    const FieldParser& parser;
    const BodyTypes& types;
    std::size_t width = 0;
    LineLimit wrappedAt;
    bool unquotesLines = true;
    std::string strayEncoding;
    bool isQuotedTwice = false;
};

// Reads the row that starts at `at`, of which `rest` is the text. A quoted line break stays inside a row that
// has the table's width, and with `anyWidth` inside every valid row.
MarginRow readMarginRow(std::string_view rest, LineStart at, const TableContext& form, bool anyWidth = false);

// The line without NUL bytes and byte order marks.
std::string withoutInvisibles(std::string_view text);

} // namespace rowmend
