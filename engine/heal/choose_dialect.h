#pragma once

#include "engine/dialect/question.h"
#include "engine/heal/heal_options.h"
#include "engine/text/text.h"

namespace rowmend {

struct ChosenDialect {
    Dialect dialect; // It follows the first answer of each question.
    std::vector<Question> questions;
};

// How a text is read under these options. Everything that reads a file calls this, so that all agree.
// `sample` and `oddLines` are as detectDialect() takes them.
ChosenDialect chooseDialect(const Text& text, const std::vector<std::string>& sample,
                            const HealOptions& options, std::string_view oddLines = {});

} // namespace rowmend
