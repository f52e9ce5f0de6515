#pragma once

#include "engine/dialect/dialect.h"
#include "engine/text/text.h"

namespace rowmend {

// `sample` is the text's own, as Text::sample gives it. `oddLines` are lines that a scan under an earlier
// guess could not read; they add to the evidence on quoting.
Dialect detectDialect(const Text& text, const std::vector<std::string>& sample, const DialectChoices& choices,
                      std::string_view oddLines = {});

} // namespace rowmend
