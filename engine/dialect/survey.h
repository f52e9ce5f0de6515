#pragma once

#include "engine/dialect/field_parser.h"

#include <span>

namespace rowmend {

// A valid record or else a single line, as one syntax reads it.
struct Row {
    std::string_view text;
    std::size_t fields = 0;
    Faults faults;
};

// The rows of a sample under one syntax, without blank lines, empty rows, rulers and comments.
class Survey {
public:
    Survey(std::span<const std::string_view> pieces, const Syntax& syntax);

    const FieldParser& parser() const { return m_parser; }
    const std::vector<Row>& rows() const { return m_rows; }

    // The share of rows that have `width` fields.
    double wholeShare(std::size_t width) const;
    // The share of rows that have `width` fields or add up to that with their neighbours.
    double joinedShare(std::size_t width) const;
    // The most frequent field count above one, or 1.
    std::size_t usualWidth() const;

private:
    FieldParser m_parser;
    std::vector<Row> m_rows;
};

} // namespace rowmend
