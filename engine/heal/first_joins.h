#pragma once

#include "engine/heal/profile/evidence.h"

namespace rowmend {

// If nearly all records are split, their lines also add up when they are joined out of phase, with the end of
// one record before the start of the next. With no whole record to learn from, only the body's first record
// shows the right phase. Returns some records that are in phase with it, in healed form.
std::string joinInPhase(const Evidence& evidence);

} // namespace rowmend
