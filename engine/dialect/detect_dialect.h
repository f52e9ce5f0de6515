#pragma once

#include "engine/dialect/question.h"
#include "engine/text/text.h"

namespace rowmend {

struct Detection {
    Dialect dialect;
    // The first doubt that the choices leave open. Its answers hold only their choices, and the best of them
    // need not be the one that `dialect` follows.
    std::optional<Question> question;
};

// `sample` is the text's own, as Text::sample gives it. `oddLines` are lines that a scan under an earlier
// guess could not read; they add to the evidence on quoting.
Detection detectDialect(const Text& text, const std::vector<std::string>& sample,
                        const DialectChoices& choices, std::string_view oddLines = {});

} // namespace rowmend
