#pragma once

#include "engine/base/control.h"
#include "engine/base/file.h"

#include <memory>

struct UConverter;

namespace rowmend {

// Converts a stream in any encoding that ICU knows to UTF-8. Input that the encoding does not define becomes
// the byte FF, which is invalid in UTF-8, so its record is later held back rather than silently changed.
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

// Keeps the valid UTF-8 characters and decodes only the bytes between them.
std::string decodeStrayBytes(std::string_view value, Decoder& decoder);

struct Decoding {
    std::string encoding;
    // Leaves lines that are valid UTF-8 as they are. A later writer may have appended them to a Western file.
    bool keepsUtf8Lines = false;
};

// Calls `take` with the file's text in UTF-8, part by part, until it returns false.
void decodeFile(const File& file, const Decoding& decoding, const Control& control,
                const std::function<bool(std::string_view)>& take);

} // namespace rowmend
