#include "engine/heal/scan/record_reader.h"

#include "engine/text/errors.h"
#include "engine/text/lines.h"
#include "engine/text/size_limits.h"

namespace rowmend {

void RecordReader::seek(ByteOffset offset, std::size_t expected)
{
    m_offset = offset;
    m_ahead = m_buffer.load(m_text, {offset, std::min<ByteOffset>(offset + expected, m_end)});
}

void RecordReader::skip(std::size_t bytes)
{
    m_offset += bytes;
    m_ahead.remove_prefix(bytes);
}

Item RecordReader::next()
{
    constexpr std::size_t leastRead = 16 * kibibyte;
    constexpr std::size_t mostRead = maxRecordBytes + kibibyte;
    std::optional<Checked> checked;
    while (!(checked = m_check.check(m_ahead, m_offset + m_ahead.size() == m_end))) {
        if (m_ahead.size() >= mostRead) { // A quote that stays open this long is plain text.
            const std::size_t end = findLineEnd(m_ahead);
            checked = Checked{Verdict::Odd, end, skipLineEnd(m_ahead, end), 1};
            break;
        }
        seek(m_offset, std::clamp(m_ahead.size() * 4, leastRead, mostRead));
    }
    if (checked->end > maxRecordBytes)
        throw Error(TextError::RecordTooLarge, m_text.origin().path);

    Item item{checked->verdict,
              {m_offset, m_offset + checked->next},
              m_ahead.substr(0, checked->end),
              m_ahead.substr(checked->end, checked->next - checked->end),
              checked->lines};
    // A last record without a line end may have been cut short.
    if (item.ending.empty() && item.verdict == Verdict::Whole)
        item.verdict = Verdict::Suspect;
    skip(checked->next);
    return item;
}

} // namespace rowmend
