#pragma once

#include "engine/text/address.h"
#include "engine/text/open/unpack.h"

namespace rowmend {

// Names something to open. `fetch` is set for what is not a local file, such as an object in a store.
struct InputSource {
    std::filesystem::path path;
    Address address = splitAddress(path);
    Fetch fetch;
};

// Opens a file, or standard input for "-". Input that is compressed, piped, not UTF-8 or made of cells is
// first copied to a private temporary file. Throws an Error for anything that holds no table.
std::shared_ptr<const Text> openText(const InputSource& source, const OpenOptions& options,
                                     const Control& control);

// Lists what a file holds. Both lists are empty for delimited text.
struct Contents {
    std::vector<std::string> members;       // These may be tables.
    std::vector<Sheet> sheets;              // These have data.
    std::shared_ptr<const Archive> archive; // While it is held, the members open quickly.
};

// It reads only the start of a file that is neither an archive nor a workbook, and nothing of a pipe.
Contents listContents(const InputSource& source, const Control& control);

// Stamp trusts a file whose size and times are unchanged. Content always reads the file again.
enum class Compare : std::uint8_t { Stamp, Content };
// Throws SourceChanged unless the text's file still holds the text with that fingerprint.
void requireUnchanged(const Text& text, const std::string& fingerprint, Compare compare,
                      const Control& control);

} // namespace rowmend
