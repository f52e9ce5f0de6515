#pragma once

#include "engine/dialect/field_parser.h"

namespace rowmend {

struct HeaderNames {
    std::vector<std::string> names;
    HeaderDamage damage = HeaderDamage::None;
    // These two are set where the names are guessed.
    std::size_t found = 0;        // The number of names in the line.
    bool hasEvidentSplit = false; // Its spelling shows which name to cut or which to glue.
};

// Exactly `width` names from a header that may be damaged in any of the ways that a record can be.
HeaderNames readHeaderNames(std::string_view text, const Syntax& syntax, std::size_t width,
                            std::optional<std::size_t> unnamedColumn = {});

// The names of a W3C log's "#Fields:" line, or of a header that stands behind a comment mark.
std::vector<std::string> commentedNames(std::string_view line, const Syntax& syntax);

std::string madeUpName(std::size_t column);

} // namespace rowmend
