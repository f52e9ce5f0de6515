#pragma once

#include "engine/dialect/body_types.h"

namespace rowmend {

// Finds the header and what stands around it, and fills in the dialect's columns, top and body.
// `head` is the start of the text; `dialect.syntax` is already settled.
void readTopBlock(std::string_view head, std::size_t width, const BodyTypes& types,
                  const DialectChoices& choices, const std::string& strayEncoding, Dialect& dialect);

// The line without NUL bytes and byte order marks.
std::string withoutInvisibles(std::string_view text);

} // namespace rowmend
