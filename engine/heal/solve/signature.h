#pragma once

#include "engine/heal/repair_patterns.h"
#include "engine/heal/repairs/repair.h"

namespace rowmend {

// Gives nothing for a repair that belongs to no family.
std::optional<Signature> signatureOf(const Proposal& best, const Span& span, bool misfit);

} // namespace rowmend
