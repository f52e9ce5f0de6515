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
            Vector block;
            std::memcpy(&block, text.data() + at, sizeof block);
            const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(
                matchesIn(block, std::make_index_sequence<count>()));
            if ((halves[0] | halves[1]) != 0)
                return at + (halves[0] != 0 ? firstByteIn(halves[0]) : 8 + firstByteIn(halves[1]));
        }
        while (at < text.size() && !isAny(text[at], std::make_index_sequence<count>()))
            ++at;
        return at;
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

    template <std::size_t... index>
    bool isAny(char c, std::index_sequence<index...> /*indexes*/) const
    {
        return ((c == m_bytes[index]) || ...);
    }

    static std::size_t firstByteIn(std::uint64_t matches)
    {
        return static_cast<std::size_t>(std::endian::native == std::endian::little
                                            ? std::countr_zero(matches)
                                            : std::countl_zero(matches)) /
               8;
    }

    std::array<char, count> m_bytes;
    std::array<Repeated, count> m_repeated{};
};

} // namespace rowmend
