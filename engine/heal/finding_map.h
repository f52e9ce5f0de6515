#pragma once

#include "engine/heal/ledger.h"

namespace rowmend {

// Counts findings in equal bands of lines, for a map of the whole file. Bands widen as the file grows.
class FindingMap {
public:
    using Band = std::array<Count, fateNames.size()>; // It is indexed by Fate.

    void enter(const Decision& decision, Count sign = 1);

    Count linesPerBand() const { return m_linesPerBand; }
    // Band 0 starts at line 1. Bands after the last finding are left out.
    const std::vector<Band>& bands() const { return m_bands; }

private:
    Count m_linesPerBand = 1;
    std::vector<Band> m_bands;
};

} // namespace rowmend
