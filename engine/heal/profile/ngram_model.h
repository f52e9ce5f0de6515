#pragma once

#include "engine/heal/profile/frozen_table.h"

#include <cstdint>
#include <string_view>
#include <tsl/robin_map.h>

namespace rowmend {

struct MixingHash {
    std::size_t operator()(std::uint64_t key) const { return (key * 0x9E3779B97F4A7C15U) >> 24U; }
};

// Predicts each byte of a value from the two bytes before it, with all digits counted as one symbol. Its
// costs are negative natural logarithms, as in cost.h.
class NgramModel {
public:
    void learn(std::string_view value);
    // Adds the other model's counts to this one's.
    void add(const NgramModel& other);
    // It must be called after learn() and before cost().
    void finish();

    // If `ends` is false, `value` may be only a prefix.
    double cost(std::string_view value, bool ends = true) const;

private:
    float backOff(std::uint32_t trigram) const;
    double lookUp(std::string_view value, bool ends) const;

    tsl::robin_map<std::uint32_t, float, MixingHash> m_counts;
    FrozenTable m_costs; // It holds the costs of n-grams, and of backing off from their contexts.
    float m_unseen = 0;
    std::uint64_t m_serial = 0; // Each finish() renews it, so that no cached cost outlives its model.
};

} // namespace rowmend
