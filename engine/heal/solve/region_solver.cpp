#include "engine/heal/solve/region_solver.h"

#include "engine/dialect/decoration.h"
#include "engine/heal/solve/verdict.h"
#include "engine/text/lines.h"

namespace rowmend {
namespace {

std::size_t readAheadFor(const Region& region, std::size_t width)
{
    return std::min<std::size_t>(region.end - std::min(region.end, region.begin.offset), 64 * kibibyte) +
           1024 + (16 * width);
}

} // namespace

RegionSolver::RegionSolver(const Evidence& evidence)
    : m_evidence(evidence), m_reader(evidence.bodyReader()), m_window(evidence), m_scorer(evidence),
      m_span(m_window, m_scorer)
{
}

bool RegionSolver::solveSome(Region& region, bool mayGrow, Solution& solution)
{
    if (region.isHeading) {
        noteHeading(region, solution);
        return false;
    }
    m_reader.seek(region.begin.offset, readAheadFor(region, m_evidence.width()));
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
    if (m_window.units().empty() || (mayGrow && reachedEnd))
        return false;

    // The last part of a full window is solved again with what follows it.
    const std::vector<Unit>& units = m_window.units();
    const std::size_t keep = reachedEnd ? units.size() : std::max<std::size_t>(1, units.size() * 3 / 4);
    m_window.setEndsOpen(!reachedEnd || region.isCutOff);
    m_scorer.reset(*region.section);
    for (Candidate& candidate : coverWindow(m_window, m_span)) {
        if (candidate.last >= keep && candidate.first > 0 && !units[candidate.first].continues)
            break;
        if (!reachedEnd && candidate.last + 1 == units.size() && candidate.last > candidate.first)
            candidate.share /= 2; // It may go on beyond the window.
        conclude(candidate, solution);
        const Unit& last = units[candidate.last];
        region.begin = {last.range.end, last.firstLine + last.lines};
    }
    return !reachedEnd;
}

void RegionSolver::conclude(const Candidate& candidate, Solution& solution)
{
    if (candidate.proposals.empty())
        return;
    m_span.moveTo(candidate.first, candidate.last);
    std::optional<Decision> decision =
        decide(m_span, m_window, candidate.proposals, candidate.share, solution.signatures);
    solution.cleanRecords += decision ? 0 : 1;
    for (const Unit& unit : m_span.units()) {
        solution.cleanRecords -= unit.scannedWhole ? 1 : 0;
        solution.cleanLines += (decision ? 0 : unit.lines) - (unit.scannedWhole ? unit.lines : 0);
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
        single.readings.clear();
        if (decision.kind == Kind::BlankLine || isBlankLine(line)) {
            single.kind = Kind::BlankLine;
            single.kinds = {Kind::BlankLine};
            single.state = State::Applied;
            single.readings = {{.kind = Kind::BlankLine}};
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
    solution.decisions.push_back({.range = range,
                                  .firstLine = region.begin.line,
                                  .lastLine = region.begin.line + countLines(m_evidence.text.read(range)) - 1,
                                  .kind = kind,
                                  .kinds = {kind},
                                  .state = State::Applied,
                                  .detail = section.driftNames,
                                  .readings = {{.kind = kind}}});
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
        solution.decisions.push_back({.range = item.range,
                                      .firstLine = region.begin.line,
                                      .lastLine = region.begin.line + item.lines - 1,
                                      .kind = kind,
                                      .kinds = {kind},
                                      .state = dropped ? State::Applied : State::Quarantined,
                                      .detail = region.section->driftNames,
                                      .readings = std::vector<Reading>(dropped ? 1 : 0, {.kind = kind})});
        region.begin = {item.range.end, region.begin.line + item.lines};
    }
    return m_reader.offset() < region.end;
}

} // namespace rowmend
