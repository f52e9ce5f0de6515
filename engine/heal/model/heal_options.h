#pragma once

#include "engine/base/parallel.h"
#include "engine/dialect/dialect.h"
#include "engine/heal/model/kind.h"
#include "engine/text/size_limits.h"

#include <functional>

namespace rowmend {

// Says whether a bare line break inside a value becomes one space, is kept, or is removed.
enum class LineBreaks : std::uint8_t { Space, Keep, Join };

struct HealOptions {
    DialectChoices dialect;
    KindSet repairsOff;
    bool acceptSuggestions = false;
    bool fixMojibake = false;
    // If it is unset, a break becomes a space, or is removed where lines were wrapped at one width.
    std::optional<LineBreaks> lineBreaks;
    // It is set if a recipe lists its feed's columns. A header that has them raises no question.
    std::function<bool(const std::vector<std::string>& names)> isFeedHeader;

    bool headerMayMove = false; // The header line comes only from a recipe, so the names override it.

    LineBreaks breaks() const { return lineBreaks.value_or(LineBreaks::Space); }
};

// Controls how the work is divided. No result depends on the first three members.
struct Tuning {
    std::size_t chunkBytes = 256 * kibibyte; // A chunk fits a core's own cache.
    unsigned threads = usableCores();
    bool vectorScan = true;
    bool allowsRoutineSplits = true; // Tests turn this off to score every split.
};

} // namespace rowmend
