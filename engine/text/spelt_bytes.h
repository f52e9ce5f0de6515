#pragma once

#include <string>

// A database's text cannot hold NUL or invalid UTF-8. Each such byte is escaped as U+10FFFD, a private-use
// character, and two hexadecimal digits. Warehouses store this form.
namespace rowmend {

inline constexpr char32_t speltByteMark = 0x10FFFD;

void appendSpelt(std::string& out, std::string_view bytes);
std::string unspelt(std::string_view text);

} // namespace rowmend
