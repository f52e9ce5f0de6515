#pragma once

#include <array>

namespace rowmend {

// Holds English text for the user. Code without Qt can declare it, and translated() translates it.
struct Sentence {
    const char* source = "";
    // On the command line, these flags or subcommands replace {1} and {2} in the text.
    std::array<const char*, 2> hints{};

    // The name makes lupdate collect the text.
    static constexpr Sentence tr(const char* text) { return {text}; }
    constexpr Sentence withHints(const char* first, const char* second = nullptr) const
    {
        return {source, {first, second}};
    }
};

} // namespace rowmend
