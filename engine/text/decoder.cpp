#include "engine/text/decoder.h"

#include "engine/base/ascii.h"
#include "engine/text/errors.h"
#include "engine/text/lines.h"
#include "engine/text/size_limits.h"
#include "engine/text/utf8.h"

#include <array>
#include <unicode/ucnv.h>
#include <unicode/utf16.h>

namespace rowmend {
namespace {

UConverter* openConverter(const std::string& encoding)
{
    if (encoding.empty())
        return nullptr;
    const std::string name = lowered(encoding) == "utf-8-sig" ? "UTF-8" : encoding;
    UErrorCode status = U_ZERO_ERROR;
    UConverter* const converter = ucnv_open(name.c_str(), &status);
    ucnv_setToUCallBack(converter, UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    return converter;
}

} // namespace

Decoder::Decoder(const std::string& encoding) : m_converter(openConverter(encoding), ucnv_close)
{
    if (!m_converter)
        throw Error(TextError::UnknownEncoding, encoding);
}

void Decoder::decode(std::string_view bytes, bool last, std::string& out)
{
    std::array<UChar, 2048> units; // NOLINT(cppcoreguidelines-pro-type-member-init): filled before use
    const char* source = bytes.empty() ? "" : bytes.data();
    const char* const end = source + bytes.size();
    UChar lead = 0;
    while (true) {
        UChar* target = units.data();
        UErrorCode status = U_ZERO_ERROR;
        ucnv_toUnicode(m_converter.get(), &target, units.data() + units.size(), &source, end, nullptr,
                       static_cast<UBool>(last), &status);
        for (const UChar* unit = units.data(); unit != target; ++unit) {
            if (*unit < 0x80)
                out += static_cast<char>(*unit);
            else if (U16_IS_LEAD(*unit))
                lead = *unit;
            else
                appendCodePoint(out, U16_IS_TRAIL(*unit) ? U16_GET_SUPPLEMENTARY(lead, *unit) : *unit);
        }
        if (status == U_BUFFER_OVERFLOW_ERROR)
            continue;
        if (U_SUCCESS(status) != 0)
            return;
        out += '\xFF';
        if (source == end)
            return;
    }
}

std::string Decoder::decode(std::string_view bytes)
{
    std::string text;
    ucnv_resetToUnicode(m_converter.get());
    decode(bytes, true, text);
    return text;
}

bool Decoder::isSingleByte() const
{
    return ucnv_getMaxCharSize(m_converter.get()) == 1;
}

bool Decoder::isUtf8() const
{
    return ucnv_getType(m_converter.get()) == UCNV_UTF8;
}

bool Decoder::knows(const std::string& encoding)
{
    return decltype(m_converter)(openConverter(encoding), ucnv_close) != nullptr;
}

std::string decodeStrayBytes(std::string_view value, Decoder& decoder)
{
    std::string text;
    for (std::size_t at = 0; at < value.size();) {
        const std::size_t begin = at;
        const bool valid = readCodePoint(value, at) >= 0;
        text += valid ? std::string(value.substr(begin, at - begin)) : decoder.decode(value.substr(begin, 1));
    }
    return text;
}

void decodeFile(const File& file, const Decoding& decoding, const Control& control,
                const std::function<bool(std::string_view)>& take)
{
    Decoder decoder(decoding.encoding);
    const std::uint64_t size = file.stamp().size;
    std::string decoded;
    for (ByteOffset at = 0; at < size;) {
        control.report(Phase::Unpacking, at, size);
        std::string bytes = file.readAt(at, 512 * kibibyte);
        if (bytes.empty())
            throw Error(TextError::SourceChanged, file.name());
        if (const auto last = bytes.find_last_of("\r\n");
            decoding.keepsUtf8Lines && last != std::string::npos)
            bytes.resize(last + 1);
        at += bytes.size();
        decoded.clear();
        if (decoder.isUtf8()) {
            decoded = std::move(bytes);
        } else if (decoding.keepsUtf8Lines) {
            forEachLine(bytes, [&](std::string_view line) {
                if (isValidUtf8(line))
                    decoded += line;
                else
                    decoder.decode(line, true, decoded);
            });
        } else {
            decoder.decode(bytes, at >= size, decoded);
        }
        if (!take(decoded))
            return;
    }
}

} // namespace rowmend
