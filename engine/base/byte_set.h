#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace rowmend {

// Finds any of a few bytes, sixteen places at a time. It suits a short field better than the vector scanner,
// whose call costs more than the search.
template <std::size_t count>
class ByteSet {
public:
    explicit ByteSet(const std::array<char, count>& bytes) : m_bytes(bytes)
    {
        for (std::size_t index = 0; index < count; ++index)
            m_repeated[index].bytes = Vector{} + bytes[index];
    }

    bool has(char c) const
    {
        return std::string_view(m_bytes.data(), count).find(c) != std::string_view::npos;
    }

    // Returns text.size() if there is none from `at` on.
    [[gnu::always_inline]] std::size_t findIn(std::string_view text, std::size_t at = 0) const
    {
        for (; at + sizeof(Vector) <= text.size(); at += sizeof(Vector)) {
            if (const std::uint32_t mask = maskOf16(text.data() + at); mask != 0)
                return at + static_cast<std::size_t>(std::countr_zero(mask));
        }
        while (at < text.size() && !isAny(text[at], std::make_index_sequence<count>()))
            ++at;
        return at;
    }

    static constexpr std::size_t maskBytes = 64;

    // Returns a bit for each of the next `maskBytes` bytes, starting with the lowest bit.
    [[gnu::always_inline]] std::uint64_t maskAt(const char* bytes) const
    {
        const auto part = [&](std::size_t at) { return std::uint64_t{maskOf16(bytes + at)} << at; };
        return part(0) | part(16) | part(32) | part(48);
    }

private:
    using Vector [[gnu::vector_size(16)]] = char;
    struct Repeated {
        Vector bytes;
    };

    template <std::size_t... index>
    auto matchesIn(Vector block, std::index_sequence<index...> /*indexes*/) const
    {
        return ((block == m_repeated[index].bytes) | ...);
    }

    std::uint32_t maskOf16(const char* bytes) const
    {
        Vector block;
        std::memcpy(&block, bytes, sizeof block);
        const auto matches = std::bit_cast<Vector>(matchesIn(block, std::make_index_sequence<count>()));
#ifdef __SSE2__
        return static_cast<std::uint32_t>(__builtin_ia32_pmovmskb128(matches));
#else
        // The product's top byte is the sum of a word's bytes.
        constexpr Vector bits{1, 2, 4, 8, 16, 32, 64, '\x80', 1, 2, 4, 8, 16, 32, 64, '\x80'};
        constexpr std::uint64_t ones = 0x0101'0101'0101'0101;
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(matches & bits);
        return static_cast<std::uint32_t>(((halves[0] * ones) >> 56U) | ((halves[1] * ones) >> 56U << 8U));
#endif
    }

    template <std::size_t... index>
    bool isAny(char c, std::index_sequence<index...> /*indexes*/) const
    {
        return ((c == m_bytes[index]) || ...);
    }

    std::array<char, count> m_bytes;
    std::array<Repeated, count> m_repeated{};
};

} // namespace rowmend
