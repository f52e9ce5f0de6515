#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rowmend {

// `example` is a word of the file, decoded with `encoding`.
struct CodePage {
    std::string encoding;
    std::string example;
};

struct EncodingGuess {
    std::string encoding = "UTF-8";
    // In a UTF-8 file, this decodes the lines that are not UTF-8. It is empty if it is unknown.
    std::string strayEncoding = "windows-1252";
    std::optional<bool> isStrayEncodingCertain; // It is unset if the sample has no such line.
    // If the code page is uncertain, these pages decode the file differently. The likeliest is first.
    std::vector<CodePage> candidates;
};

// Returns the UTF-16 or UTF-32 encoding that the first bytes of a file show, or an empty string.
std::string guessWideEncoding(std::string_view head);

// `pieces` are whole lines from all over a file whose encoding is a superset of ASCII.
EncodingGuess guessEncoding(const std::vector<std::string>& pieces);

inline constexpr std::string_view westernCodePage = "windows-1252";

// These are the code pages that tables come in, the more common first.
inline constexpr auto latinCodePages =
    std::to_array<std::string_view>({westernCodePage, "windows-1250", "windows-1254", "windows-1257",
                                     "IBM850", "macintosh", "IBM852", "ISO-8859-2"});
inline constexpr auto otherCodePages = std::to_array<std::string_view>(
    {"windows-1251", "SHIFT_JIS", "GB18030", "windows-949", "BIG5", "EUC-JP", "windows-1253", "windows-1255",
     "windows-1256", "KOI8-R", "IBM866", "TIS-620", "ISO-8859-7", "ISO-8859-5", "ISO-8859-8", "ISO-8859-6"});

// Returns the code page of lines that are not UTF-8. If it is uncertain, returns the pages that decode the
// lines differently, the likeliest first.
std::vector<CodePage> guessCodePages(std::string_view lines);

} // namespace rowmend
