#pragma once

#include "engine/dialect/question.h"
#include "engine/heal/model/heal_options.h"
#include "engine/text/text.h"

namespace rowmend {

struct ChosenDialect {
    std::shared_ptr<const Text> text; // The dialect is that of this text, which may have been cut into cells.
    Dialect dialect;                  // It follows the first answer of each question.
    std::vector<Question> questions;
};

// Returns the dialect of a text under these options. Everything that reads a file calls this, so that all
// agree.
ChosenDialect chooseDialect(const std::shared_ptr<const Text>& text, const HealOptions& options,
                            const Control& control);

// Chooses again, with `oddLines` as further evidence for detectDialect().
ChosenDialect reviseDialect(const ChosenDialect& chosen, const HealOptions& options,
                            std::string_view oddLines, const Control& control);

// Lists the text's tables in the dialect, and asks which one to read if they are rivals. It reads the whole
// text. Returns whether there are several.
bool offerSections(ChosenDialect& chosen, const HealOptions& options, const Control& control);

} // namespace rowmend
