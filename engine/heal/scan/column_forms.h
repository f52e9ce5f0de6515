#pragma once

#include "engine/dialect/field_parser.h"

#include <span>

namespace rowmend {

// Learns which of a few broad forms each column's values take, to find records that have the right field
// count but values in the wrong columns.
class ColumnForms {
public:
    ColumnForms(FieldParser parser, std::size_t width, std::span<const std::string_view> records);

    // Returns whether the line may have misplaced values, or text that another program wrote.
    bool suspects(std::string_view line) const;
    // Returns the ways to put the fields back, or nothing unless two or more are misplaced.
    std::vector<std::vector<Field>> findRearrangements(const std::vector<Field>& fields) const;
    // Returns the first value if it is a whole record and the other cells are only padding.
    std::optional<std::string> findRecordInFirstCell(std::string_view line) const;
    // Returns the position of a number that has a message or control characters glued to it.
    std::optional<std::size_t> findSpoiltNumber(std::span<const Field> fields) const;
    // Returns the length of a logger's stamp before the record, in a file whose other records have none.
    std::size_t stampLength(std::string_view line) const;

private:
    FieldParser m_parser;
    std::vector<std::uint8_t> m_forms;      // Each column has one bit for each form that it takes.
    std::vector<std::uint8_t> m_usualForms; // Each column has one bit for each form that is common in it.
    bool m_usuallyHasStamps = false;
};

} // namespace rowmend
