#include "engine/heal/scan/header_match.h"

#include "engine/dialect/decoration.h"
#include "engine/dialect/margins.h"
#include "engine/dialect/value_shape.h"
#include "engine/text/lines.h"
#include "engine/text/utf8.h"

namespace rowmend {
namespace {

// A few letters can stand in any order in a record by chance.
constexpr std::size_t minDistinctiveLetters = 6;

Syntax forHeaders(Syntax syntax)
{
    syntax.quote = syntax.quote == 0 ? '"' : syntax.quote;
    return syntax;
}

} // namespace

HeaderMatch::HeaderMatch(const Dialect& dialect, const RecordTraits& traits)
    : m_parser(forHeaders(dialect.syntax)), m_traits(traits)
{
    for (const MarginLine& line : dialect.top) {
        if (line.role == MarginRole::Header)
            m_headerText = line.text;
        else if (line.role == MarginRole::Ruler || std::ranges::count_if(line.text, isLetter) >= 3)
            m_topLines.emplace(foldTitle(line.text), line.role);
    }
    // Each row of a stacked header comes again by itself where several tables stand below each other.
    forEachLine(dialect.headerDamage == HeaderDamage::Stacked ? std::string_view(m_headerText) : "",
                [&](std::string_view row) {
                    if (std::ranges::count_if(row, isLetter) >= 3)
                        m_topLines.emplace(foldTitle(row), MarginRole::Units);
                });
    if (dialect.headerLine == 0)
        return;
    for (const std::string& name : dialect.columns) {
        m_columns.emplace(foldName(name), m_names.size());
        m_names.push_back(foldName(name));
        m_letters += name.size();
    }
}

std::vector<std::string> HeaderMatch::names(std::string_view line) const
{
    std::vector<std::string> cells =
        m_parser.values(withoutInvisibles(line.substr(line.starts_with('\f') ? 1 : 0)));
    if (cells.size() > 1 && cells.size() != m_names.size() && cells.back().empty())
        cells.pop_back();
    return cells;
}

bool HeaderMatch::isKnown(std::string_view name) const
{
    return m_columns.contains(foldName(name));
}

HeaderLikeness HeaderMatch::likeness(std::string_view line) const
{
    if (m_names.empty() || line.empty())
        return HeaderLikeness::None;
    if (line == m_headerText)
        return HeaderLikeness::Same;
    const std::string& delimiter = m_parser.syntax().delimiter;
    // Most odd lines are pieces of records, which their first cell or their numbers rule out quickly.
    const std::size_t firstEnd = delimiter.empty() ? line.size() : line.find(delimiter);
    if (firstEnd == std::string_view::npos || line.size() > (4 * m_letters) + 4096)
        return HeaderLikeness::None;
    const std::string_view first = line.substr(0, firstEnd);
    if (!first.empty() && !first.starts_with('"') && holdsNumber(line) && !isKnown(first) &&
        !contains(first, '\0'))
        return HeaderLikeness::None;

    const std::vector<std::string> cells = names(line);
    std::vector<std::string> folded(cells.size());
    std::ranges::transform(cells, folded.begin(), foldName);
    // "a" and "A" are two values, where nothing else tells records from names.
    if (folded == m_names)
        return m_traits.numberColumns > 0 || (m_letters >= minDistinctiveLetters && m_names.size() > 1) ||
                       cells == names(m_headerText)
                   ? HeaderLikeness::Same
                   : HeaderLikeness::None;

    const std::set<std::string_view> distinct(folded.begin(), folded.end());
    const auto known = static_cast<std::size_t>(
        std::ranges::count_if(distinct, [&](std::string_view name) { return m_columns.contains(name); }));
    const bool telling = m_traits.numberColumns > 0 || m_letters >= minDistinctiveLetters;
    if (known == m_names.size() && known == cells.size())
        return telling ? HeaderLikeness::Reordered : HeaderLikeness::None;
    const auto isName = [&](const std::string& cell) {
        return isKnown(cell) || (isNameLike(cell) && cell.size() <= 64 && !cell.starts_with(' ') &&
                                 !holdsNumber(cell.substr(0, 1)));
    };
    if (cells.size() < 2 || distinct.size() < cells.size() || !telling ||
        !std::ranges::all_of(cells, isName) || repeatsTopLine(line))
        return HeaderLikeness::None;
    const bool mostlyKnown = known >= 2 && known * 4 >= std::min(cells.size(), m_names.size()) *
                                                            (m_traits.numberColumns > 0 ? 2 : 3);
    const bool wordsForNumbers =
        !holdsNumber(line) && m_traits.numberColumns + known >= 2 && m_traits.numberColumns > 0;
    return mostlyKnown || wordsForNumbers ? HeaderLikeness::Drifted : HeaderLikeness::None;
}

std::vector<std::size_t> HeaderMatch::order(std::string_view line) const
{
    std::vector<std::size_t> columns;
    for (const std::string& name : names(line))
        columns.push_back(m_columns.at(foldName(name)));
    return columns;
}

std::optional<MarginRole> HeaderMatch::repeatsTopLine(std::string_view line) const
{
    if (m_topLines.empty())
        return std::nullopt;
    const auto found = m_topLines.find(foldTitle(line));
    return found == m_topLines.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> HeaderMatch::gluedHeaderAt(std::string_view line) const
{
    if (m_names.size() < 2 || m_headerText.empty() || line.size() <= m_letters)
        return std::nullopt;
    std::optional<std::size_t> start;
    if (line.size() > m_headerText.size() && line.ends_with(m_headerText)) {
        start = line.size() - m_headerText.size();
    } else if (const std::string_view end =
                   line.substr(line.size() - std::min(line.size(), m_letters + (8 * m_names.size())));
               !m_names.front().empty() && containsIgnoringCase(end, m_names.back())) {
        const std::string tail = lowered(end);
        // The header may differ in quoting or case, so each occurrence of its first name is tried.
        for (auto at = tail.find(m_names.front()); at != std::string::npos && !start;
             at = tail.find(m_names.front(), at + 1)) {
            std::size_t from = line.size() - tail.size() + at;
            from -= from > 0 && line[from - 1] == '"' && line.ends_with('"') ? 1 : 0;
            if (likeness(line.substr(from)) == HeaderLikeness::Same)
                start = from;
        }
    }
    if (start && line.substr(0, *start).ends_with(byteOrderMark))
        *start -= byteOrderMark.size();
    return start == 0U ? std::nullopt : start;
}

} // namespace rowmend
