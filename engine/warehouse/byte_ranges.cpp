#include "engine/warehouse/byte_ranges.h"

#include "engine/warehouse/errors.h"

#include <QByteArray>

#include <algorithm>
#include <charconv>
#include <utility>

namespace rowmend {
namespace {

constexpr std::size_t rangesPerChunk = 256;
constexpr std::size_t mostPlainChunks = 40;
constexpr std::string_view compressedMark = "z:";

[[noreturn]] void throwUnreadableRanges()
{
    throw Error(WarehouseError::StatementFailed, "_rowmend_deliveries", "unreadable byte ranges");
}

// Appends the gap before the range and its size, each as LEB128.
void packRange(std::string& packed, ByteOffset lastEnd, ByteRange range)
{
    for (ByteOffset number : {range.begin - lastEnd, ByteOffset{range.size()}}) {
        for (; number >= 0x80; number >>= 7U)
            packed += static_cast<char>(number | 0x80U);
        packed += static_cast<char>(number);
    }
}

void unpackRanges(std::string_view packed, ByteOffset lastEnd, const std::function<void(ByteRange)>& visit)
{
    const auto take = [&packed] {
        ByteOffset number = 0;
        for (unsigned shift = 0; !packed.empty() && shift < 64; shift += 7) {
            const auto byte = static_cast<unsigned char>(packed.front());
            packed.remove_prefix(1);
            number |= ByteOffset{byte & 0x7FU} << shift;
            if (byte < 0x80)
                return number;
        }
        throwUnreadableRanges();
    };
    while (!packed.empty()) {
        const ByteOffset begin = lastEnd + take();
        lastEnd = begin + take();
        visit({begin, lastEnd});
    }
}

} // namespace

ByteRanges::ByteRanges(std::initializer_list<ByteRange> ranges)
{
    for (const ByteRange range : ranges)
        add(range);
}

ByteRanges ByteRanges::parse(std::string_view text)
{
    ByteRanges ranges;
    if (text.starts_with(compressedMark)) {
        text.remove_prefix(compressedMark.size());
        const QByteArray packed = qUncompress(QByteArray::fromBase64({text.data(), std::ssize(text)}));
        if (packed.isEmpty())
            throwUnreadableRanges();
        unpackRanges({packed.begin(), packed.end()}, 0, [&](ByteRange range) { ranges.add(range); });
        return ranges;
    }
    const auto take = [&text] {
        ByteOffset number = 0;
        const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (failure != std::errc())
            throwUnreadableRanges();
        text.remove_prefix(std::min(text.size(), static_cast<std::size_t>(end - text.data()) + 1));
        return number;
    };
    while (!text.empty())
        ranges.add({take(), take()});
    return ranges;
}

bool ByteRanges::isCompressed() const
{
    return m_chunks.size() >= mostPlainChunks;
}

std::string ByteRanges::text() const
{
    std::string text;
    if (!isCompressed()) {
        writePlain([&](std::string_view piece) { text += piece; });
        return text;
    }
    ByteOffset lastEnd = 0;
    forEach([&](ByteRange range) { packRange(text, std::exchange(lastEnd, range.end), range); });
    return std::string(compressedMark) +
           qCompress(QByteArray::fromRawData(text.data(), std::ssize(text))).toBase64().toStdString();
}

void ByteRanges::writePlain(const std::function<void(std::string_view)>& write) const
{
    const char* comma = "";
    forEach([&](ByteRange range) {
        write(std::exchange(comma, ",") + std::to_string(range.begin) + '-' + std::to_string(range.end));
    });
}

void ByteRanges::add(ByteRange range)
{
    if (m_last.size() == rangesPerChunk) {
        Chunk& chunk = m_chunks.emplace_back(ByteRange{m_last.front().begin, m_last.back().end});
        ByteOffset lastEnd = chunk.extent.begin;
        for (const ByteRange each : m_last)
            packRange(chunk.packed, std::exchange(lastEnd, each.end), each);
        chunk.packed.shrink_to_fit();
        m_last.clear();
    }
    m_last.push_back(range);
}

ByteRange ByteRanges::extent() const
{
    if (empty())
        throwUnreadableRanges();
    return {m_chunks.empty() ? m_last.front().begin : m_chunks.front().extent.begin, m_last.back().end};
}

std::vector<ByteRange> ByteRanges::chunkAt(std::size_t index) const
{
    if (index == m_chunks.size())
        return m_last;
    std::vector<ByteRange> ranges;
    unpackRanges(m_chunks[index].packed, m_chunks[index].extent.begin,
                 [&](ByteRange range) { ranges.push_back(range); });
    return ranges;
}

void ByteRanges::forEach(const std::function<void(ByteRange)>& visit) const
{
    for (std::size_t index = 0; index <= m_chunks.size(); ++index)
        std::ranges::for_each(chunkAt(index), std::cref(visit));
}

RangeFinder::RangeFinder(const std::vector<const ByteRanges*>& lists)
{
    for (const ByteRanges* const list : lists)
        m_cursors.push_back({list});
}

const std::optional<RangeFinder::Found>& RangeFinder::firstAfter(ByteOffset offset)
{
    if (m_lastOffset && *m_lastOffset <= offset && (!m_found || offset < m_found->range.end))
        return m_found;
    m_lastOffset = offset;
    m_found.reset();
    for (std::size_t index = 0; index < m_cursors.size(); ++index) {
        ListCursor& cursor = m_cursors[index];
        const auto& chunks = cursor.list->m_chunks;
        const auto chunk = static_cast<std::size_t>(
            std::ranges::partition_point(
                chunks, [&](const ByteRanges::Chunk& each) { return each.extent.end <= offset; }) -
            chunks.begin());
        if (std::exchange(cursor.chunk, chunk) != chunk)
            cursor.ranges = cursor.list->chunkAt(chunk);
        const auto range =
            std::ranges::partition_point(cursor.ranges, [&](ByteRange each) { return each.end <= offset; });
        if (range != cursor.ranges.end() && (!m_found || range->begin < m_found->range.begin))
            m_found = Found{*range, index};
    }
    return m_found;
}

} // namespace rowmend
