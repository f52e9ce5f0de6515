#pragma once

#include "engine/base/control.h"
#include "engine/base/file.h"
#include "engine/text/cell_table.h"
#include "engine/text/encoding_guess.h"

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace rowmend {

class Archive;

struct OpenOptions {
    std::string encoding;                   // If it is empty, the encoding is detected.
    std::string member;                     // If it is empty, an archive's only data file is read.
    std::optional<std::string> terminator;  // An empty one means none, and an unset one is detected.
    std::optional<std::uint64_t> mostBytes; // A preview reads only the lines within this many bytes.
    std::string sheet;                      // If it is empty, the first visible sheet with data is read.
    ColumnWidths widths;                    // If it is empty, fixed-width columns are detected.
};

// Describes where a text came from and how it was decoded.
struct Origin {
    std::filesystem::path path; // It may name a member or a sheet, as address.h describes.
    std::filesystem::path file; // It is the file that `path` lies in.
    std::string name;           // It is the file's own name, or its name in the archive, and then its sheet.
    std::string
        shortName;       // It lacks a folder or a sheet that the file does not need to tell its tables apart.
    OpenOptions options; // The text was opened with them.
    bool isInArchive = false;
    std::vector<std::string> unreadMembers; // These are the archive's other files.
    std::shared_ptr<const Archive> archive; // While it is held, other members open without a new listing.
    FileStamp stamp;
    std::uint64_t bytes = 0; // It is the size before unpacking.
    EncodingGuess encoding;
    std::shared_ptr<const File> undecoded; // It holds the unpacked bytes if another decoding is possible.
    std::string terminator;   // It ends each record. In the text, a line break always follows it.
    bool brokenOff = false;   // The compressed stream ends early.
    bool isOnlyStart = false; // OpenOptions::mostBytes has left the rest out.
    std::optional<CellTable> cells;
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

    // Returns a part of this text as a text of its own.
    std::shared_ptr<const Text> slice(ByteRange range, Origin origin) const;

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
