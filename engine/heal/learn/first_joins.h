#pragma once

#include "engine/heal/profile/evidence.h"

// If nearly all records are split, their lines also add up when they are joined out of phase, with the end of
// one record before the start of the next. With no whole record to learn from, the body's first record shows
// the right phase. If it is damaged, the last one does.
namespace rowmend {

// Returns some records that are in phase, in healed form.
std::string joinInPhase(const Evidence& evidence);
// Returns whether the body's start and end show opposite phases, so that it has lost its first or its last
// line.
bool hasTwoPhases(const Evidence& evidence);

} // namespace rowmend
