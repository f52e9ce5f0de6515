#pragma once

#include "engine/workspace/run.h"
#include "widgets/common/controls.h"

// These map the engine's concepts to colours, symbols and words, so that every page shows them alike.
namespace rowmend {

Tone toneOf(Fate fate);
Tone toneOf(Kind kind);

QString symbolOf(Kind kind);
// `fate` must be ToReview or Quarantined.
QString symbolOf(Fate fate);
QString symbolOf(const Decision& decision);

// Also says whether a person has seen a quarantined record.
QString stateTitleOf(const Decision& decision);

Badge badgeOf(const Run& run);

} // namespace rowmend
