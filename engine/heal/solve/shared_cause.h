#pragma once

#include "engine/heal/repair_patterns.h"
#include "engine/heal/repairs/repair.h"

namespace rowmend {

// Where the lines share a cause with many others, gives the decision that cause as its kind and holds it
// back. If undoing the cause gives a record that fits, that becomes the suggestion.
void holdForSharedCause(Decision& decision, const Span& span, const std::optional<Signature>& signature);

// Puts the join without spaces first among the readings, if its values fit their columns.
void suggestJoinWithoutSpaces(Decision& decision, const Span& span);

} // namespace rowmend
