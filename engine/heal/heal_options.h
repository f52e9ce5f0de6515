#pragma once

#include "engine/dialect/dialect.h"
#include "engine/heal/kind.h"
#include "engine/text/parallel.h"
#include "engine/text/size_limits.h"

#include <functional>

namespace rowmend {

// What a bare line break inside a value becomes: one space, itself, or nothing.
enum class LineBreaks : std::uint8_t { Space, Keep, Join };

struct HealOptions {
    DialectChoices dialect;
    KindSet repairsOff;
    bool acceptSuggestions = false;
    bool fixMojibake = false;
    // Unless it is set, a break becomes a space, or nothing where lines were wrapped at one width.
    std::optional<LineBreaks> lineBreaks;
    // Set where a recipe lists its feed's columns. A header that has them needs no question.
    std::function<bool(const std::vector<std::string>& names)> isFeedHeader;

    bool headerMayMove = false; // Only the recipe gives its line, so those names count for more.

    LineBreaks breaks() const { return lineBreaks.value_or(LineBreaks::Space); }
};

// How the work is divided. No result depends on it.
struct Tuning {
    std::size_t chunkBytes = 256 * kibibyte; // Fits a core's own cache.
    unsigned threads = usableCores();
    bool vectorScan = true;
};

} // namespace rowmend
