#pragma once

#include "engine/text/archives/archive.h"
#include "engine/text/text.h"

namespace rowmend {

// Returns the stored bytes. It is not called if their archive is open already.
using Fetch = std::function<File()>;

// Holds what lies inside a file's compression: an archive, or else plain bytes.
struct Unpacked {
    std::shared_ptr<const Archive> archive;
    std::optional<File> file;
};

// Removes the compression of origin.file. While anyone holds the archive, later calls for the same file share
// it.
Unpacked unpackOuter(const Fetch& fetch, Origin& origin, const Control& control);

// Goes on to the member that `addressed` or the options name, or to the only data file. An archive that it
// returns is an office document.
Unpacked unpackMember(Unpacked outer, const std::string& addressed, Origin& origin, const Control& control);

// Returns the members that may be tables, as a folder would list them.
std::vector<std::string> dataMembersOf(const Archive& archive);

} // namespace rowmend
