#pragma once

#include "engine/heal/profile/frozen_table.h"

#include <cstdint>
#include <string_view>
#include <tsl/robin_map.h>

namespace rowmend {

struct MixingHash {
    std::size_t operator()(std::uint64_t key) const { return (key * 0x9E3779B97F4A7C15U) >> 24U; }
};

// The likelihood of a value, byte by byte from the two bytes before, with all digits counted as one.
// Costs here and throughout the healer are negative natural logarithms: 2.3 is ten times less likely.
class NgramModel {
public:
    void learn(std::string_view value);
    // Learns all that the other model has.
    void add(const NgramModel& other);
    // Must follow learn() before any cost is asked.
    void finish();

    // Unless `ends`, the value may go on beyond what is given.
    double cost(std::string_view value, bool ends = true) const;

private:
    float backOff(std::uint32_t trigram) const;
    double lookUp(std::string_view value, bool ends) const;

    tsl::robin_map<std::uint32_t, float, MixingHash> m_counts;
    FrozenTable m_costs; // Of n-grams, and of leaving their contexts.
    float m_unseen = 0;
    std::uint64_t m_serial = 0; // New with each finish(), so that no remembered cost outlives its model.
};

} // namespace rowmend
