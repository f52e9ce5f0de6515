#pragma once

#include "engine/text/control.h"
#include "engine/text/encoding_guess.h"
#include "engine/text/file.h"

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace rowmend {

// Where a text came from.
struct Origin {
    std::filesystem::path path;
    std::string name; // The file's own name, or its name in the archive.
    std::string member;
    bool isInArchive = false;
    std::vector<std::string> unreadMembers; // The archive's other files.
    std::string forcedEncoding;
    std::optional<std::string> forcedTerminator;
    FileStamp stamp;
    std::uint64_t bytes = 0; // As stored.
    EncodingGuess encoding;
    std::shared_ptr<const File> undecoded; // The unpacked bytes, where they could be decoded in another way.
    std::string terminator; // A mark that ends each record. In the text, a line break always follows it.
    bool brokenOff = false; // The compressed stream ends early.
};

// The text of a source: unpacked, in UTF-8 (stray bytes aside) and without its byte order mark.
// Every ByteOffset in the engine counts in this text. Any thread may read it.
class Text {
public:
    Text(File file, ByteRange extent, Origin origin);

    const Origin& origin() const { return m_origin; }
    ByteOffset size() const { return m_extent.size(); }

    // These throw SourceChanged where the file has shrunk.
    void read(ByteRange range, char* into) const;
    std::string read(ByteRange range) const;

    // Runs of whole lines: the start of the text first, then some from all over it, and its end last.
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
    mutable std::vector<ByteRange> m_sampleRanges; // Found at their first use.
};

// Holds the part of a text that is being read, and reuses its memory from one part to the next.
class TextBuffer {
public:
    std::string_view load(const Text& text, ByteRange range);

private:
    std::string m_bytes;
};

} // namespace rowmend
