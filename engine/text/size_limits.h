#pragma once

#include <cstddef>
#include <cstdint>

namespace rowmend {

inline constexpr std::size_t kibibyte = 1024;
inline constexpr std::size_t mebibyte = 1024 * kibibyte;

inline constexpr std::size_t maxRecordBytes = 64 * mebibyte;
inline constexpr std::size_t maxColumns = 100'000;
inline constexpr std::uint64_t maxUnpackedBytes = std::uint64_t{1024} * 1024 * mebibyte;

} // namespace rowmend
