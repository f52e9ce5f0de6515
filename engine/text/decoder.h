#pragma once

#include <memory>
#include <string>
#include <string_view>

struct UConverter;

namespace rowmend {

// Turns a stream in any encoding that ICU knows into UTF-8. What the encoding does not define comes out as
// the byte FF, which no UTF-8 holds, so the record is later held back rather than quietly changed.
class Decoder {
public:
    explicit Decoder(const std::string& encoding);

    // Appends to `out`. A character may be divided between calls, until `last`.
    void decode(std::string_view bytes, bool last, std::string& out);
    std::string decode(std::string_view bytes);

    bool isSingleByte() const;
    bool isUtf8() const;

    static bool knows(const std::string& encoding);

private:
    std::unique_ptr<UConverter, void (*)(UConverter*)> m_converter;
};

// Keeps the characters that are UTF-8 and decodes only the bytes between them.
std::string decodeStrayBytes(std::string_view value, Decoder& decoder);

} // namespace rowmend
