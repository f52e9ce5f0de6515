#pragma once

#include "engine/heal/ledger.h"
#include "engine/heal/section.h"
#include "engine/text/file.h"

#include <memory>
#include <mutex>
#include <optional>

namespace rowmend {

// A stretch of the text that starts and ends between records. It is the unit of reading: a view loads the
// blocks on screen, a writer works through them all.
struct Block {
    LineStart begin;
    LineStart end;
    std::shared_ptr<const Section> section;
    KindSet kinds;                              // Of its decisions,
    std::array<bool, fateNames.size()> fates{}; // so that a search can pass it by.
    ByteRange stored;
};

// The sparse index of a text, with the engine's decisions. Once they are many they live in a temporary file.
// One thread appends while any number read.
class BlockStore {
public:
    // These three are given in the order of the text.
    void add(const Decision& decision);
    void enterSection(LineStart start, std::shared_ptr<const Section> section);
    // Ends the current block at a place between records.
    void cut(LineStart at);

    std::size_t size() const;
    Block at(std::size_t index) const;
    // The block that holds the line, or size().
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

} // namespace rowmend
