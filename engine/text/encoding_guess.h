#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rowmend {

// A code page that the file may be in, and one of its values as that page reads it.
struct CodePage {
    std::string encoding;
    std::string example;
};

struct EncodingGuess {
    std::string encoding = "UTF-8";
    // For a UTF-8 file: how to read those of its lines that are not UTF-8. Empty where there is no telling.
    std::string strayEncoding = "windows-1252";
    std::optional<bool> isStrayEncodingCertain; // Unset where the sample has no such line.
    // Where the code page is uncertain: those that read the file differently, the likeliest first.
    std::vector<CodePage> candidates;
};

// The UTF-16 or UTF-32 form that the first bytes of a file show, or nothing.
std::string guessWideEncoding(std::string_view head);

// `pieces` are whole lines from all over a file whose encoding keeps ASCII as it is.
EncodingGuess guessEncoding(const std::vector<std::string>& pieces);

} // namespace rowmend
