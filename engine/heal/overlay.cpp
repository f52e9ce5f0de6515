#include "engine/heal/overlay.h"

#include "engine/heal/piece.h"

#include <algorithm>
#include <utility>

namespace rowmend {
namespace {

// The pieces as the engine alone cuts them, a block at a time.
class EnginePieces {
public:
    explicit EnginePieces(const Inspection& inspection) : m_inspection(inspection) {}

    // Null for the header, and beyond the text. It lasts until the next call.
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
    if (own.doubt == Doubt::Recut || own.doubt == Doubt::Outdated) {
        merged.doubt = own.doubt;
        merged.fieldsFound = own.fieldsFound;
    }
    if (!own.readings.empty()) {
        std::vector<Reading>& readings = merged.readings;
        auto chosen = std::ranges::find(readings, own.readings.front().records, &Reading::records);
        if (chosen == readings.end())
            chosen = readings.insert(chosen, own.readings.front());
        std::rotate(readings.begin(), chosen, std::next(chosen));
    }
    return merged;
}

void settle(Overlay& overlay)
{
    ByteOffset reached = overlay.begin.offset;
    const bool contiguous = std::ranges::all_of(overlay.own, [&](const Decision& decision) {
        return decision.range.begin == std::exchange(reached, decision.range.end);
    });
    if (!contiguous || reached != overlay.end.offset) {
        Decision& outdated = overlay.laid.emplace_back(overlay.own.front());
        outdated.range = {overlay.begin.offset, overlay.end.offset};
        outdated.firstLine = overlay.begin.line;
        outdated.lastLine = overlay.end.line - 1;
        outdated.state = State::Quarantined;
        outdated.doubt = Doubt::Outdated;
        outdated.readings.clear();
    } else if (overlay.own.size() == 1 && overlay.replaced.size() == 1 && overlay.cleanLines == 0) {
        overlay.laid = {withEngineDetail(overlay.own.front(), overlay.replaced.front())};
    } else {
        overlay.laid = overlay.own;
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
        settle(overlay);
    }
    return overlays;
}

} // namespace rowmend
