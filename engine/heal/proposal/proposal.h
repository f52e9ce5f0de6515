#pragma once

#include "engine/heal/proposal/span.h"

namespace rowmend {

enum class Outcome : std::uint8_t {
    Unchanged,
    Records,
    Dropped,
    Held, // The proposal explains the lines, but yields no record that could be delivered.
};

// Explains one span. The solver weighs it against all other proposals for those lines and their neighbours.
struct Proposal {
    Kind kind = Kind::SplitRecord;
    Outcome outcome = Outcome::Records;
    double cost = 0; // It covers the damage and all the span's text, so that any two are comparable.
    std::vector<Field> fields; // They fill one record or several, in the order of the text.
    int position = -1;         // The repaired field has this position.
    std::string_view focus;    // This is the text that was repaired.
    bool needsReview = false;  // It is never applied without review, however likely it is.
    bool fitsWell = false;     // It is so ordinary that no costly repair need be tried against it.
    bool hasPassedGate = false;
    Count statedCount = -1;
};

using Proposals = std::vector<Proposal>;

} // namespace rowmend
