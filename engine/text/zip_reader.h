#pragma once

#include "engine/base/file.h"

#include <functional>
#include <vector>

namespace rowmend {

std::vector<std::string> zipMembers(const File& archive);

// Unpacks the named member of a zip archive, or else its only data file, and returns the member's name.
// `sink` gets each piece and the member's full size. Throws for a workbook, which is a zip archive too.
std::string unzipMember(const File& archive, const std::string& member,
                        const std::function<void(std::string_view, std::uint64_t size)>& sink);

} // namespace rowmend
