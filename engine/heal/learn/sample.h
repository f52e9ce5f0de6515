#pragma once

#include "engine/heal/profile/evidence.h"

namespace rowmend {

// A loose line, which has no delimiter, may be the rest of the first or last value of the record beside it.
struct SampleRecord {
    std::string text;
    bool whole = false;
    std::string above; // `above` and `below` hold the loose lines, joined by spaces.
    std::string below;
    bool followsOddLine = false;
    bool precedesOddLine = false;
};

struct Sample {
    std::vector<SampleRecord> records;
    std::vector<std::string> oneTooLong; // These valid lines have one field too many.
    std::size_t oddLines = 0;
    bool startsLoose = false;
    bool endsLoose = false;
    DamagePriors priors;
};

Sample collectSample(const Evidence& evidence, std::span<const ByteRange> ranges);
RecordTraits traitsOf(const Evidence& evidence, std::span<const SampleRecord> records);

} // namespace rowmend
