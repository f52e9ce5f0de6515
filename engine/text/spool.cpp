#include "engine/text/spool.h"

#include "engine/text/errors.h"
#include "engine/text/size_limits.h"

#include <unistd.h>

namespace rowmend {

void Spool::append(std::string_view bytes)
{
    m_size += bytes.size();
    const std::size_t lastLineEnd = bytes.find_last_of("\r\n\x1E"); // 1E is the record separator.
    m_lineBytes =
        lastLineEnd == std::string_view::npos ? m_lineBytes + bytes.size() : bytes.size() - lastLineEnd;
    if (m_limitsLines && m_lineBytes > 2 * maxRecordBytes) // UTF-16 takes twice the bytes.
        throw Error(TextError::RecordTooLarge, m_source);
    if (m_size > m_limit)
        throw Error(TextError::TextTooLarge, m_source);
    m_file.append(bytes);
}

void Spool::truncate(std::uint64_t size)
{
    if (::ftruncate(m_file.descriptor(), static_cast<off_t>(size)) != 0)
        throwWriteError(m_file.name());
}

} // namespace rowmend
