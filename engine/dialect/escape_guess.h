#pragma once

#include "engine/dialect/survey.h"

namespace rowmend {

// Returns the syntax with `escape` and `keepsEscapes` set as the pieces use the backslash.
Syntax withBackslashRules(std::span<const std::string_view> pieces, const Syntax& syntax);

// The number of rows that have `width` fields and no fault.
std::ptrdiff_t soundRows(const Survey& survey, std::size_t width);

} // namespace rowmend
