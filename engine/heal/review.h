#pragma once

#include "engine/heal/change.h"
#include "engine/heal/model/control_total.h"
#include "engine/heal/overlay.h"
#include "engine/heal/piece.h"

namespace rowmend {

struct CellValue {
    std::size_t column = 0;
    std::string text; // It is written as in a Cell.

    bool operator==(const CellValue&) const = default;
};

// Selects findings. An empty filter matches all of them.
struct FindingFilter {
    KindSet kinds;
    std::optional<Fate> fate;
    std::optional<State> state;
    // It selects the records with this value instead, clean ones too. Only review_search.h looks at it.
    std::optional<CellValue> value;

    bool matches(const Decision& decision) const;
    bool operator==(const FindingFilter&) const = default;
};

// Lays a user's decisions over an inspection, and so presents the healed table without holding any of it. It
// is cheap to copy, and a job on another thread works on its own copy. Whatever reads the text may throw an
// Error, and takes too long for the GUI thread.
class Review {
public:
    explicit Review(std::shared_ptr<const Inspection> inspection) : m_inspection(std::move(inspection)) {}

    const Inspection& inspection() const { return *m_inspection; }
    const Dialect& dialect() const { return m_inspection->dialect(); }
    // The summary includes the user's decisions.
    Summary summary() const;

    // Counts the quarantined records that a person has seen.
    Count seenCount() const;

    // inspectFile() sets them, once the whole text has been inspected.
    const std::vector<ControlTotal>& controlTotals() const { return m_controlTotals; }
    void setControlTotals(std::vector<ControlTotal> totals) { m_controlTotals = std::move(totals); }

    // Changes this value only, so a copy previews a change. The inspection must be finished.
    void apply(const Change& change);
    const std::vector<BulkRule>& rules() const { return m_rules; }
    // Returns the user's single decisions, as they were given, on the pieces that the range touches.
    std::vector<Decision> ownDecisionsAround(ByteRange range) const;

    // The blocks are the inspection's, but one ends later if the user has joined lines across its end.
    std::size_t blockCount() const { return m_inspection->blocks().size(); }
    Block blockAt(std::size_t index) const;
    // Returns the block that holds the line, or blockCount().
    std::size_t blockOfLine(LineNumber line) const;
    // Returns false if no decision in the block can match, so that it need not be read.
    bool mayHold(const Block& block, const FindingFilter& filter) const;

    LoadedBlock load(std::size_t block, TextBuffer& buffer) const;
    std::vector<Decision> decisionsOf(const Block& block) const;
    // The forEach functions stop early if `visit` returns false.
    void forEachPiece(const LoadedBlock& loaded, const std::function<bool(const Piece&)>& visit) const;
    void forEachDecision(const std::function<bool(const Decision&)>& visit,
                         const FindingFilter& filter = {}) const;

    // Returns the nearest finding that starts below `line`, or above it if `forward` is false.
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
    std::vector<ControlTotal> m_controlTotals;
    std::shared_ptr<const Summary> m_ruledSummary; // It is the inspection's with the rules applied.
};

} // namespace rowmend
