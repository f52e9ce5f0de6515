#pragma once

#include "engine/dialect/priors.h"
#include "engine/heal/profile/cost.h"
#include "engine/heal/profile/ngram_model.h"
#include "engine/heal/profile/value_rules.h"

#include <array>
#include <optional>
#include <tsl/robin_set.h>

namespace rowmend {

// Measures how well a value fits a column.
struct Fit {
    double cost = 0;
    double strain = 0; // The value costs this much more here than in the file at large.

    bool misfit() const { return strain > threshold::misfitStrain; }
    Fit plus(double damage) const { return {cost + damage, strain + damage}; }
};

// Combines two alternative explanations of the same bytes.
inline Fit eitherFit(const Fit& a, const Fit& b)
{
    return {eitherCost(a.cost, b.cost), a.cost <= b.cost ? a.strain : b.strain};
}

// Models a column's values: the frequent ones, their shapes and their spelling.
class ColumnProfile {
public:
    // A value that may be only a fragment is not `complete`. It trains the spelling, but is not marked seen.
    void learn(std::string_view value, std::optional<bool> quoted, bool complete);
    void finish();

    Fit fit(std::string_view value, const NgramModel& file) const;
    // Prepares the processor's cache for a call to fit() with this value.
    void prefetch(std::string_view value) const;
    // Returns the cost of a value that may have been cut off.
    double prefixCost(std::string_view value, const NgramModel& file) const;
    // Returns the cost of writing a value that needs no quotes with them, or without.
    double quotingCost(bool empty, bool quoted) const
    {
        return m_quotingCosts[empty ? 1 : 0][quoted ? 1 : 0];
    }

    const NgramModel& spelling() const { return m_spelling; }
    const ValueRules& rules() const { return m_rules; }
    // Returns 0 for codes and numbers, and up to 1 for a column whose every value has several words.
    double wordiness() const { return m_wordiness; }
    bool isFreeText() const { return m_wordiness > threshold::freeTextShare; }
    bool hasSomeText() const { return m_wordiness > threshold::someTextShare; }
    // Returns how much room the values give for a line break, from 0 to 1.
    double roomForBreaks() const;
    // Returns whether hardly any record brings a new value, as in a column of countries.
    bool isClosed() const { return m_novelValueCost >= threshold::closedColumnCost; }
    bool hasSeen(std::string_view value) const;
    // Returns whether the column keeps getting new numbers or codes, and has had one of just this shape.
    bool hasKnownShape(std::string_view value) const;
    // Judges by form alone: the value is a code of a known shape, or words in a column of words.
    bool couldHold(std::string_view value) const;
    bool isAlwaysFilled() const { return m_values >= 3 && m_filled == m_values; }
    bool isNumbered() const { return m_filled >= 3 && m_withDigits * 10 >= m_filled * 9; }
    double count() const { return m_values; }
    double sum() const { return m_sum; }
    double largest() const { return m_largest; }

private:
    double novelCost(std::string_view value, double own, double generic) const;

    using Counts = tsl::robin_map<std::uint64_t, std::uint32_t, MixingHash>;
    Counts m_learnt; // finish() moves these counts to m_seen.
    FrozenTable m_seen;
    Counts m_shapes;
    tsl::robin_set<std::uint64_t, MixingHash> m_knownShapes;
    NgramModel m_spelling;
    ValueRules m_rules;
    std::array<std::array<double, 2>, 2> m_quoting{};
    std::array<std::array<double, 2>, 2> m_quotingCosts{};
    std::array<double, 32> m_lengths{}; // finish() turns these counts into costs.
    double m_leadingSpaces = 0;
    double m_values = 0;
    double m_filled = 0;
    double m_withDigits = 0;
    double m_wordy = 0;
    double m_room = 0;
    double m_sum = 0;
    double m_largest = 0;
    double m_wordiness = 0;
    double m_novelValueCost = 0;
    double m_novelShapeCost = 0;
    double m_genericCost = 0;
    double m_leadingSpaceCost = 0;
};

// Parses amounts such as "1,234.50", "$7" and "12,5".
std::optional<double> parseAmount(std::string_view value);

} // namespace rowmend
