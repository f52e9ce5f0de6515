#include "engine/heal/overlay.h"

#include "engine/heal/piece.h"

#include <algorithm>
#include <utility>

namespace rowmend {
namespace {

// Loads the pieces as the engine alone cuts them, a block at a time.
class EnginePieces {
public:
    explicit EnginePieces(const Inspection& inspection) : m_inspection(inspection) {}

    // Returns null for the header and beyond the text. The piece is valid until the next call.
    const Piece* at(ByteOffset offset)
    {
        if (offset >= m_inspection.blocks().end().offset)
            return nullptr;
        if (offset < m_loaded.block.begin.offset || offset >= m_loaded.block.end.offset)
            load(m_inspection.blocks().at(m_inspection.blocks().indexOfOffset(offset)));
        const Piece& piece = *std::ranges::partition_point(
            m_pieces, [&](const Piece& each) { return each.range.end <= offset; });
        return piece.fate == Fate::Header ? nullptr : &piece;
    }

private:
    void load(const Block& block)
    {
        m_loaded = {block, m_buffer.load(m_inspection.text(), {block.begin.offset, block.end.offset}),
                    m_inspection.blocks().decisionsOf(block)};
        m_pieces.clear();
        forEachPieceOf(m_inspection, m_loaded, [this](const Piece& piece) {
            m_pieces.emplace_back(piece).fields = {};
            return true;
        });
    }

    const Inspection& m_inspection;
    TextBuffer m_buffer;
    LoadedBlock m_loaded;
    std::vector<Piece> m_pieces;
};

// A saved decision holds only its outcome. The engine's decision on the same lines supplies the rest.
Decision withEngineDetail(const Decision& own, Decision merged)
{
    merged.kinds.remove(std::exchange(merged.kind, own.kind));
    merged.kinds.add(own.kind);
    merged.state = own.state;
    merged.decidedBy = own.decidedBy;
    if (own.holdReason == HoldReason::Recut || own.holdReason == HoldReason::Outdated) {
        merged.holdReason = own.holdReason;
        merged.fieldsFound = own.fieldsFound;
    }
    if (!own.candidates.empty()) {
        std::vector<RepairCandidate>& candidates = merged.candidates;
        auto chosen =
            std::ranges::find(candidates, own.candidates.front().records, &RepairCandidate::records);
        if (chosen == candidates.end())
            chosen = candidates.insert(chosen, own.candidates.front());
        std::rotate(candidates.begin(), chosen, std::next(chosen));
    }
    return merged;
}

void computeEffective(Overlay& overlay)
{
    ByteOffset reached = overlay.begin.offset;
    const bool contiguous = std::ranges::all_of(overlay.own, [&](const Decision& decision) {
        return decision.range.begin == std::exchange(reached, decision.range.end);
    });
    if (!contiguous || reached != overlay.end.offset) {
        Decision& outdated = overlay.effective.emplace_back(overlay.own.front());
        outdated.range = {overlay.begin.offset, overlay.end.offset};
        outdated.firstLine = overlay.begin.line;
        outdated.lastLine = overlay.end.line - 1;
        outdated.state = State::Quarantined;
        outdated.holdReason = HoldReason::Outdated;
        outdated.candidates.clear();
    } else if (overlay.own.size() == 1 && overlay.replaced.size() == 1 && overlay.cleanLines == 0) {
        overlay.effective = {withEngineDetail(overlay.own.front(), overlay.replaced.front())};
    } else {
        overlay.effective = overlay.own;
    }
}

} // namespace

std::vector<Overlay> overlaysOf(const Inspection& inspection, std::map<ByteOffset, Decision> decisions)
{
    EnginePieces pieces(inspection);
    std::vector<Overlay> overlays;
    for (auto next = decisions.begin(); next != decisions.end();) {
        const Piece* piece = pieces.at(next->first);
        if (piece == nullptr) {
            ++next;
            continue;
        }
        Overlay& overlay = overlays.emplace_back(Overlay{.begin = {piece->range.begin, piece->firstLine}});
        while (piece != nullptr) {
            overlay.end = {piece->range.end, piece->firstLine + piece->lines};
            if (piece->decision != nullptr) {
                overlay.replaced.push_back(*piece->decision);
            } else {
                overlay.cleanLines += piece->lines;
                ++overlay.cleanRecords;
            }
            for (; next != decisions.end() && next->first < overlay.end.offset; ++next)
                overlay.own.push_back(std::move(next->second));
            piece =
                overlay.own.back().range.end > overlay.end.offset ? pieces.at(overlay.end.offset) : nullptr;
        }
        computeEffective(overlay);
    }
    return overlays;
}

} // namespace rowmend
