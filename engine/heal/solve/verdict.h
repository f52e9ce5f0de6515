#pragma once

#include "engine/heal/proposal/proposal.h"

namespace rowmend {

// This cost is added to a Held proposal when choosing what to show. A suggestion that the user can accept is
// worth showing even if quarantine is likelier.
inline constexpr double heldPenalty = 2.5;

// Turns the proposals for a span into its decision, or std::nullopt if the span is a clean record. `share` is
// the probability that its lines belong together. The repair's signature, if any, is added to `signatures`.
std::optional<Decision> decide(Span& span, const Window& window, const Proposals& proposals, double share,
                               std::vector<Signature>& signatures);

// Returns the candidate that delivers the fields, which fill one record after another in text order.
RepairCandidate candidateOf(std::span<const Field> fields, Kind kind, const Span& span);

// Applies the user's options: repairs that are turned off, and suggestions accepted wholesale. `fitsAsItIs`
// says that the lines are one valid record. Returns false if they then need no decision.
bool applyOptions(Decision& decision, const HealOptions& options, bool fitsAsItIs);

// Returns the candidate that keeps a dropped line as a record, padded with empty fields, if the line fits.
std::optional<RepairCandidate> asRecord(std::vector<Field> fields, Kind kind, const Evidence& evidence);

// Returns the decision on a line above the first record or below the last. A sound header needs none.
std::optional<Decision> decideMarginLine(const MarginLine& line, const Evidence& evidence);

// Returns std::nullopt for a repair that belongs to no family.
std::optional<Signature> signatureOf(const Proposal& best, const Span& span, bool misfit);

// If the lines share a cause with many others, makes that cause the decision's kind and holds it back. If
// undoing the cause yields a record that fits, that becomes the suggestion.
void holdForSharedCause(Decision& decision, const Span& span, const std::optional<Signature>& signature);

// Puts the join without spaces first among the candidates, if its values fit their columns.
void suggestJoinWithoutSpaces(Decision& decision, const Span& span);

} // namespace rowmend
