#pragma once

#include "engine/dialect/dialect.h"

#include <span>
#include <string_view>

namespace rowmend {

// Settles quote, escape and doubling for a known delimiter. The same bytes can mean opposite things,
// so each is decided by what all the pieces show together.
Syntax guessQuoting(std::span<const std::string_view> pieces, const std::string& delimiter,
                    const DialectChoices& choices);

} // namespace rowmend
