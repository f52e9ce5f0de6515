#pragma once

#include "engine/dialect/question.h"
#include "engine/heal/model/heal_options.h"
#include "engine/text/text.h"

namespace rowmend {

struct ChosenDialect {
    Dialect dialect; // It follows the first answer of each question.
    std::vector<Question> questions;
};

// Returns the dialect of a text under these options. Everything that reads a file calls this, so that all
// agree. `sample` and `oddLines` are passed to detectDialect().
ChosenDialect chooseDialect(const Text& text, const std::vector<std::string>& sample,
                            const HealOptions& options, std::string_view oddLines = {});

} // namespace rowmend
