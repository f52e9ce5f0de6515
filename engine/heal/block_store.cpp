#include "engine/heal/block_store.h"

#include "engine/text/size_limits.h"

namespace rowmend {

void BlockStore::add(const Decision& decision)
{
    constexpr std::size_t mostDecisions = 2048;
    if (m_pendingCount >= mostDecisions || m_pending.size() > mebibyte)
        cut({decision.range.begin, decision.firstLine});
    appendEncoded(m_pending, decision);
    ++m_pendingCount;
    m_lastDecisionEnd = decision.range.end;
    m_current.kinds.add(decision.kinds);
    m_current.fates[static_cast<std::size_t>(fateOf(decision))] = true;
}

void BlockStore::enterSection(LineStart start, std::shared_ptr<const Section> section)
{
    cut(start);
    m_current.section = std::move(section);
}

void BlockStore::cut(LineStart at)
{
    constexpr std::size_t mostInMemory = 128 * kibibyte; // A thousand files may be open at once.
    if (at.offset <= m_current.begin.offset || at.offset < m_lastDecisionEnd)
        return;
    m_current.end = at;
    m_current.stored = {m_storedBytes, m_storedBytes + m_pending.size()};
    m_storedBytes = m_current.stored.end;
    if (m_spill)
        m_spill->append(m_pending);

    const std::scoped_lock lock(m_mutex);
    if (!m_spill) {
        m_memory += m_pending;
        if (m_memory.size() > mostInMemory) {
            File spill = File::temporary();
            spill.append(std::exchange(m_memory, {}));
            m_spill = std::move(spill);
        }
    }
    m_blocks.push_back(m_current);
    m_current = {.begin = at, .section = m_current.section};
    m_pending = {};
    m_pendingCount = 0;
}

std::size_t BlockStore::size() const
{
    const std::scoped_lock lock(m_mutex);
    return m_blocks.size();
}

Block BlockStore::at(std::size_t index) const
{
    const std::scoped_lock lock(m_mutex);
    return m_blocks.at(index);
}

std::size_t BlockStore::indexOfLine(LineNumber line) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found =
        std::ranges::partition_point(m_blocks, [line](const Block& block) { return block.end.line <= line; });
    return static_cast<std::size_t>(found - m_blocks.begin());
}

std::size_t BlockStore::indexOfOffset(ByteOffset offset) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::partition_point(
        m_blocks, [offset](const Block& block) { return block.end.offset <= offset; });
    return static_cast<std::size_t>(found - m_blocks.begin());
}

LineStart BlockStore::end() const
{
    const std::scoped_lock lock(m_mutex);
    return m_blocks.empty() ? LineStart{} : m_blocks.back().end;
}

std::vector<Decision> BlockStore::decisionsOf(const Block& block) const
{
    if (block.stored.size() == 0)
        return {};
    std::unique_lock lock(m_mutex);
    const std::string bytes = m_spill ? m_spill->readAt(block.stored.begin, block.stored.size())
                                      : m_memory.substr(block.stored.begin, block.stored.size());
    lock.unlock();
    return decodeDecisions(bytes);
}

} // namespace rowmend
