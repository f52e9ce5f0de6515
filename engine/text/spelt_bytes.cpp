#include "engine/text/spelt_bytes.h"

#include "engine/base/ascii.h"
#include "engine/text/utf8.h"

#include <charconv>

namespace rowmend {
namespace {

constexpr std::string_view markInUtf8 = "\xF4\x8F\xBF\xBD";

} // namespace

void appendSpelt(std::string& out, std::string_view bytes)
{
    if (isAllAscii(bytes) && !contains(bytes, '\0')) {
        out += bytes;
        return;
    }
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t begin = at;
        const int character = readCodePoint(bytes, at);
        for (const char c : bytes.substr(begin, at - begin)) {
            constexpr std::string_view digits = "0123456789ABCDEF";
            const auto byte = static_cast<unsigned char>(c);
            if (character > 0 && character != int{speltByteMark})
                out += c;
            else
                out.append(markInUtf8).append(1, digits[byte / 16U]).append(1, digits[byte % 16U]);
        }
    }
}

std::string unspelt(std::string_view text)
{
    std::string bytes;
    for (auto at = text.find(markInUtf8); at != std::string_view::npos; at = text.find(markInUtf8)) {
        const std::string_view digits = text.substr(at + markInUtf8.size(), 2);
        unsigned char byte = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
        bytes.append(text.substr(0, at)) += static_cast<char>(byte);
        text.remove_prefix(at + markInUtf8.size() + digits.size());
    }
    return bytes.append(text);
}

} // namespace rowmend
