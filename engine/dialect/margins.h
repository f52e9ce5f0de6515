#pragma once

#include "engine/dialect/body_types.h"
#include "engine/dialect/header_names.h"
#include "engine/dialect/question.h"

namespace rowmend {

// These steps of detectDialect() find the header and the other lines above and below the records.

// Holds a row near the start or the end of a file, which may or may not be a record.
struct MarginRow {
    MarginLine line;
    std::vector<std::string> cells;
    bool decoration = false; // It is blank, a ruler or a comment.
    std::vector<MergedRange> mergedAcross;

    // Returns whether only the first cell is filled, as in a title or a group heading.
    bool isLabel() const;
};

// Holds what is known of the table before its first and last records are found.
struct TableContext {
    const FieldParser& parser;
    const BodyTypes& types;
    std::size_t width = 0;
    LineLimit wrappedAt;
    bool unquotesLines = true;
    std::string strayEncoding;
    bool isQuotedTwice = false;
    const CellTable* cells = nullptr; // It is null for delimited text.
};

// Parses the row at `at`, whose text starts `rest`. A quoted line break stays inside a row that has the
// table's width, and with `anyWidth` inside every valid row.
MarginRow readMarginRow(std::string_view rest, LineStart at, const TableContext& table,
                        bool anyWidth = false);

// Returns the text without NUL bytes and leading byte order marks.
std::string withoutInvisibles(std::string_view text);

// Locates a header among the rows. Bare line breaks in its names make it run on to `last`.
struct HeaderPlace {
    std::size_t first = 0;
    std::size_t last = 0;
};

struct HeaderSearch {
    std::optional<HeaderPlace> header;
    // This is set to the first row if that could be either a header or a record.
    std::optional<std::size_t> doubtful;
};

HeaderSearch findHeader(std::span<const MarginRow> rows, const TableContext& table);

// Returns the extent of the header that starts with row `first`.
HeaderPlace headerFrom(std::span<const MarginRow> rows, std::size_t first, const TableContext& table);

// Returns the size of `rows` if none is a record.
std::size_t findFirstRecord(std::span<const MarginRow> rows, const TableContext& table);

// Locates the rows of names and units below one row of the header.
struct RowsBelow {
    std::size_t last = 0;               // It is the header row itself if there are none.
    std::optional<std::size_t> unclear; // This next row could be one more of them, or the first record.
};

RowsBelow findRowsBelow(std::span<const MarginRow> rows, std::size_t header, const TableContext& table);

// Returns the first row from which the rows up to `last` must be joined to give each column its own name.
// Returns std::nullopt if `header` alone names the columns as well.
std::optional<std::size_t> findStackStart(std::span<const MarginRow> rows, std::size_t header,
                                          std::size_t last, const TableContext& table);

// Joins each column's cells with spaces. A group's name also stands for the cells that it is merged with, or
// else for the empty cells to its right.
std::vector<std::string> joinHeaderRows(std::span<const MarginRow> rows, std::size_t width);

// Returns how many used columns have no name or a duplicate one. The first column may go without a name.
std::size_t countBadNames(std::span<const std::string> names, const TableContext& table);
std::size_t countUsedColumns(const TableContext& table);

struct TopBlock {
    std::vector<MarginLine> lines; // These are all the lines above the first record.
    HeaderNames header;            // Its names are generated if the file has none.
    std::optional<Question> question;
};

// Finds the header and the lines around it. `head` is the start of the text.
TopBlock readTopBlock(std::string_view head, const TableContext& table, const DialectChoices& choices);

// Returns the notes, legal text and trailers below the last record. `tail` is the end of the body, in whole
// lines, and starts at `offset` in the text.
std::vector<MarginLine> readBottomBlock(std::string_view tail, ByteOffset offset, const TableContext& table,
                                        bool hasTitles);

} // namespace rowmend
