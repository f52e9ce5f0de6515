#pragma once

#include "engine/dialect/header_names.h"
#include "engine/dialect/margin_row.h"
#include "engine/dialect/question.h"

namespace rowmend {

struct TopBlock {
    std::vector<MarginLine> lines; // All that stands above the first record.
    HeaderNames header;            // Its names are made up where the file has none.
    std::optional<Question> question;
};

// Finds the header and what stands around it. `head` is the start of the text.
TopBlock readTopBlock(std::string_view head, const TableContext& form, const DialectChoices& choices);

} // namespace rowmend
