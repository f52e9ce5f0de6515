#pragma once

#include "engine/heal/change.h"
#include "engine/heal/overlay.h"
#include "engine/heal/piece.h"

namespace rowmend {

// Which findings a search is for. With nothing set, all of them.
struct FindingFilter {
    KindSet kinds;
    std::optional<Fate> fate;
    std::optional<State> state;

    bool matches(const Decision& decision) const;
    bool operator==(const FindingFilter&) const = default;
};

// An inspection with a person's decisions laid over it: the healed table, without holding any of it.
// It is a value, and cheap to copy: a job on another thread works on its own copy. Whatever reads the text
// may throw an Error, and takes too long for a window's own thread.
class Review {
public:
    explicit Review(std::shared_ptr<const Inspection> inspection);

    const Inspection& inspection() const { return *m_inspection; }
    const Dialect& dialect() const { return m_inspection->dialect(); }
    // With the person's decisions counted in.
    Summary summary() const;

    // Changes this value only, so a copy previews a change. The inspection must be finished.
    void apply(const Change& change);
    const std::vector<BulkRule>& rules() const { return m_rules; }
    // A person's single decisions on the engine's records that the range touches, as they were given.
    std::vector<Decision> ownDecisionsAround(ByteRange range) const;

    // Blocks are the inspection's, except that one ends later where a person has joined lines across its end.
    std::size_t blockCount() const { return m_inspection->blocks().size(); }
    Block blockAt(std::size_t index) const;
    // The block that holds the line, or blockCount().
    std::size_t blockOfLine(LineNumber line) const;
    // False where no decision in the block can match, so that it need not be read.
    bool mayHold(const Block& block, const FindingFilter& filter) const;

    LoadedBlock load(std::size_t block, TextBuffer& buffer) const;
    std::vector<Decision> decisionsOf(const Block& block) const;
    // These stop early where `visit` gives false.
    void forEachPiece(const LoadedBlock& loaded, const std::function<bool(const Piece&)>& visit) const;
    void forEachDecision(const std::function<bool(const Decision&)>& visit,
                         const FindingFilter& filter = {}) const;

    // The nearest finding that starts below `line`, or above it.
    std::optional<Decision> findFrom(LineNumber line, bool forward, const FindingFilter& filter) const;

private:
    using Overlays = std::map<ByteOffset, std::shared_ptr<const Overlay>>;

    Overlays::const_iterator firstOverlayEndingAfter(ByteOffset offset) const;
    LineStart pastOverlay(LineStart place) const;
    bool applyRules(Decision& decision) const;
    void countRules();

    std::shared_ptr<const Inspection> m_inspection;
    Overlays m_overlays;
    std::vector<BulkRule> m_rules;
    std::shared_ptr<const Summary> m_ruledSummary; // The inspection's with the rules counted in, if any.
};

} // namespace rowmend
