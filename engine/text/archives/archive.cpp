#include "engine/text/archives/archive.h"

#include "engine/base/ascii.h"
#include "engine/text/errors.h"
#include "engine/text/size_limits.h"

namespace rowmend {
namespace {

// A member's name becomes part of a path, which must not lead out of the archive.
std::string safeMemberName(std::string_view stored)
{
    std::string name;
    while (!stored.empty()) {
        const std::string_view part = stored.substr(0, stored.find_first_of("/\\"));
        stored.remove_prefix(std::min(stored.size(), part.size() + 1));
        if (!part.empty() && part != "." && part != "..")
            name.append(name.empty() ? "" : "/").append(part);
    }
    return name;
}

} // namespace

const Member* Archive::find(std::string_view name) const
{
    const auto found = m_indexes.find(safeMemberName(name));
    return found == m_indexes.end() ? nullptr : &m_members[found->second];
}

bool Archive::sharesFileName(const Member& member) const
{
    return m_fileNameCounts.find(afterLast(member.name, "/"))->second > 1;
}

void Archive::add(std::string_view storedName, std::uint64_t size, std::uint64_t position)
{
    std::string name = safeMemberName(storedName);
    if (name.empty() || name.starts_with("__MACOSX/") || name.ends_with(".DS_Store") ||
        afterLast(name, "/").starts_with("._"))
        return;
    if (m_members.size() == maxMembers)
        throw Error(TextError::TooManyMembers, m_name);
    if (size > m_bytesLeft)
        throw Error(TextError::TextTooLarge, m_name);
    if (!m_indexes.emplace(name, m_members.size()).second)
        throw Error(TextError::DamagedArchive, m_name, "two files are named " + name);
    m_bytesLeft -= size;
    ++m_fileNameCounts[std::string(afterLast(name, "/"))];
    m_members.push_back({std::move(name), size, position});
}

} // namespace rowmend
