#include "engine/text/decoder.h"

#include "engine/text/ascii.h"
#include "engine/text/error.h"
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
        throw Error(Problem::UnknownEncoding, encoding);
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

} // namespace rowmend
