#pragma once

#include <string>
#include <string_view>

namespace rowmend {

bool isGzip(std::string_view head);
bool isZip(std::string_view head);

// Throws where the first bytes show a known format that is not delimited text.
void refuseOtherFormats(std::string_view head, const std::string& name);
// Throws where a decoded text starts as HTML or XML does.
void refuseMarkup(std::string_view head, const std::string& name);
// Throws where the first bytes are not text in any encoding that keeps ASCII as it is.
void refuseBinary(std::string_view head, const std::string& name);

} // namespace rowmend
