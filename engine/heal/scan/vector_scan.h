#pragma once

#include "engine/heal/scan/record_check.h"

namespace rowmend {

struct Skipped {
    std::size_t bytes = 0;
    std::size_t lastRecord = 0; // The last skipped record starts at this offset.
    Count records = 0;          // Each of them is one line.
    bool sawQuote = false;
};

// Skips the whole one-line records that `text` starts with, 64 bytes at a time, as long as they start before
// `stop`. It gives up at anything else, and near the end of the text; the reference scanner takes over there.
Skipped skipWholeRecords(std::string_view text, std::size_t stop, const RecordCheck& check);

} // namespace rowmend
