#pragma once

#include "engine/heal/profile/evidence.h"

#include <memory>

namespace rowmend {

// Profiles the columns from the text's sample, then solves the sample's odd lines to learn the file's damage
// rates and, if few records are whole, more of its values.
std::unique_ptr<Evidence> learnEvidence(const Text& text, const Dialect& dialect, const HealOptions& options,
                                        const Tuning& tuning, const Control& control);

} // namespace rowmend
