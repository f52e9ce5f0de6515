#pragma once

#include "engine/heal/inspection.h"

#include <map>

namespace rowmend {

// Holds a user's decisions on some whole pieces of the inspection, and what they replace.
struct Overlay {
    LineStart begin;
    LineStart end;
    std::vector<Decision> own;
    // These are `own` with the engine's detail added. If `own` does not cover the lines exactly, because the
    // engine now cuts them differently, one decision quarantines them all as Outdated.
    std::vector<Decision> effective;
    std::vector<Decision> replaced;
    Count cleanLines = 0;
    Count cleanRecords = 0;
};

// `decisions` are keyed by their first offset, and do not overlap. Those on the header are left out.
std::vector<Overlay> overlaysOf(const Inspection& inspection, std::map<ByteOffset, Decision> decisions);

} // namespace rowmend
