#pragma once

#include <string>
#include <string_view>

// Mojibake is UTF-8 that was once read as Windows-1252 and saved again: "Ã©" for "é".
namespace rowmend {

bool hasMojibake(std::string_view text);
std::string withoutMojibake(std::string_view text);

} // namespace rowmend
