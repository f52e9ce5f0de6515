#pragma once

#include "engine/base/position.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace rowmend {

// Holds ascending ranges that do not overlap. Each record that a push leaves out ends a range, so there can
// be millions, and they are packed into a few bytes each.
class ByteRanges {
public:
    ByteRanges() = default;
    ByteRanges(std::initializer_list<ByteRange> ranges);

    // Parses the output of text().
    static ByteRanges parse(std::string_view text);
    // Returns the stored form, such as "0-120,188-4096". docs/formats.md describes it.
    std::string text() const;
    // Returns whether text() is compressed, which earlier releases cannot read.
    bool isCompressed() const;

    // The range must lie after all the others.
    void add(ByteRange range);
    void extendLast(ByteOffset end) { m_last.back().end = end; }

    bool empty() const { return m_last.empty(); }
    // Returns the range from the first byte to the last. Throws if there are no ranges.
    ByteRange extent() const;
    void forEach(const std::function<void(ByteRange)>& visit) const;
    // Passes the uncompressed form of text() to `write`, piece by piece.
    void writePlain(const std::function<void(std::string_view)>& write) const;

private:
    friend class RangeFinder;
    struct Chunk {
        ByteRange extent;
        std::string packed;
    };

    std::vector<ByteRange> chunkAt(std::size_t index) const;

    std::vector<Chunk> m_chunks;
    std::vector<ByteRange> m_last; // These come after the chunks, and are not packed yet.
};

// Finds ranges in several lists, which must outlive it. It is fastest for ascending offsets.
class RangeFinder {
public:
    struct Found {
        ByteRange range;
        std::size_t list = 0;
    };

    explicit RangeFinder(const std::vector<const ByteRanges*>& lists);

    // Returns the first range that ends after the offset.
    const std::optional<Found>& firstAfter(ByteOffset offset);

private:
    struct ListCursor {
        const ByteRanges* list = nullptr;
        std::optional<std::size_t> chunk;
        std::vector<ByteRange> ranges; // This caches the unpacked ranges of `chunk`.
    };

    std::vector<ListCursor> m_cursors;
    std::optional<ByteOffset> m_lastOffset;
    std::optional<Found> m_found;
};

} // namespace rowmend
