#pragma once

#include "engine/heal/learn/sample.h"

namespace rowmend {

// Learns the columns' profiles anew, from the sample's records and from some repaired ones in healed form.
void learnProfiles(Evidence& evidence, const Sample& sample, std::string_view healed, unsigned threads);

} // namespace rowmend
