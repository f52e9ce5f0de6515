#pragma once

#include <string>
#include <string_view>

namespace rowmend {

bool isGzip(std::string_view head);
bool isZip(std::string_view head);

// Throws if the first bytes show a known format that is not delimited text.
void refuseOtherFormats(std::string_view head, const std::string& name);
// Throws if the decoded text starts like HTML or XML.
void refuseMarkup(std::string_view head, const std::string& name);
// Throws if the first bytes are not text in any superset of ASCII.
void refuseBinary(std::string_view head, const std::string& name);

} // namespace rowmend
