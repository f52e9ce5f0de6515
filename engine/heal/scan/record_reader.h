#pragma once

#include "engine/heal/scan/record_check.h"
#include "engine/text/text.h"

namespace rowmend {

// Holds a record or an odd line. The views are valid until the reader moves again.
struct Item {
    Verdict verdict = Verdict::Odd;
    ByteRange range;
    std::string_view content; // It excludes the line end.
    std::string_view ending;
    Count lines = 1;
};

// Walks a text with the reference scanner, reading more as a record needs it.
class RecordReader {
public:
    // It reads no further than `end`, which is the end of a line.
    RecordReader(const Text& text, const RecordCheck& check, ByteOffset end)
        : m_text(text), m_check(check), m_end(end)
    {
    }

    // Moves to the start of a line, and reads about `expected` bytes from there.
    void seek(ByteOffset offset, std::size_t expected);

    ByteOffset offset() const { return m_offset; }
    // Returns what is already in memory from offset() on.
    std::string_view ahead() const { return m_ahead; }
    void skip(std::size_t bytes);

    Item next();

private:
    const Text& m_text;
    const RecordCheck& m_check;
    ByteOffset m_end;
    TextBuffer m_buffer;
    std::string_view m_ahead;
    ByteOffset m_offset = 0;
};

} // namespace rowmend
