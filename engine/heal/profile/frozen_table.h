#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace rowmend {

// This hash map is filled once and then only read. A wide file's profiles do not fit the processor's cache,
// so it takes 8 bytes a slot and supports prefetching, which no library's map does. Keys below 2^32 - 1 are
// exact. A larger key is a hash, and about one look-up in 2^32 is a false match.
class FrozenTable {
public:
    FrozenTable() = default;

    template <typename Map>
    explicit FrozenTable(const Map& entries)
        : m_slots(std::bit_ceil((entries.size() * 2) + 2)), m_shift(64 - std::countr_zero(m_slots.size()))
    {
        for (const auto& [key, value] : entries) {
            std::size_t slot = home(key);
            while (m_slots[slot].tag != vacant)
                slot = next(slot);
            m_slots[slot] = {tagOf(key), static_cast<float>(value)};
        }
    }

    // Returns null if the key is absent.
    const float* find(std::uint64_t key) const
    {
        for (std::size_t slot = home(key); m_slots[slot].tag != vacant; slot = next(slot)) {
            if (m_slots[slot].tag == tagOf(key))
                return &m_slots[slot].value;
        }
        return nullptr;
    }

    void prefetch(std::uint64_t key) const { __builtin_prefetch(&m_slots[home(key)]); }

private:
    static constexpr std::uint32_t vacant = UINT32_MAX;
    struct Slot {
        std::uint32_t tag = vacant;
        float value = 0;
    };

    static std::uint32_t tagOf(std::uint64_t key)
    {
        return std::min(static_cast<std::uint32_t>(key), vacant - 1);
    }
    std::size_t home(std::uint64_t key) const { return (key * 0x9E3779B97F4A7C15U) >> m_shift; }
    std::size_t next(std::size_t slot) const { return (slot + 1) & (m_slots.size() - 1); }

    std::vector<Slot> m_slots = std::vector<Slot>(2);
    int m_shift = 63;
};

} // namespace rowmend
