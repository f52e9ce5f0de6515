#include "engine/text/text.h"

#include "engine/base/fingerprint.h"
#include "engine/text/errors.h"
#include "engine/text/lines.h"
#include "engine/text/size_limits.h"

namespace rowmend {
namespace {

void dropUnfinishedLine(std::string& piece)
{
    if (piece.ends_with('\r')) // Its LF may lie just beyond.
        piece.pop_back();
    const std::size_t last = piece.find_last_of("\r\n");
    piece.resize(last == std::string::npos ? 0 : last + 1);
}

} // namespace

Text::Text(File file, ByteRange extent, Origin origin)
    : m_file(std::move(file)), m_extent(extent), m_origin(std::move(origin))
{
}

void Text::read(ByteRange range, char* into) const
{
    if (m_file.readAt(m_extent.begin + range.begin, into, range.size()) != range.size())
        throw Error(TextError::SourceChanged, m_origin.path);
}

std::string Text::read(ByteRange range) const
{
    std::string bytes(range.size(), '\0');
    read(range, bytes.data());
    return bytes;
}

std::vector<ByteRange> Text::spreadRanges() const
{
    constexpr std::size_t wholeUpTo = 4 * mebibyte;
    constexpr std::size_t pieceCount = 32;
    constexpr Count linesInHead = 50;
    constexpr std::size_t linesPerPiece = 8;
    if (size() <= wholeUpTo)
        return {{0, size()}};

    std::string head;
    Count lines = 0;
    for (std::size_t want = 128 * kibibyte; lines < linesInHead; want *= 2) {
        head = read({0, std::min<ByteOffset>(want, size())});
        if (head.size() == size() && findLineEnd(head) <= maxRecordBytes)
            return {{0, size()}};
        lines = countLines(head) - 1;
        if (lines == 0 && head.size() > maxRecordBytes)
            throw Error(TextError::RecordTooLarge, m_origin.path, "1");
        if (lines > 0 && want >= 2 * wholeUpTo)
            break;
    }
    dropUnfinishedLine(head);

    const std::size_t stride = (size() - head.size()) / pieceCount;
    const std::size_t lineBytes = head.size() / static_cast<std::size_t>(std::max<Count>(lines, 1));
    const std::size_t pieceBytes =
        std::min({std::max(16 * kibibyte, lineBytes * linesPerPiece), 256 * kibibyte, stride});
    std::vector<ByteRange> ranges{{0, head.size()}};
    for (std::size_t left = pieceCount; left-- > 0;) {
        const ByteOffset end = size() - (left * stride);
        std::string piece = read({end - pieceBytes, end});
        if (left > 0)
            dropUnfinishedLine(piece);
        const ByteOffset begin = end - pieceBytes;
        ranges.push_back({begin + nextLineStart(piece, 0), begin + piece.size()});
    }
    return ranges;
}

std::vector<ByteRange> Text::sampleRanges() const
{
    const std::scoped_lock lock(m_mutex);
    if (m_sampleRanges.empty())
        m_sampleRanges = avoidingHugeValues(*this, spreadRanges());
    return m_sampleRanges;
}

std::vector<std::string> Text::sample() const
{
    std::vector<std::string> pieces;
    for (const ByteRange& range : sampleRanges())
        pieces.push_back(read(range));
    return pieces;
}

std::shared_ptr<const Text> Text::slice(ByteRange range, Origin origin) const
{
    return std::make_shared<Text>(m_file.duplicate(),
                                  ByteRange{m_extent.begin + range.begin, m_extent.begin + range.end},
                                  std::move(origin));
}

std::string Text::fingerprintOfFirst(ByteOffset bytes, const Control& control) const
{
    constexpr std::size_t step = 256 * kibibyte;
    Fingerprint fingerprint;
    TextBuffer buffer;
    for (ByteOffset at = 0; at < bytes; at += step) {
        control.throwIfStopped();
        fingerprint.add(buffer.load(*this, {at, std::min(at + step, bytes)}));
    }
    return fingerprint.hex();
}

std::string_view TextBuffer::load(const Text& text, ByteRange range)
{
    if (m_bytes.size() < range.size()) {
        m_bytes = std::string(); // Freeing the old bytes first avoids copying them.
        m_bytes.resize(range.size());
    }
    text.read(range, m_bytes.data());
    return {m_bytes.data(), range.size()};
}

} // namespace rowmend
