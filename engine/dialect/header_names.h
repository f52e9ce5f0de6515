#pragma once

#include "engine/dialect/field_parser.h"

namespace rowmend {

struct HeaderNames {
    std::vector<std::string> names;
    HeaderDamage damage = HeaderDamage::None;
    // The next two members are set if the names are guessed.
    std::size_t found = 0;        // The line has this many names.
    bool hasEvidentSplit = false; // The spelling shows which name to split or which to join.
};

// Returns exactly `width` names from a header, which may be damaged in any way that a record can be.
HeaderNames readHeaderNames(std::string_view text, const Syntax& syntax, std::size_t width,
                            std::optional<std::size_t> unnamedColumn = {});

// Returns the names of a W3C log's "#Fields:" line, and none for any other line.
std::vector<std::string> commentedNames(std::string_view line, const Syntax& syntax);

std::string madeUpName(std::size_t column);

} // namespace rowmend
