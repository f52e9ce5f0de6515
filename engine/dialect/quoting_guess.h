#pragma once

#include "engine/dialect/dialect.h"

#include <span>
#include <string_view>

namespace rowmend {

// Settles quote, escape and doubling for a known delimiter. The same bytes can mean opposite things,
// so each is decided by what all the pieces show together.
Syntax guessQuoting(std::span<const std::string_view> pieces, const std::string& delimiter,
                    const DialectChoices& choices);

// Some writers quote every field of a record, but only in the records that need it. The quotes inside such a
// record's values need not be doubled.
bool isQuotedThroughout(std::string_view row, const Syntax& syntax, std::size_t width);

// Where the text was quoted a second time, so that every quote mark in it is doubled, halves them and returns
// true.
bool halveDoubledQuotes(std::vector<std::string>& pieces, const std::string& delimiter);
// Returns nothing where a quote mark stands alone.
std::optional<std::string> withQuotesHalved(std::string_view text);

} // namespace rowmend
