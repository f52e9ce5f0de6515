#pragma once

#include "engine/heal/model/section.h"
#include "engine/heal/scan/chunk_scan.h"

#include <memory>

namespace rowmend {

// Spans odd lines and the whole record on either side, which may belong with them. It is solved on its own.
struct Region {
    LineStart begin;
    ByteOffset end = 0;
    bool takesNext = false; // The whole record at `end` belongs to it too.
    bool isCutOff = false;  // It ends where a sample does, perhaps inside a record.
    bool isHeading = false; // It is only the header that starts `section`.
    std::shared_ptr<const Section> section;
};

// Turns chunk scans, given in order, into regions. The regions do not depend on where the chunks end.
class RegionPlanner {
public:
    RegionPlanner(const Text& text, const Dialect& dialect, const RecordCheck& check,
                  const HeaderMatch& headers, LineStart start);

    void add(const ChunkScan& scan);
    void finish();

    LineStart reached() const { return m_reached; }
    // Returns a position before which no open or future region starts.
    LineStart settled() const { return m_open ? m_open->begin : m_lastWhole.value_or(m_reached); }
    std::vector<Region> takeClosed() { return std::exchange(m_closed, {}); }
    // Returns the region that may still grow. A caller that has solved its first part moves its begin.
    std::optional<Region>& open() { return m_open; }

private:
    void addRun(const OddRun& run);
    std::optional<Section> sectionAfter(const OddRun& run);
    bool recordsFollow(ByteOffset offset, std::size_t width);
    void close(ByteOffset limit);

    const Text& m_text;
    const Dialect& m_dialect;
    const RecordCheck& m_check;
    const HeaderMatch& m_headers;
    std::shared_ptr<const Section> m_section = std::make_shared<Section>();
    std::vector<Region> m_closed;
    std::optional<Region> m_open;
    std::optional<LineStart> m_lastWhole;
    LineStart m_reached;
};

} // namespace rowmend
