#pragma once

#include "engine/heal/scan/line_watch.h"

#include "engine/dialect/field_parser.h"

#include <map>

namespace rowmend {

enum class HeaderLikeness : std::uint8_t {
    None,
    Same,
    Reordered,
    Drifted, // Names, but not the file's. It is a header only if records of its width follow.
};

// Compares lines further down with the file's header and the lines around it.
class HeaderMatch {
public:
    HeaderMatch(const Dialect& dialect, const RecordTraits& traits);

    HeaderLikeness likeness(std::string_view line) const;
    // The line's cells, without a closing delimiter's empty one.
    std::vector<std::string> names(std::string_view line) const;
    // For a reordered header: the column of the file that each of its fields holds.
    std::vector<std::size_t> order(std::string_view line) const;
    bool isKnown(std::string_view name) const;

    // The role of the line above the first record that this line repeats.
    std::optional<MarginRole> repeatsTopLine(std::string_view line) const;
    // Where a header starts that is glued to the end of the line.
    std::optional<std::size_t> gluedHeaderAt(std::string_view line) const;

private:
    FieldParser m_parser;
    RecordTraits m_traits;
    std::string m_headerText;
    std::vector<std::string> m_names; // Folded. Empty where the file has no header.
    std::map<std::string, std::size_t, std::less<>> m_columns;
    std::map<std::string, MarginRole, std::less<>> m_topLines;
    std::size_t m_letters = 0;
};

} // namespace rowmend
