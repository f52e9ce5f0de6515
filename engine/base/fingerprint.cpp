#include "engine/base/fingerprint.h"

#include <xxhash.h>
#ifdef ROWMEND_XXH_DISPATCH
#include <xxh_x86dispatch.h>
#endif

namespace rowmend {

Fingerprint::Fingerprint() : m_state(XXH3_createState(), [](XXH3_state_s* state) { XXH3_freeState(state); })
{
    if (!m_state)
        throw std::bad_alloc();
    XXH3_128bits_reset(m_state.get());
}

void Fingerprint::add(std::string_view bytes)
{
    XXH3_128bits_update(m_state.get(), bytes.data(), bytes.size());
}

std::string Fingerprint::hex() const
{
    XXH128_canonical_t canonical;
    XXH128_canonicalFromHash(&canonical, XXH3_128bits_digest(m_state.get()));
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const unsigned byte : canonical.digest) {
        text += digits[byte >> 4U];
        text += digits[byte & 0xFU];
    }
    return text;
}

std::string digestOfAll(const std::vector<std::string>& parts, std::size_t digits)
{
    Fingerprint digest;
    for (const std::string& part : parts)
        digest.add(part + '\n');
    return digest.hex().substr(0, digits);
}

} // namespace rowmend
