#pragma once

#include "engine/text/control.h"
#include "engine/workspace/run.h"
#include "widgets/common/parts.h"

// The colour, symbol and word by which the window shows each of the engine's notions, the same on every page.
namespace rowmend {

Tone toneOf(Fate fate);
Tone toneOf(Kind kind);

QString symbolOf(Kind kind);
// Only the fates that are held back have one.
QString symbolOf(Fate fate);
QString symbolOf(const Decision& decision);

Badge badgeOf(const Run& run);

} // namespace rowmend
