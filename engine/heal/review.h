#pragma once

#include "engine/heal/inspection.h"

#include <map>
#include <span>

namespace rowmend {

// A decision with its lines, a clean record, or the header.
struct Piece {
    ByteRange range;
    LineNumber firstLine = 0;
    Count lines = 1;
    std::string_view raw;               // Line ends included.
    const Decision* decision = nullptr; // Null for a clean record and a sound header.
    std::span<const Field> fields;      // Of a clean record, in the order of the columns.
    Fate fate = Fate::Clean;
};

struct LoadedBlock {
    Block block;
    std::string_view text;
    std::vector<Decision> decisions; // A person's where there are any, else the engine's.
};

// Which findings a search is for. With no kinds and no fate, all of them.
struct FindingFilter {
    KindSet kinds;
    std::optional<Fate> fate;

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

    // Lays a person's decision over the lines it names. Where the engine now cuts those lines otherwise,
    // all the records it touches are quarantined as Outdated.
    void overrule(const Decision& decision);
    // Lets the engine's decision stand again for the lines that start at `begin`.
    void restore(ByteOffset begin);

    LoadedBlock load(std::size_t block, TextBuffer& buffer) const;
    std::vector<Decision> decisionsOf(const Block& block) const;
    // Stops early where `visit` gives false.
    void forEachPiece(const LoadedBlock& loaded, const std::function<bool(const Piece&)>& visit) const;
    void forEachDecision(const std::function<bool(const Decision&)>& visit) const;
    // The nearest finding that starts below `line`, or above it.
    std::optional<Decision> findFrom(LineNumber line, bool forward, const FindingFilter& filter) const;

private:
    // A person's decision, and what it stands in for.
    struct Overlay {
        Decision decision;
        std::vector<Decision> replaced;
        Count cleanLines = 0;
        Count cleanRecords = 0;
    };

    bool mayHold(const Block& block, const FindingFilter& filter) const;
    void overruleIn(std::size_t block, const Decision& decision);

    std::shared_ptr<const Inspection> m_inspection;
    std::map<ByteOffset, std::shared_ptr<const Overlay>> m_overlays;
};

} // namespace rowmend
