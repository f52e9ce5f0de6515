#pragma once

#include "engine/heal/repairs/repair.h"

namespace rowmend {

// How much a held-back reading is disfavoured when choosing what to show. A suggestion that a person can
// accept is worth showing even where quarantine is likelier.
inline constexpr double heldHandicap = 2.5;

// Turns the proposals for a span into its decision, or into nothing where the span is a clean record.
// `share` is the probability that the span's lines belong together at all. The repair's signature, if it has
// one, is added to `signatures`.
std::optional<Decision> decide(Span& span, const Window& window, const Proposals& proposals, double share,
                               std::vector<Signature>& signatures);

// The reading that delivers the fields, which fill one record after another in the order of the text.
Reading readingOf(std::span<const Field> fields, Kind kind, const Span& span);

// Applies the user's options: repairs that are turned off, and suggestions accepted wholesale.
// `fitsAsItIs` says that the lines are one valid record. Gives false where the decision falls away.
bool applyOptions(Decision& decision, const HealOptions& options, bool fitsAsItIs);

// The reading that keeps a dropped line as a record, filled up with empty fields, if it has room.
std::optional<Reading> asRecord(std::vector<Field> fields, Kind kind, const Evidence& evidence);

} // namespace rowmend
