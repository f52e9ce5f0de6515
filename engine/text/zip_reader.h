#pragma once

#include "engine/text/file.h"

#include <functional>
#include <vector>

namespace rowmend {

std::vector<std::string> zipMembers(const File& archive);

// Unpacks one member of a zip archive: the one named, or else its only data file. `sink` gets each piece and
// the member's full size. Gives the member's name. A workbook, which is a zip archive too, is refused.
std::string unzipMember(const File& archive, const std::string& member,
                        const std::function<void(std::string_view, std::uint64_t size)>& sink);

} // namespace rowmend
