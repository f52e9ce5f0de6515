#pragma once

#include "engine/base/file.h"
#include "engine/heal/ledger.h"
#include "engine/heal/model/section.h"

#include <memory>
#include <mutex>
#include <optional>

namespace rowmend {

// Describes a stretch of the text that starts and ends between records. It is the unit of I/O: a view loads
// the blocks on screen, and a writer works through them all.
struct Block {
    LineStart begin;
    LineStart end;
    std::shared_ptr<const Section> section;
    KindSet kinds; // Its decisions have these kinds, so a search can skip the block.
    std::array<bool, fateNames.size()> fates{}; // Its decisions have these fates.
    ByteRange stored;

    bool has(Fate fate) const { return fates[static_cast<std::size_t>(fate)]; }
};

// Holds the sparse index of a text and the engine's decisions, which spill to a temporary file once they are
// many. One thread appends while any number read.
class BlockStore {
public:
    // Calls to add(), enterSection() and cut() must come in the order of the text.
    void add(const Decision& decision);
    void enterSection(LineStart start, std::shared_ptr<const Section> section);
    // Ends the current block at a place between records.
    void cut(LineStart at);

    std::size_t size() const;
    Block at(std::size_t index) const;
    // Returns the block that holds the line, or size().
    std::size_t indexOfLine(LineNumber line) const;
    std::size_t indexOfOffset(ByteOffset offset) const;
    LineStart end() const;
    std::vector<Decision> decisionsOf(const Block& block) const;

private:
    Block m_current{.section = std::make_shared<Section>()};
    std::string m_pending;
    std::size_t m_pendingCount = 0;
    ByteOffset m_lastDecisionEnd = 0;

    mutable std::mutex m_mutex;
    std::vector<Block> m_blocks;
    std::string m_memory;
    std::optional<File> m_spill;
    ByteOffset m_storedBytes = 0;
};

// These serialise the engine's own decisions for the life of one inspection. The format is never persisted.
void appendEncoded(std::string& bytes, const Decision& decision);
std::vector<Decision> decodeDecisions(std::string_view bytes);

} // namespace rowmend
