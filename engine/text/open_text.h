#pragma once

#include "engine/text/text.h"

#include <memory>
#include <optional>

namespace rowmend {

struct OpenOptions {
    std::string encoding;                   // If it is empty, the encoding is detected.
    std::string member;                     // If it is empty, a zip archive's only data file is read.
    std::optional<std::string> terminator;  // An empty one means none, and an unset one is detected.
    std::optional<std::uint64_t> mostBytes; // A preview reads only the lines within this many bytes.
};

// Returns the options that the text was opened with.
OpenOptions optionsOf(const Origin& origin);

// Opens a file, or standard input for "-". Input that is compressed, piped or not UTF-8 is first copied to a
// private temporary file. Throws an Error for anything that is not text.
std::shared_ptr<const Text> openText(const std::filesystem::path& path, const OpenOptions& options,
                                     const Control& control);

// Opens a local copy of something that is not a file, such as an object in a store. `source` names it.
std::shared_ptr<const Text> openCopy(File copy, const std::filesystem::path& source,
                                     const OpenOptions& options, const Control& control);

// Stamp trusts a file whose size and times are unchanged. Content always reads the file again.
enum class Compare : std::uint8_t { Stamp, Content };
// Throws SourceChanged unless the text's file still holds the text with that fingerprint.
void requireUnchanged(const Text& text, const std::string& fingerprint, Compare compare,
                      const Control& control);

} // namespace rowmend
