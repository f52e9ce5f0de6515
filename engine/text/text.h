#pragma once

#include "engine/base/control.h"
#include "engine/base/file.h"
#include "engine/text/encoding_guess.h"

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace rowmend {

// Describes where a text came from and how it was decoded.
struct Origin {
    std::filesystem::path path;
    std::string name; // It is the file's own name, or its name in the archive.
    std::string member;
    bool isInArchive = false;
    std::vector<std::string> unreadMembers; // These are the archive's other files.
    std::string forcedEncoding;
    std::optional<std::string> forcedTerminator;
    FileStamp stamp;
    std::uint64_t bytes = 0; // It is the size before unpacking.
    EncodingGuess encoding;
    std::shared_ptr<const File> undecoded; // It holds the unpacked bytes if another decoding is possible.
    std::string terminator;   // It ends each record. In the text, a line break always follows it.
    bool brokenOff = false;   // The compressed stream ends early.
    bool isOnlyStart = false; // OpenOptions::mostBytes has left the rest out.
};

// Provides the text of a source: unpacked, in UTF-8 (stray bytes aside) and without its byte order mark.
// Every ByteOffset in the engine is an offset into this text. It is thread-safe.
class Text {
public:
    Text(File file, ByteRange extent, Origin origin);

    const Origin& origin() const { return m_origin; }
    ByteOffset size() const { return m_extent.size(); }

    // Both overloads throw SourceChanged if the file has shrunk.
    void read(ByteRange range, char* into) const;
    std::string read(ByteRange range) const;

    // Returns runs of whole lines: the start of the text first, then some from all over it, and its end last.
    // A small text comes as one piece. Records with a huge quoted value are left out.
    std::vector<ByteRange> sampleRanges() const;
    std::vector<std::string> sample() const;

    std::string fingerprintOfFirst(ByteOffset bytes, const Control& control) const;

private:
    std::vector<ByteRange> spreadRanges() const;

    File m_file;
    ByteRange m_extent;
    Origin m_origin;
    mutable std::mutex m_mutex;
    mutable std::vector<ByteRange> m_sampleRanges; // They are computed on first use.
};

// Holds the part of a text that is being read, and reuses its memory from one part to the next.
class TextBuffer {
public:
    std::string_view load(const Text& text, ByteRange range);

private:
    std::string m_bytes;
};

// Returns the sample's ranges, moved or trimmed so that none cuts a huge quoted value. The first stays at 0.
std::vector<ByteRange> avoidingHugeValues(const Text& text, std::vector<ByteRange> ranges);

} // namespace rowmend
