#pragma once

#include <cstddef>
#include <cstdint>

namespace rowmend {

inline constexpr std::size_t kibibyte = 1024;
inline constexpr std::size_t mebibyte = 1024 * kibibyte;

inline constexpr std::size_t maxRecordBytes = 64 * mebibyte;
inline constexpr std::size_t maxColumns = 100'000;

inline constexpr std::size_t maxFixedRecordLength = mebibyte;
inline constexpr std::size_t maxMembers = 100'000;
inline constexpr int maxPackingDepth = 5;
inline constexpr std::size_t maxSheets = 10'000;
inline constexpr std::uint32_t maxSheetRows = 16 * 1024 * 1024;
inline constexpr std::size_t maxMergedRanges = 4'000'000;
inline constexpr std::size_t maxMarkupDepth = 200;
// A workbook's shared strings are held in memory, and so is all of an xls file.
inline constexpr std::size_t maxWorkbookBytesInMemory = 1024 * mebibyte;

// Real tables compress 10 to 100 times. A far higher ratio indicates a decompression bomb.
constexpr std::uint64_t maxUnpackedBytes(std::uint64_t packedBytes)
{
    constexpr std::uint64_t always = 1024 * mebibyte;
    constexpr std::uint64_t mostRatio = 300;
    return packedBytes * mostRatio > always ? packedBytes * mostRatio : always;
}

} // namespace rowmend
