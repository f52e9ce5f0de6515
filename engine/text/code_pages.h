#pragma once

#include "engine/text/encoding_guess.h"

#include <array>

namespace rowmend {

inline constexpr std::string_view westernCodePage = "windows-1252";

// The code pages that tables come in, the more common first.
inline constexpr auto latinCodePages =
    std::to_array<std::string_view>({westernCodePage, "windows-1250", "windows-1254", "windows-1257",
                                     "IBM850", "macintosh", "IBM852", "ISO-8859-2"});
inline constexpr auto otherCodePages = std::to_array<std::string_view>(
    {"windows-1251", "SHIFT_JIS", "GB18030", "windows-949", "BIG5", "EUC-JP", "windows-1253", "windows-1255",
     "windows-1256", "KOI8-R", "IBM866", "TIS-620", "ISO-8859-7", "ISO-8859-5", "ISO-8859-8", "ISO-8859-6"});

// Returns the code page of lines that are not UTF-8. Where it is uncertain, returns those that read the lines
// differently, the likeliest first.
std::vector<CodePage> guessCodePages(std::string_view lines);

} // namespace rowmend
