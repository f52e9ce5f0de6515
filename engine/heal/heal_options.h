#pragma once

#include "engine/dialect/dialect.h"
#include "engine/heal/kind.h"
#include "engine/text/parallel.h"
#include "engine/text/size_limits.h"

namespace rowmend {

struct HealOptions {
    DialectChoices dialect;
    KindSet repairsOff;
    bool acceptSuggestions = false;
    bool fixMojibake = false;
    bool keepLineBreaks = false; // Otherwise each bare break becomes one space.
};

// How the work is divided. No result depends on it.
struct Tuning {
    std::size_t chunkBytes = 256 * kibibyte; // Fits a core's own cache.
    unsigned threads = usableCores();
    bool vectorScan = true;
};

} // namespace rowmend
