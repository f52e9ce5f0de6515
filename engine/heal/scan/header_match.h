#pragma once

#include "engine/heal/scan/line_watch.h"

#include "engine/dialect/field_parser.h"

#include <map>

namespace rowmend {

enum class HeaderLikeness : std::uint8_t {
    None,
    Same,
    Reordered,
    Drifted, // The line has other names. It is a header only if records of its width follow.
};

// Compares lines further down with the file's header and the lines around it.
class HeaderMatch {
public:
    HeaderMatch(const Dialect& dialect, const RecordTraits& traits);

    HeaderLikeness likeness(std::string_view line) const;
    // Returns the line's cells, without the empty one after a closing delimiter.
    std::vector<std::string> names(std::string_view line) const;
    // Returns the file's column for each field of a reordered header.
    std::vector<std::size_t> order(std::string_view line) const;
    bool isKnown(std::string_view name) const;

    // Returns the role of the line above the first record that this line repeats.
    std::optional<MarginRole> repeatsTopLine(std::string_view line) const;
    // Returns the start of a header that is glued to the end of the line.
    std::optional<std::size_t> gluedHeaderAt(std::string_view line) const;

private:
    FieldParser m_parser;
    RecordTraits m_traits;
    std::string m_headerText;
    std::vector<std::string> m_names; // They are folded, and empty if the file has no header.
    std::map<std::string, std::size_t, std::less<>> m_columns;
    std::map<std::string, MarginRole, std::less<>> m_topLines;
    std::size_t m_letters = 0;
};

} // namespace rowmend
