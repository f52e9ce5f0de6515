#pragma once

#include "engine/text/text.h"

#include <memory>
#include <optional>

namespace rowmend {

struct OpenOptions {
    std::string encoding;                  // Empty to detect it.
    std::string member;                    // Of a zip archive; empty for its only data file.
    std::optional<std::string> terminator; // Of records. Empty for none, and unset to detect it.
};

// The options that a text was opened with.
OpenOptions optionsOf(const Origin& origin);

// Opens a file, or standard input for "-". Whatever is compressed, piped or not UTF-8 is first copied to a
// private temporary file. Throws an Error for anything that is not text.
std::shared_ptr<const Text> openText(const std::filesystem::path& path, const OpenOptions& options,
                                     const Control& control);

// For a copy of something that is no file, such as an object in a store. `source` names it.
std::shared_ptr<const Text> openCopy(File copy, const std::filesystem::path& source,
                                     const OpenOptions& options, const Control& control);

// Throws SourceChanged unless the text's file still holds the text with that fingerprint. Unless `thorough`,
// a file whose size and times are as they were is believed.
void requireUnchanged(const Text& text, const std::string& fingerprint, bool thorough,
                      const Control& control);

} // namespace rowmend
