#include "engine/heal/review.h"

#include "engine/text/lines.h"

namespace rowmend {
namespace {

// Reads the clean record that `rest` starts with.
void readClean(std::string_view rest, const Inspection& inspection, const Section& section, Piece& piece,
               std::vector<Field>& fields, std::vector<Field>& ordered)
{
    const StrictRecord record = inspection.parser().parse(rest, &fields);
    const Dialect& dialect = inspection.dialect();
    if (!record.valid() || record.fields > dialect.width() ||
        (record.fields < dialect.width() && !dialect.omitsTrailingEmpties))
        throw Error(Problem::SourceChanged, inspection.text().origin().path);
    fields.resize(dialect.width());
    piece.fields = fields;
    if (!section.order.empty()) {
        ordered.resize(fields.size());
        for (std::size_t position = 0; position < fields.size(); ++position)
            ordered[section.order[position]] = fields[position];
        piece.fields = ordered;
    }
    piece.raw = rest.substr(0, skipLineEnd(rest, record.end));
    piece.lines = record.hasBreaks ? countLines(piece.raw) : 1;
}

} // namespace

bool FindingFilter::matches(const Decision& decision) const
{
    return (kinds.empty() || kinds.intersects(decision.kinds)) && (!fate || *fate == fateOf(decision));
}

Review::Review(std::shared_ptr<const Inspection> inspection) : m_inspection(std::move(inspection)) {}

Summary Review::summary() const
{
    Summary summary = m_inspection->summary();
    for (const auto& [begin, overlay] : m_overlays) {
        for (const Decision& replaced : overlay->replaced) {
            summary.ledger.enter(replaced, -1);
            summary.map.enter(replaced, -1);
        }
        summary.ledger.enterClean(-overlay->cleanLines, -overlay->cleanRecords);
        summary.ledger.enter(overlay->decision);
        summary.map.enter(overlay->decision);
    }
    return summary;
}

void Review::overrule(const Decision& decision)
{
    const BlockStore& blocks = m_inspection->blocks();
    for (std::size_t block = blocks.indexOfLine(decision.firstLine);
         block < blocks.size() && blocks.at(block).begin.offset < decision.range.end; ++block)
        overruleIn(block, decision);
}

void Review::overruleIn(std::size_t block, const Decision& decision)
{
    TextBuffer buffer;
    const LoadedBlock loaded = load(block, buffer);
    Overlay overlay{.decision = decision};
    std::vector<ByteOffset> superseded;
    std::optional<Piece> first;
    Piece last;
    forEachPiece(loaded, [&](const Piece& piece) {
        if (piece.fate == Fate::Header || !piece.range.overlaps(decision.range))
            return piece.range.begin < decision.range.end;
        first = first.value_or(piece);
        last = piece;
        if (const auto earlier = m_overlays.find(piece.range.begin); earlier != m_overlays.end()) {
            const Overlay& old = *earlier->second;
            overlay.replaced.insert(overlay.replaced.end(), old.replaced.begin(), old.replaced.end());
            overlay.cleanLines += old.cleanLines;
            overlay.cleanRecords += old.cleanRecords;
            superseded.push_back(piece.range.begin);
        } else if (piece.decision != nullptr) {
            overlay.replaced.push_back(*piece.decision);
        } else {
            overlay.cleanLines += piece.lines;
            ++overlay.cleanRecords;
        }
        return true;
    });
    if (!first)
        return;
    Decision& laid = overlay.decision;
    if (const ByteRange covered{first->range.begin, last.range.end}; covered != decision.range) {
        laid.range = covered;
        laid.state = State::Quarantined;
        laid.doubt = Doubt::Outdated;
        laid.readings.clear();
    }
    laid.firstLine = first->firstLine;
    laid.lastLine = last.firstLine + last.lines - 1;
    for (const ByteOffset begin : superseded)
        m_overlays.erase(begin);
    const ByteOffset begin = laid.range.begin;
    m_overlays[begin] = std::make_shared<const Overlay>(std::move(overlay));
}

void Review::restore(ByteOffset begin)
{
    m_overlays.erase(begin);
}

std::vector<Decision> Review::decisionsOf(const Block& block) const
{
    std::vector<Decision> decisions = m_inspection->blocks().decisionsOf(block);
    for (auto overlay = m_overlays.lower_bound(block.begin.offset);
         overlay != m_overlays.end() && overlay->first < block.end.offset; ++overlay) {
        const Decision& laid = overlay->second->decision;
        const auto from = std::ranges::partition_point(
            decisions, [&](const Decision& each) { return each.range.end <= laid.range.begin; });
        const auto to = std::find_if(
            from, decisions.end(), [&](const Decision& each) { return each.range.begin >= laid.range.end; });
        decisions.insert(decisions.erase(from, to), laid);
    }
    return decisions;
}

LoadedBlock Review::load(std::size_t block, TextBuffer& buffer) const
{
    LoadedBlock loaded{.block = m_inspection->blocks().at(block)};
    loaded.text = buffer.load(m_inspection->text(), {loaded.block.begin.offset, loaded.block.end.offset});
    loaded.decisions = decisionsOf(loaded.block);
    return loaded;
}

void Review::forEachPiece(const LoadedBlock& loaded, const std::function<bool(const Piece&)>& visit) const
{
    const auto header = std::ranges::find(dialect().top, TopRole::Header, &TopLine::role);
    auto decision = loaded.decisions.begin();
    std::vector<Field> fields;
    std::vector<Field> ordered;
    for (LineStart at = loaded.block.begin; at.offset < loaded.block.end.offset;) {
        const std::string_view rest = loaded.text.substr(at.offset - loaded.block.begin.offset);
        Piece piece{.firstLine = at.line};
        if (decision != loaded.decisions.end() && decision->range.begin == at.offset) {
            piece.decision = &*decision++;
            piece.raw = rest.substr(0, piece.decision->range.size());
            piece.lines = piece.decision->lines();
            piece.fate = fateOf(*piece.decision);
        } else if (header != dialect().top.end() && header->range.begin == at.offset) {
            piece.raw = rest.substr(0, header->range.size());
            piece.lines = header->lines;
            piece.fate = Fate::Header;
        } else {
            readClean(rest, *m_inspection, *loaded.block.section, piece, fields, ordered);
        }
        piece.range = {at.offset, at.offset + piece.raw.size()};
        if (decision != loaded.decisions.end() && decision->range.begin < piece.range.end)
            throw Error(Problem::SourceChanged, m_inspection->text().origin().path);
        at = {piece.range.end, at.line + piece.lines};
        if (!visit(piece))
            return;
    }
}

void Review::forEachDecision(const std::function<bool(const Decision&)>& visit) const
{
    const BlockStore& blocks = m_inspection->blocks();
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        if (!std::ranges::all_of(decisionsOf(blocks.at(block)), visit))
            return;
    }
}

bool Review::mayHold(const Block& block, const FindingFilter& filter) const
{
    const auto overlay = m_overlays.lower_bound(block.begin.offset);
    if (overlay != m_overlays.end() && overlay->first < block.end.offset)
        return true;
    return (filter.kinds.empty() || filter.kinds.intersects(block.kinds)) &&
           (!filter.fate || block.fates[static_cast<std::size_t>(*filter.fate)]);
}

std::optional<Decision> Review::findFrom(LineNumber line, bool forward, const FindingFilter& filter) const
{
    const BlockStore& blocks = m_inspection->blocks();
    const std::size_t count = blocks.size();
    // Going backwards, the index wraps round below zero and so ends the loop too.
    for (std::size_t index = std::min(blocks.indexOfLine(line), count - 1); index < count;
         forward ? ++index : --index) {
        const Block block = blocks.at(index);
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
