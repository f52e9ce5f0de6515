#pragma once

#include "engine/dialect/margin_row.h"

namespace rowmend {

// The notes, legal text and trailers below the last record. `tail` is the end of the body: whole lines that
// start at `offset` in the text.
std::vector<MarginLine> readBottomBlock(std::string_view tail, ByteOffset offset, const TableContext& form,
                                        bool hasTitles);

} // namespace rowmend
