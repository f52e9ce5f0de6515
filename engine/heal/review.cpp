#include "engine/heal/review.h"

#include <algorithm>

namespace rowmend {

bool FindingFilter::matches(const Decision& decision) const
{
    return (kinds.empty() || kinds.intersects(decision.kinds)) && (!fate || *fate == fateOf(decision)) &&
           (!state || *state == decision.state);
}

Summary Review::summary() const
{
    Summary summary = m_ruledSummary ? *m_ruledSummary : m_inspection->summary();
    for (const auto& [begin, overlay] : m_overlays) {
        for (Decision replaced : overlay->replaced) {
            applyRules(replaced);
            summary.enter(replaced, -1);
        }
        summary.ledger.enterClean(-overlay->cleanLines, -overlay->cleanRecords);
        for (const Decision& effective : overlay->effective)
            summary.enter(effective, 1);
    }
    return summary;
}

Count Review::seenCount() const
{
    Count seen = 0;
    for (const auto& [begin, overlay] : m_overlays)
        seen += std::ranges::count_if(overlay->effective, &Decision::isSeen);
    return seen;
}

void Review::apply(const Change& change)
{
    std::map<ByteOffset, Decision> loose;
    const auto clear = [&](ByteRange range) {
        for (auto overlay = firstOverlayEndingAfter(range.begin);
             overlay != m_overlays.end() && overlay->first < range.end; overlay = m_overlays.erase(overlay)) {
            for (const Decision& own : overlay->second->own)
                loose.emplace(own.range.begin, own);
        }
        auto first = loose.lower_bound(range.begin);
        if (first != loose.begin() && std::prev(first)->second.range.overlaps(range))
            --first;
        loose.erase(first, loose.lower_bound(range.end));
    };
    for (const Decision& removed : change.removed)
        clear(removed.range);
    for (const Decision& added : change.added) {
        clear(added.range);
        loose.emplace(added.range.begin, added);
    }
    for (Overlay& overlay : overlaysOf(*m_inspection, std::move(loose))) {
        const ByteOffset begin = overlay.begin.offset;
        m_overlays[begin] = std::make_shared<const Overlay>(std::move(overlay));
    }

    for (const BulkRule& rule : change.rulesRemoved)
        std::erase(m_rules, rule);
    m_rules.insert(m_rules.end(), change.rulesAdded.begin(), change.rulesAdded.end());
    if (!change.rulesRemoved.empty() || !change.rulesAdded.empty())
        countRules();
}

bool Review::applyRules(Decision& decision) const
{
    const auto rule =
        std::ranges::find_if(m_rules, [&](const BulkRule& each) { return each.covers(decision); });
    if (rule == m_rules.end())
        return false;
    decision.state = State::Accepted;
    decision.source = rule->source;
    decision.decidedBy = rule->decidedBy;
    return true;
}

void Review::countRules()
{
    Summary summary = m_inspection->summary();
    const BlockStore& blocks = m_inspection->blocks();
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Block block = blocks.at(index);
        if (!block.has(Fate::ToReview))
            continue;
        for (Decision& decision : blocks.decisionsOf(block)) {
            summary.enter(decision, -1);
            applyRules(decision);
            summary.enter(decision, 1);
        }
    }
    m_ruledSummary = std::make_shared<const Summary>(std::move(summary));
}

Review::Overlays::const_iterator Review::firstOverlayEndingAfter(ByteOffset offset) const
{
    const auto next = m_overlays.upper_bound(offset);
    return next != m_overlays.begin() && std::prev(next)->second->end.offset > offset ? std::prev(next)
                                                                                      : next;
}

std::vector<Decision> Review::ownDecisionsAround(ByteRange range) const
{
    std::vector<Decision> own;
    for (auto overlay = firstOverlayEndingAfter(range.begin);
         overlay != m_overlays.end() && overlay->first < range.end; ++overlay)
        own.insert(own.end(), overlay->second->own.begin(), overlay->second->own.end());
    return own;
}

LineStart Review::pastOverlay(LineStart place) const
{
    const auto overlay = firstOverlayEndingAfter(place.offset);
    return overlay != m_overlays.end() && overlay->first < place.offset ? overlay->second->end : place;
}

Block Review::blockAt(std::size_t index) const
{
    Block block = m_inspection->blocks().at(index);
    block.begin = pastOverlay(block.begin);
    block.end = pastOverlay(block.end);
    return block;
}

std::size_t Review::blockOfLine(LineNumber line) const
{
    std::size_t index = m_inspection->blocks().indexOfLine(line);
    while (index > 0 && index < blockCount() && blockAt(index).begin.line > line)
        --index;
    return index;
}

std::vector<Decision> Review::decisionsOf(const Block& block) const
{
    std::vector<Decision> decisions = m_inspection->blocks().decisionsOf(block);
    const auto from = [&](ByteOffset offset) {
        return std::ranges::partition_point(decisions,
                                            [&](const Decision& each) { return each.range.begin < offset; });
    };
    decisions.erase(decisions.begin(), from(block.begin.offset));
    for (Decision& decision : decisions)
        applyRules(decision);
    for (auto entry = m_overlays.lower_bound(block.begin.offset);
         entry != m_overlays.end() && entry->first < block.end.offset; ++entry) {
        const Overlay& overlay = *entry->second;
        decisions.insert(decisions.erase(from(overlay.begin.offset), from(overlay.end.offset)),
                         overlay.effective.begin(), overlay.effective.end());
    }
    return decisions;
}

LoadedBlock Review::load(std::size_t block, TextBuffer& buffer) const
{
    LoadedBlock loaded{.block = blockAt(block)};
    loaded.text = buffer.load(m_inspection->text(), {loaded.block.begin.offset, loaded.block.end.offset});
    loaded.decisions = decisionsOf(loaded.block);
    return loaded;
}

void Review::forEachPiece(const LoadedBlock& loaded, const std::function<bool(const Piece&)>& visit) const
{
    forEachPieceOf(*m_inspection, loaded, visit);
}

void Review::forEachDecision(const std::function<bool(const Decision&)>& visit,
                             const FindingFilter& filter) const
{
    for (std::size_t index = 0; index < blockCount(); ++index) {
        const Block block = blockAt(index);
        if (!mayHold(block, filter))
            continue;
        for (const Decision& decision : decisionsOf(block)) {
            if (filter.matches(decision) && !visit(decision))
                return;
        }
    }
}

bool Review::mayHold(const Block& block, const FindingFilter& filter) const
{
    const auto overlay = m_overlays.lower_bound(block.begin.offset);
    if (overlay != m_overlays.end() && overlay->first < block.end.offset)
        return true;
    const bool mayBeRuled = !m_rules.empty() && block.has(Fate::ToReview);
    return !block.kinds.empty() && (filter.kinds.empty() || filter.kinds.intersects(block.kinds)) &&
           (!filter.fate || block.has(*filter.fate) || mayBeRuled);
}

std::optional<Decision> Review::findFrom(LineNumber line, bool forward, const FindingFilter& filter) const
{
    const std::size_t count = blockCount();
    // Going backwards, the index wraps round below zero and so ends the loop too.
    for (std::size_t index = std::min(blockOfLine(line), count - 1); index < count;
         forward ? ++index : --index) {
        const Block block = blockAt(index);
        if (!mayHold(block, filter))
            continue;
        std::vector<Decision> decisions = decisionsOf(block);
        if (!forward)
            std::ranges::reverse(decisions);
        for (Decision& decision : decisions) {
            if ((forward ? decision.firstLine > line : decision.firstLine < line) && filter.matches(decision))
                return std::move(decision);
        }
    }
    return std::nullopt;
}

} // namespace rowmend
