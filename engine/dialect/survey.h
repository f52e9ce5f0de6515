#pragma once

#include "engine/base/ascii.h"
#include "engine/dialect/field_parser.h"

#include <span>

namespace rowmend {

inline bool occursIn(std::span<const std::string_view> pieces, const auto& part)
{
    return std::ranges::any_of(pieces, [&](std::string_view piece) { return contains(piece, part); });
}

// Holds a valid record, or else a single line, under one syntax.
struct Row {
    std::string_view text;
    std::size_t fields = 0;
    Faults faults;
};

// Parses a sample into rows under one syntax, and leaves out blank lines, empty rows, rulers and comments.
class Survey {
public:
    Survey(std::span<const std::string_view> pieces, const Syntax& syntax);

    const FieldParser& parser() const { return m_parser; }
    const std::vector<Row>& rows() const { return m_rows; }

    // Returns the share of rows that have `width` fields.
    double wholeShare(std::size_t width) const;
    // Returns the share of rows that have `width` fields, alone or joined to their neighbours.
    double joinedShare(std::size_t width) const;
    // Returns the number of rows that have `width` fields and no fault.
    std::ptrdiff_t soundRows(std::size_t width) const;
    // Returns the most frequent field count above one, or 1.
    std::size_t usualWidth() const;

private:
    FieldParser m_parser;
    std::vector<Row> m_rows;
};

} // namespace rowmend
