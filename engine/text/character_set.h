#pragma once

#include <memory>
#include <string>
#include <string_view>

struct USet;

namespace rowmend {

// Knows the characters that an encoding can represent. It is thread-safe.
class CharacterSet {
public:
    // ICU must know the encoding.
    explicit CharacterSet(const std::string& encoding);

    bool holds(std::string_view utf8) const;

private:
    std::unique_ptr<USet, void (*)(USet*)> m_characters;
};

} // namespace rowmend
