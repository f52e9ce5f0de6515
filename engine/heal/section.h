#pragma once

#include <string>
#include <vector>

namespace rowmend {

// A stretch of the file under one header.
struct Section {
    // For each field, the column that it holds. Empty where they stand as in the first header.
    std::vector<std::size_t> order;
    // Where the header has other names: its field count, and the names that came and went.
    std::size_t driftWidth = 0;
    std::string driftNames;

    bool drifted() const { return driftWidth > 0; }
    bool operator==(const Section&) const = default;
};

} // namespace rowmend
