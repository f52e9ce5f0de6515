#pragma once

#include "engine/heal/model/decision.h"

#include <algorithm>
#include <map>

namespace rowmend {

// Counts how often each kind of damage occurs in this file, and in which columns. Damage that is frequent in
// a file is cheap to assume once more.
class DamagePriors {
public:
    void countRecords(double records) { m_records += records; }
    void count(const Decision& decision);
    void countEnding(std::string_view ending) { ++m_endings[endingIndex(ending)]; }
    void forgetDamage();

    // Returns the cost that a record has this damage. `usual` is the cost before the file has been seen.
    double cost(Kind kind, double usual, int column = -1) const;
    bool isFrequent(Kind kind) const { return m_byKind[indexOf(kind)] > 1; }
    // Returns whether the column has this damage often, and more often than records lack fields.
    bool isRoutine(Kind kind, int column) const;
    // Returns the cost of this line end after a record. A bare LF in a CRLF file is likelier inside a value.
    double endingCost(std::string_view ending) const;
    bool isUsualEnding(std::string_view ending) const
    {
        return m_endings[endingIndex(ending)] >= std::ranges::max(m_endings);
    }

private:
    double countIn(Kind kind, int column) const;
    static std::size_t endingIndex(std::string_view ending);

    double m_records = 0;
    std::array<double, kindCount> m_byKind{};
    std::map<std::pair<Kind, int>, double> m_byColumn;
    std::array<double, 3> m_endings{};
};

} // namespace rowmend
