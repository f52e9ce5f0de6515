#pragma once

#include <cstddef>
#include <cstdint>

namespace rowmend {

inline constexpr std::size_t kibibyte = 1024;
inline constexpr std::size_t mebibyte = 1024 * kibibyte;

inline constexpr std::size_t maxRecordBytes = 64 * mebibyte;
inline constexpr std::size_t maxColumns = 100'000;

// Real tables compress 10 to 100 times. A far higher ratio indicates a decompression bomb.
constexpr std::uint64_t maxUnpackedBytes(std::uint64_t packedBytes)
{
    constexpr std::uint64_t always = 1024 * mebibyte;
    constexpr std::uint64_t mostRatio = 300;
    return packedBytes * mostRatio > always ? packedBytes * mostRatio : always;
}

} // namespace rowmend
