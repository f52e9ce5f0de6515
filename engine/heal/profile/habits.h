#pragma once

#include "engine/heal/decision.h"

#include <map>

namespace rowmend {

// How often each kind of damage strikes this file, and in which columns. A file that breaks its comments
// on every page makes one more such break easy to believe.
class Habits {
public:
    void countRecords(double records) { m_records += records; }
    void count(const Decision& decision);
    void countEnding(std::string_view ending) { ++m_endings[endingIndex(ending)]; }
    void forgetDamage();

    // The cost that a record has this damage, where `usual` is the cost in a file of unknown habits.
    double cost(Kind kind, double usual, int column = -1) const;
    bool isHabit(Kind kind) const { return m_byKind[indexOf(kind)] > 1; }
    // Of a record that ends so. A bare LF in a CRLF file is more likely inside a value.
    double endingCost(std::string_view ending) const;

private:
    static std::size_t endingIndex(std::string_view ending);

    double m_records = 0;
    std::array<double, kindCount> m_byKind{};
    std::map<std::pair<Kind, int>, double> m_byColumn;
    std::array<double, 3> m_endings{};
};

} // namespace rowmend
