#include "engine/heal/solve/window.h"

#include "engine/dialect/decoration.h"
#include "engine/heal/repairs/repair.h"
#include "engine/text/lines.h"

namespace rowmend {
namespace {

constexpr std::size_t mostUnits = 512;
constexpr Count mostLines = 200'000;
constexpr std::size_t enoughUnits = 32;
constexpr std::size_t enoughBytes = 4 * mebibyte;
constexpr std::size_t looseIdleLines = 5; // At each end of a fused run.

// A rough count: a quote opens at the start of a field, and closes before a delimiter or the line's end.
Passage passageOf(std::string_view line, bool inside, const FieldParser& parser)
{
    const Syntax& syntax = parser.syntax();
    if ((syntax.quote == 0 || !contains(line, syntax.quote)) &&
        (syntax.escape == 0 || !contains(line, syntax.escape)))
        return {inside ? 0 : countOf(line, syntax.delimiter), inside};
    Passage passage;
    std::size_t fieldBegin = inside ? line.size() : 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (parser.escapesAt(line, at)) {
            ++at;
        } else if (!inside && parser.isDelimiterAt(line, at)) {
            ++passage.delimiters;
            fieldBegin = at + syntax.delimiter.size();
            at = fieldBegin - 1;
        } else if (line[at] == syntax.quote && syntax.quote != 0) {
            if (!inside)
                inside = parser.opensField(line, fieldBegin, at);
            else if (syntax.doublesQuotes && at + 1 < line.size() && line[at + 1] == syntax.quote)
                ++at;
            else
                inside = !parser.closesField(line, at + 1);
        }
    }
    passage.endsInQuotes = inside;
    return passage;
}

} // namespace

void Window::clear()
{
    m_text.clear();
    m_units.clear();
    m_idleRun = 0;
    m_lines = 0;
}

bool Window::isFull() const
{
    return m_units.size() >= mostUnits || m_lines >= mostLines || m_text.size() > maxRecordBytes ||
           (m_units.size() >= enoughUnits && m_text.size() > enoughBytes && m_idleRun == 0);
}

void Window::add(const Item& item, LineNumber line)
{
    if (item.verdict != Verdict::Swallowing) {
        addUnit(item, line);
        return;
    }
    ByteOffset offset = item.range.begin;
    forEachLine({item.content.data(), item.range.size()}, [&](std::string_view text) {
        const std::string_view content = withoutLineEnd(text);
        addUnit({Verdict::Odd, {offset, offset + text.size()}, content, text.substr(content.size()), 1},
                line++);
        m_units.back().continues = offset > item.range.begin;
        offset += text.size();
    });
}

void Window::addUnit(const Item& item, LineNumber line)
{
    Unit unit;
    unit.range = item.range;
    unit.firstLine = line;
    unit.lines = item.lines;
    unit.scannedWhole = item.verdict == Verdict::Whole;
    unit.sound = unit.scannedWhole;
    unit.begin = m_text.size();
    if (unit.scannedWhole) {
        m_text += item.content;
    } else {
        LineInRepair mending{.text = std::string(item.content), .valid = item.verdict == Verdict::Suspect};
        for (const Cleaner clean : allCleaners())
            clean(mending, m_evidence);
        unit.cleaned = mending.kinds;
        unit.doubt =
            item.ending.empty() && m_evidence.text.origin().brokenOff ? Doubt::BrokenOff : mending.doubt;
        m_text += mending.text;
    }
    unit.end = m_text.size();
    describe(unit, std::string_view(m_text).substr(unit.begin));
    m_text += item.ending;
    unit.next = m_text.size();
    m_lines += unit.lines;
    m_idleRun = unit.idle ? m_idleRun + 1 : 0;
    m_units.push_back(unit);
    fuseIdleRun();
}

void Window::describe(Unit& unit, std::string_view content) const
{
    const FieldParser& parser = m_evidence.parser();
    unit.fromOutside = passageOf(content, false, parser);
    unit.fromInside = passageOf(content, true, parser);
    const auto inserted = m_evidence.patterns.findInsertedText(content, unit.fromOutside.delimiters == 0);
    unit.hasInsertedText = inserted.has_value();
    unit.breaksAtInsertedText = inserted.value_or(0) > 0;
    if (unit.scannedWhole)
        return;
    const std::size_t width = m_evidence.width();
    if (unit.fromOutside.delimiters + 1 >= width) {
        const StrictRecord record = parser.parse(content);
        unit.sound = record.valid() && record.end == content.size() && record.fields == width;
    }
    unit.blank = isBlankLine(content) && (!unit.sound || content.empty());
    unit.isContinuationRow = unit.sound && isContinuationRow(content, m_evidence);
    unit.isHeader = m_evidence.headers.likeness(content) == HeaderLikeness::Same;
    const auto couldBeRecord = [&](const char* delimiter) {
        return countOf(content, delimiter) + 1 == width;
    };
    unit.idle = !unit.sound && !unit.isHeader && unit.fromOutside.delimiters == 0 &&
                !unit.fromOutside.endsInQuotes && unit.fromInside.endsInQuotes && unit.doubt == Doubt::None &&
                !unit.cleaned.has(Kind::TruncatedLine) && !isComment(content) &&
                (width <= 2 || std::ranges::none_of(otherDelimiters, couldBeRecord));
}

void Window::fuseIdleRun()
{
    if (m_idleRun <= (2 * looseIdleLines) + 1)
        return;
    const auto absorbed = m_units.end() - looseIdleLines - 1;
    Unit& middle = *std::prev(absorbed);
    middle.end = absorbed->end;
    middle.next = absorbed->next;
    middle.range.end = absorbed->range.end;
    middle.lines += absorbed->lines;
    middle.cleaned.add(absorbed->cleaned);
    middle.blank = middle.blank && absorbed->blank;
    m_units.erase(absorbed);
    --m_idleRun;
}

std::string_view Window::text(std::size_t first, std::size_t last) const
{
    return std::string_view(m_text).substr(m_units[first].begin, m_units[last].end - m_units[first].begin);
}

std::string_view Window::endingOf(std::size_t unit) const
{
    return std::string_view(m_text).substr(m_units[unit].end, m_units[unit].next - m_units[unit].end);
}

bool Window::isNearEnd(std::size_t unit) const
{
    constexpr std::size_t fewLines = 8;
    const auto after = std::span(m_units).subspan(unit + 1);
    return m_units.back().range.end == m_evidence.bodyEnd() && after.size() <= fewLines + looseIdleLines &&
           std::ranges::none_of(after, &Unit::scannedWhole);
}

ByteRange Window::sourceOf(std::string_view part) const
{
    const std::less<> before;
    if (part.data() == nullptr || before(part.data(), m_text.data()) ||
        before(m_text.data() + m_text.size(), part.data()))
        return {};
    const auto place = [this](std::size_t at) {
        const Unit& unit = *std::prev(std::ranges::upper_bound(m_units, at, {}, &Unit::begin));
        return std::min(unit.range.begin + (at - unit.begin), unit.range.end);
    };
    const auto begin = static_cast<std::size_t>(part.data() - m_text.data());
    return {place(begin), place(begin + part.size())};
}

} // namespace rowmend
