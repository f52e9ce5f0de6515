#pragma once

#include "engine/heal/scan/header_match.h"
#include "engine/heal/scan/record_reader.h"

namespace rowmend {

// Spans lines that are not whole records, with at most one whole record between any two.
struct OddRun {
    LineStart begin;
    LineStart end;
    std::optional<LineStart> before; // The whole record just above starts here, if it is in the chunk.
    HeaderLikeness header = HeaderLikeness::None; // A line that resembles the header is a run of its own.
};

// Line numbers count from 0 at `begin`, since a chunk does not know how many lines lie above it.
struct ChunkScan {
    ByteOffset begin = 0;
    LineStart end;
    std::optional<LineStart> lastWhole; // It is set if the chunk ends on a whole record.
    std::vector<OddRun> runs;
    Count wholeLines = 0;
    Count wholeRecords = 0;
    bool sawQuote = false;
};

// Scans the records that start between the reader's offset and `stop`.
ChunkScan scanChunk(RecordReader& reader, ByteOffset stop, const RecordCheck& check,
                    const HeaderMatch& headers, bool vectorScan);

} // namespace rowmend
