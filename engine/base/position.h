#pragma once

#include <cstddef>
#include <cstdint>

namespace rowmend {

using ByteOffset = std::uint64_t;
using LineNumber = std::int64_t; // The first line is 1.
using Count = std::int64_t;

struct ByteRange {
    ByteOffset begin = 0;
    ByteOffset end = 0; // The end is exclusive.

    std::size_t size() const { return end - begin; }
    bool overlaps(const ByteRange& other) const { return begin < other.end && other.begin < end; }
    bool operator==(const ByteRange&) const = default;
};

struct LineStart {
    ByteOffset offset = 0;
    LineNumber line = 1;

    bool operator==(const LineStart&) const = default;
};

} // namespace rowmend
