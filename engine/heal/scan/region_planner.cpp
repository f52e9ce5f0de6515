#include "engine/heal/scan/region_planner.h"

#include "engine/dialect/decoration.h"
#include "engine/dialect/value_shape.h"
#include "engine/text/lines.h"
#include "engine/text/size_limits.h"

namespace rowmend {
namespace {

// Returns the added and removed names, as in "+region, -country".
std::string differences(const std::vector<std::string>& names, const Dialect& dialect,
                        const HeaderMatch& headers)
{
    constexpr std::size_t longest = 200;
    std::set<std::string> present;
    std::string list;
    const auto note = [&](char sign, const std::string& name) {
        if (list.size() < longest)
            list.append(list.empty() ? "" : ", ").append(1, sign).append(name);
    };
    for (const std::string& name : names) {
        present.insert(foldName(name));
        if (!headers.isKnown(name))
            note('+', name);
    }
    for (const std::string& name : dialect.columns) {
        if (!present.contains(foldName(name)))
            note('-', name);
    }
    return list;
}

} // namespace

RegionPlanner::RegionPlanner(const Text& text, const Dialect& dialect, const RecordCheck& check,
                             const HeaderMatch& headers, LineStart start)
    : m_text(text), m_dialect(dialect), m_check(check), m_headers(headers), m_reached(start)
{
}

void RegionPlanner::add(const ChunkScan& scan)
{
    if (scan.end.offset <= m_reached.offset)
        return;
    const LineNumber base = m_reached.line;
    const auto placed = [base](LineStart start) { return LineStart{start.offset, start.line + base}; };
    for (OddRun run : scan.runs) {
        if (run.before)
            run.before = placed(*run.before);
        else if (run.begin.offset == scan.begin)
            run.before = m_lastWhole;
        run.begin = placed(run.begin);
        run.end = placed(run.end);
        addRun(run);
    }
    m_reached = placed(scan.end);
    m_lastWhole = scan.lastWhole ? std::optional(placed(*scan.lastWhole)) : std::nullopt;
    if (m_open && m_section->drifted())
        m_open->end = m_reached.offset;
    else if (m_open && m_lastWhole && m_lastWhole->offset > m_open->end)
        close(m_reached.offset);
}

void RegionPlanner::addRun(const OddRun& run)
{
    if (auto section = sectionAfter(run); section && *section != *m_section) {
        close(run.begin.offset);
        m_section = std::make_shared<Section>(std::move(*section));
        m_closed.push_back(
            {.begin = run.begin, .end = run.end.offset, .isHeading = true, .section = m_section});
        if (m_section->drifted())
            m_open = Region{.begin = run.end, .end = run.end.offset, .section = m_section};
        return;
    }
    const LineStart begin = run.before.value_or(run.begin);
    if (m_open && !m_section->drifted() && begin.offset > m_open->end)
        close(begin.offset);
    if (!m_open)
        m_open = Region{.begin = begin, .section = m_section};
    m_open->end = run.end.offset;
}

std::optional<Section> RegionPlanner::sectionAfter(const OddRun& run)
{
    if (run.header == HeaderLikeness::None)
        return std::nullopt;
    if (run.header == HeaderLikeness::Same)
        return Section{};
    const std::string line(withoutLineEnd(m_text.read({run.begin.offset, run.end.offset})));
    if (run.header == HeaderLikeness::Reordered)
        return Section{.order = m_headers.order(line)};
    const std::vector<std::string> names = m_headers.names(line);
    if (!recordsFollow(run.end.offset, names.size()))
        return std::nullopt;
    return Section{.driftWidth = names.size(), .driftNames = differences(names, m_dialect, m_headers)};
}

// Words that are only a piece of a split record have no records of their own width below them.
bool RegionPlanner::recordsFollow(ByteOffset offset, std::size_t width)
{
    constexpr int witnesses = 2;
    const std::string text =
        m_text.read({offset, std::min<ByteOffset>(offset + (4 * kibibyte) + (64 * width), m_text.size())});
    int found = 0;
    std::vector<Field> fields;
    for (std::string_view rest = text; !rest.empty() && found < witnesses;) {
        const StrictRecord record = m_check.parser().parse(rest);
        const std::string_view line = rest.substr(0, record.valid() ? record.end : findLineEnd(rest));
        rest.remove_prefix(skipLineEnd(rest, line.size()));
        if (isBlankLine(line) || isRuler(line, m_dialect.syntax.delimiter))
            continue;
        if (found > 0 && m_headers.likeness(line) != HeaderLikeness::None)
            break;
        m_check.parser().split(line, fields);
        if (fields.size() != width ||
            (m_check.watch().traits().numberColumns > 0 && !holdsNumber(line) && width != m_dialect.width()))
            return false;
        ++found;
    }
    return found > 0;
}

void RegionPlanner::close(ByteOffset limit)
{
    if (!m_open)
        return;
    if (m_section->drifted())
        m_open->end = limit;
    m_open->takesNext = m_open->end < limit;
    if (m_open->begin.offset < m_open->end || m_open->takesNext)
        m_closed.push_back(std::move(*m_open));
    m_open.reset();
}

void RegionPlanner::finish()
{
    if (m_open)
        m_open->isCutOff =
            m_open->end == m_reached.offset && m_reached.offset < m_dialect.bodyEnd(m_text.size());
    close(m_reached.offset);
    m_lastWhole.reset();
}

} // namespace rowmend
