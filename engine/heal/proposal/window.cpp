#include "engine/heal/proposal/window.h"

#include "engine/dialect/decoration.h"
#include "engine/text/lines.h"

namespace rowmend {
namespace {

constexpr std::size_t mostGroups = 512;
constexpr Count mostLines = 200'000;
constexpr std::size_t enoughGroups = 32;
constexpr std::size_t enoughBytes = 4 * mebibyte;
constexpr std::size_t unfusedLines = 5; // This many stay separate at each end of a fused run.

// The count is rough: a quote opens at the start of a field, and closes before a delimiter or the line end.
QuoteTransition transitionOf(std::string_view line, bool inside, const FieldParser& parser)
{
    const Syntax& syntax = parser.syntax();
    if ((syntax.quote == 0 || !contains(line, syntax.quote)) &&
        (syntax.escape == 0 || !contains(line, syntax.escape)))
        return {inside ? 0 : countOf(line, syntax.delimiter), inside};
    QuoteTransition transition;
    std::size_t fieldBegin = inside ? line.size() : 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (parser.escapesAt(line, at)) {
            ++at;
        } else if (!inside && parser.isDelimiterAt(line, at)) {
            ++transition.delimiters;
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
    transition.endsInQuotes = inside;
    return transition;
}

} // namespace

void Window::clear()
{
    m_text.clear();
    m_groups.clear();
    m_plainTextRun = 0;
    m_lines = 0;
}

bool Window::isFull() const
{
    return m_groups.size() >= mostGroups || m_lines >= mostLines || m_text.size() > maxRecordBytes ||
           (m_groups.size() >= enoughGroups && m_text.size() > enoughBytes && m_plainTextRun == 0);
}

void Window::add(const Item& item, LineNumber line)
{
    if (item.verdict != Verdict::Swallowing) {
        addGroup(item, line);
        return;
    }
    ByteOffset offset = item.range.begin;
    forEachLine({item.content.data(), item.range.size()}, [&](std::string_view text) {
        const std::string_view content = withoutLineEnd(text);
        addGroup({Verdict::Odd, {offset, offset + text.size()}, content, text.substr(content.size()), 1},
                 line++);
        m_groups.back().continues = offset > item.range.begin;
        offset += text.size();
    });
}

void Window::addGroup(const Item& item, LineNumber line)
{
    LineGroup group;
    group.range = item.range;
    group.firstLine = line;
    group.lines = item.lines;
    group.scannedWhole = item.verdict == Verdict::Whole;
    group.sound = group.scannedWhole;
    group.begin = m_text.size();
    if (group.scannedWhole) {
        m_text += item.content;
    } else {
        LineInRepair mending{.text = std::string(item.content), .valid = item.verdict == Verdict::Suspect};
        for (const Cleaner clean : m_rules.cleaners)
            clean(mending, m_evidence);
        group.cleaned = mending.kinds;
        group.holdReason = item.ending.empty() && m_evidence.text.origin().brokenOff ? HoldReason::BrokenOff
                                                                                     : mending.holdReason;
        m_text += mending.text;
    }
    group.end = m_text.size();
    describe(group, std::string_view(m_text).substr(group.begin));
    m_text += item.ending;
    group.next = m_text.size();
    m_lines += group.lines;
    m_plainTextRun = group.isPlainText ? m_plainTextRun + 1 : 0;
    m_groups.push_back(group);
    fusePlainTextRun();
}

void Window::describe(LineGroup& group, std::string_view content) const
{
    const FieldParser& parser = m_evidence.parser();
    group.fromOutside = transitionOf(content, false, parser);
    group.fromInside = transitionOf(content, true, parser);
    const auto inserted = m_evidence.patterns.findInsertedText(content, group.fromOutside.delimiters == 0);
    group.hasInsertedText = inserted.has_value();
    group.breaksAtInsertedText = inserted.value_or(0) > 0;
    if (group.scannedWhole)
        return;
    const std::size_t width = m_evidence.width();
    if (group.fromOutside.delimiters + 1 >= width) {
        const StrictRecord record = parser.parse(content);
        group.sound = record.valid() && record.end == content.size() && record.fields == width;
    }
    group.blank = isBlankLine(content) && (!group.sound || content.empty());
    group.isContinuationRow = group.sound && m_rules.isContinuationRow(content, m_evidence);
    group.isHeader = m_evidence.headers.likeness(content) == HeaderLikeness::Same;
    const auto couldBeRecord = [&](const char* delimiter) {
        return countOf(content, delimiter) + 1 == width;
    };
    group.isPlainText = !group.sound && !group.isHeader && group.fromOutside.delimiters == 0 &&
                        !group.fromOutside.endsInQuotes && group.fromInside.endsInQuotes &&
                        group.holdReason == HoldReason::None && !group.cleaned.has(Kind::TruncatedLine) &&
                        !isComment(content) &&
                        (width <= 2 || std::ranges::none_of(otherDelimiters, couldBeRecord));
}

void Window::fusePlainTextRun()
{
    if (m_plainTextRun <= (2 * unfusedLines) + 1)
        return;
    const auto absorbed = m_groups.end() - unfusedLines - 1;
    LineGroup& middle = *std::prev(absorbed);
    middle.end = absorbed->end;
    middle.next = absorbed->next;
    middle.range.end = absorbed->range.end;
    middle.lines += absorbed->lines;
    middle.cleaned.add(absorbed->cleaned);
    middle.blank = middle.blank && absorbed->blank;
    m_groups.erase(absorbed);
    --m_plainTextRun;
}

std::string_view Window::text(std::size_t first, std::size_t last) const
{
    return std::string_view(m_text).substr(m_groups[first].begin, m_groups[last].end - m_groups[first].begin);
}

std::string_view Window::endingOf(std::size_t group) const
{
    return std::string_view(m_text).substr(m_groups[group].end, m_groups[group].next - m_groups[group].end);
}

bool Window::isNearEnd(std::size_t group) const
{
    constexpr std::size_t fewLines = 8;
    const auto after = std::span(m_groups).subspan(group + 1);
    return m_groups.back().range.end == m_evidence.bodyEnd() && after.size() <= fewLines + unfusedLines &&
           std::ranges::none_of(after, &LineGroup::scannedWhole);
}

ByteRange Window::sourceOf(std::string_view part) const
{
    const std::less<> before;
    if (part.data() == nullptr || before(part.data(), m_text.data()) ||
        before(m_text.data() + m_text.size(), part.data()))
        return {};
    const auto place = [this](std::size_t at) {
        const LineGroup& group = *std::prev(std::ranges::upper_bound(m_groups, at, {}, &LineGroup::begin));
        return std::min(group.range.begin + (at - group.begin), group.range.end);
    };
    const auto begin = static_cast<std::size_t>(part.data() - m_text.data());
    return {place(begin), place(begin + part.size())};
}

} // namespace rowmend
