#include "engine/text/character_set.h"

#include <unicode/ucnv.h>
#include <unicode/uset.h>

namespace rowmend {

CharacterSet::CharacterSet(const std::string& encoding) : m_characters(uset_openEmpty(), uset_close)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    ucnv_getUnicodeSet(converter.getAlias(), m_characters.get(), UCNV_ROUNDTRIP_SET, &status);
    uset_freeze(m_characters.get());
}

bool CharacterSet::holds(std::string_view utf8) const
{
    const auto size = static_cast<std::int32_t>(utf8.size());
    return uset_spanUTF8(m_characters.get(), utf8.data(), size, USET_SPAN_CONTAINED) == size;
}

} // namespace rowmend
