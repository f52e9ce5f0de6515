#pragma once

#include "engine/heal/inspection.h"

#include <map>

namespace rowmend {

// A person's decisions on some whole records of the engine's, and what they stand in for.
struct Overlay {
    LineStart begin;
    LineStart end;
    std::vector<Decision> own;
    // The same, with the engine's detail. Where they do not fill the lines exactly, because the engine now
    // cuts them otherwise, one decision that quarantines them all as Outdated.
    std::vector<Decision> laid;
    std::vector<Decision> replaced;
    Count cleanLines = 0;
    Count cleanRecords = 0;
};

// `decisions` are keyed by where they begin, and do not overlap. Those on the header are left out.
std::vector<Overlay> overlaysOf(const Inspection& inspection, std::map<ByteOffset, Decision> decisions);

} // namespace rowmend
