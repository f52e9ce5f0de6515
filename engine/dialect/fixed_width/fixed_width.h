#pragma once

#include "engine/dialect/dialect.h"
#include "engine/text/text.h"

namespace rowmend {

// Returns the text cut into cells, at the widths that it was opened with or at detected ones. Returns null if
// it was opened without widths, and its columns are not lined up with spaces.
std::shared_ptr<const Text> cutIntoCells(const std::shared_ptr<const Text>& text,
                                         const DialectChoices& choices, const Control& control);

} // namespace rowmend
