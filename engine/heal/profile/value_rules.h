#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>

namespace rowmend {

// Learns what all the values of one column have in common. Unlike a cost, a rule cannot be outweighed.
class ValueRules {
public:
    // A value that is not `isNew` is only counted.
    void learn(std::string_view value, bool isNew);

    // Returns whether a repair may put the value into the column without review.
    bool admits(std::string_view value, std::string_view delimiter) const;
    bool admitsAll() const { return !hasEnoughValues() || (m_hasSpaces && !holdsCodes()); }
    // Returns whether the value is only a prefix of one that the column could hold.
    bool looksCutShort(std::string_view value) const;

    // Returns whether the value cannot be a prefix of a longer value of the column.
    bool isComplete(std::string_view value) const;
    // Returns whether the value is only a suffix of one that the column could hold.
    bool lacksItsStart(std::string_view value) const;
    bool forbidsSpaces() const { return hasEnoughValues() && !m_hasSpaces; }
    // Returns the number of characters in the longest value.
    std::size_t longest() const { return m_longest; }
    bool hasNumbersWithCommas() const { return m_numbersWithCommas > 0; }
    // Returns an empty string unless every record has the same value.
    std::string_view onlyValue() const;

private:
    struct SizeRange {
        std::size_t least = SIZE_MAX;
        std::size_t most = 0;

        void add(std::size_t size)
        {
            least = std::min(least, size);
            most = std::max(most, size);
        }
        bool isFixed() const { return least == most; }
    };

    bool hasEnoughValues() const;
    bool holdsCodes() const;
    bool hasFewValues() const;

    std::size_t m_filled = 0;
    std::size_t m_longest = 0;
    // These count distinct values, without null markers.
    std::size_t m_distinct = 0;
    std::size_t m_withDigits = 0;
    std::size_t m_numberLike = 0; // Dates and times count too.
    std::size_t m_numbers = 0;
    std::size_t m_fractions = 0;
    std::size_t m_numbersWithCommas = 0;
    bool m_hasSpaces = false;
    std::bitset<256> m_bytes;
    SizeRange m_lengths;
    SizeRange m_decimals;
    // Each of these stops growing once it shows that the values vary.
    std::set<std::string, std::less<>> m_shapes;
    std::set<std::string, std::less<>> m_values;
};

} // namespace rowmend
