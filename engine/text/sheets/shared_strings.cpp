#include "engine/text/sheets/shared_strings.h"

#include "engine/text/errors.h"
#include "engine/text/size_limits.h"

namespace rowmend {

void SharedStrings::add(std::string_view text, const std::string& source)
{
    m_bytes += text.size() + sizeof(std::uint32_t);
    if (m_bytes > maxWorkbookBytesInMemory)
        throw Error(TextError::WorkbookTooLarge, source);
    if (m_ends.size() % stringsPerPage == 0) {
        if (!m_pages.empty())
            m_pages.back().shrink_to_fit();
        m_pages.emplace_back();
    }
    m_ends.push_back(static_cast<std::uint32_t>(m_pages.back().append(text).size()));
}

std::string_view SharedStrings::at(std::size_t index, const std::string& source) const
{
    if (index >= m_ends.size())
        throw Error(TextError::DamagedWorkbook, source, "a shared string is missing");
    const std::size_t begin = index % stringsPerPage == 0 ? 0 : m_ends[index - 1];
    return std::string_view(m_pages[index / stringsPerPage]).substr(begin, m_ends[index] - begin);
}

} // namespace rowmend
