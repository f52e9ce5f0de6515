#pragma once

#include "engine/dialect/question.h"
#include "engine/text/text.h"

namespace rowmend {

struct Detection {
    Dialect dialect;
    // This is the first question that the choices leave open. Its answers hold only their choices, and
    // `dialect` need not follow the best of them.
    std::optional<Question> question;
};

// `sample` comes from Text::sample(). `oddLines` are lines that a scan under an earlier guess could not
// parse. They add to the evidence on quoting.
Detection detectDialect(const Text& text, const std::vector<std::string>& sample,
                        const DialectChoices& choices, std::string_view oddLines = {});

} // namespace rowmend
