#include "engine/heal/solve/region_solver.h"

#include "engine/dialect/decoration.h"
#include "engine/heal/repairs/repairs.h"
#include "engine/heal/solve/verdict.h"
#include "engine/text/lines.h"

namespace rowmend {

RegionSolver::RegionSolver(const Evidence& evidence)
    : m_evidence(evidence), m_reader(evidence.bodyReader()),
      m_window(evidence, {evidence.text.origin().cells ? std::span<const Cleaner>(cellCleaners) : allCleaners,
                          isContinuationRow}),
      m_scorer(evidence), m_span(m_window, m_scorer)
{
}

bool RegionSolver::solveSome(Region& region, bool mayGrow, Solution& solution)
{
    if (region.isHeading) {
        noteHeading(region, solution);
        return false;
    }
    const std::size_t remaining = region.end - std::min(region.end, region.begin.offset);
    m_reader.seek(region.begin.offset, std::min(remaining, 64 * kibibyte) + 1024 + (16 * m_evidence.width()));
    if (region.section->drifted())
        return holdDrifted(region, solution);

    const ByteOffset stop = region.end + (region.takesNext ? 1 : 0);
    m_window.clear();
    for (LineNumber line = region.begin.line; m_reader.offset() < stop && !m_window.isFull();) {
        const Item item = m_reader.next();
        m_window.add(item, line);
        line += item.lines;
    }
    const bool reachedEnd = m_reader.offset() >= stop;
    if (m_window.groups().empty() || (mayGrow && reachedEnd))
        return false;

    // The last part of a full window is solved again with what follows it.
    const std::vector<LineGroup>& groups = m_window.groups();
    m_window.setEndsOpen(!reachedEnd || region.isCutOff);
    m_scorer.reset(*region.section);
    const std::uint64_t partition = partitionOf(region.begin);
    std::vector<CoverStep> cover = coverWindow(m_window, m_span);
    std::size_t keep = reachedEnd ? groups.size() : std::max<std::size_t>(1, groups.size() * 3 / 4);
    for (const CoverStep& step : cover)
        keep = std::max(keep, step.isRoutine ? step.last + 1 : 0);
    for (CoverStep& step : cover) {
        const bool isForNextWindow =
            step.last >= keep || (!reachedEnd && partitionOf(region.begin) != partition);
        if (isForNextWindow && step.first > 0 && !groups[step.first].continues)
            break;
        if (!reachedEnd && step.last + 1 == groups.size() && step.last > step.first)
            step.share /= 2; // The span may go on beyond the window.
        conclude(step, solution);
        const LineGroup& last = groups[step.last];
        region.begin = {last.range.end, last.firstLine + last.lines};
    }
    return !reachedEnd;
}

void RegionSolver::conclude(const CoverStep& step, Solution& solution)
{
    if (step.proposals.empty())
        return;
    m_span.moveTo(step.first, step.last);
    std::optional<Decision> decision =
        decide(m_span, m_window, step.proposals, step.share, solution.signatures);
    solution.cleanRecords += decision ? 0 : 1;
    for (const LineGroup& group : m_span.groups()) {
        solution.cleanRecords -= group.scannedWhole ? 1 : 0;
        solution.cleanLines += (decision ? 0 : group.lines) - (group.scannedWhole ? group.lines : 0);
    }
    if (!decision)
        return;
    const bool looseLines = decision->kind == Kind::StrayText || decision->kind == Kind::BlankLine;
    if (looseLines && decision->lines() > 1 && decision->state != State::Accepted)
        addLineByLine(*decision, solution);
    else
        solution.decisions.push_back(std::move(*decision));
}

void RegionSolver::addLineByLine(const Decision& decision, Solution& solution) const
{
    LineStart at{decision.range.begin, decision.firstLine};
    forEachLine(m_evidence.text.read(decision.range), [&](std::string_view line) {
        Decision& single = solution.decisions.emplace_back(decision);
        single.range = {at.offset, at.offset + line.size()};
        single.firstLine = single.lastLine = at.line;
        single.candidates.clear();
        if (decision.kind == Kind::BlankLine || isBlankLine(line)) {
            single.kind = Kind::BlankLine;
            single.kinds = {Kind::BlankLine};
            single.state = State::Applied;
            single.candidates = {{.kind = Kind::BlankLine}};
            applyOptions(single, m_evidence.options, false);
        }
        at = {single.range.end, at.line + 1};
    });
}

void RegionSolver::noteHeading(const Region& region, Solution& solution)
{
    const Section& section = *region.section;
    Kind kind = section.order.empty() ? Kind::RepeatedHeader : Kind::ReorderedHeader;
    kind = section.drifted() ? Kind::SchemaDrift : kind;
    const ByteRange range{region.begin.offset, region.end};
    const Count lines = countLines(m_evidence.text.read(range));
    solution.decisions.push_back(decisionToDrop(kind, range, region.begin.line, lines));
    solution.decisions.back().detail = section.driftNames;
}

bool RegionSolver::holdDrifted(Region& region, Solution& solution)
{
    constexpr std::size_t batch = 1024;
    for (std::size_t count = 0; count < batch && m_reader.offset() < region.end; ++count) {
        Item item = m_reader.next();
        const bool whole = item.verdict == Verdict::Whole;
        solution.cleanRecords -= whole ? 1 : 0;
        solution.cleanLines -= whole ? item.lines : 0;
        const bool dropped =
            isBlankLine(item.content) ||
            (!whole && m_evidence.headers.likeness(item.content) == HeaderLikeness::Drifted &&
             m_evidence.headers.isKnown(m_evidence.headers.names(item.content).front()));
        const Kind kind = isBlankLine(item.content) ? Kind::BlankLine
                                                    : (dropped ? Kind::RepeatedHeader : Kind::SchemaDrift);
        Decision& decision =
            solution.decisions.emplace_back(decisionToDrop(kind, item.range, region.begin.line, item.lines));
        decision.detail = region.section->driftNames;
        if (!dropped) {
            decision.state = State::Quarantined;
            decision.candidates.clear();
        }
        region.begin = {item.range.end, region.begin.line + item.lines};
    }
    return m_reader.offset() < region.end;
}

} // namespace rowmend
