#include "engine/dialect/fixed_width/report_layout.h"

#include "engine/dialect/decoration.h"
#include "engine/dialect/value_shape.h"
#include "engine/text/lines.h"

#include <map>

namespace rowmend {
namespace {

constexpr std::size_t mostTopLines = 100;

std::string singleSpaced(const PrintedLine& line)
{
    std::string words;
    for (const Positions word : line.words())
        words.append(words.empty() ? "" : " ").append(line.text(word));
    return words;
}

bool isRulerLine(const PrintedLine& line)
{
    return isRuler(line.text());
}

// A line printer took each line's first character as a command: 1 for a new page, 0 for a double space.
bool hasCarriageControl(const std::vector<std::string_view>& lines)
{
    const auto plain =
        std::ranges::count_if(lines, [](std::string_view line) { return line.starts_with(' '); });
    const auto isTitle = [](std::string_view line) {
        return line.starts_with('1') && trimmed(line).size() > 2 && isLetter(trimmed(line.substr(1)).front());
    };
    return !lines.empty() && isTitle(lines.front()) && plain * 3 > std::ssize(lines) &&
           std::ranges::all_of(
               lines, [](std::string_view line) { return line.empty() || contains(" 01-+", line.front()); });
}

std::string startShapeOf(const PrintedLine& line)
{
    constexpr std::size_t length = 4;
    return fineShape(line.text({0, length}));
}

// A title has dates, page numbers or labels such as "Region:".
bool readsAsNames(const PrintedLine& line)
{
    return line.size() > 0 && !isReportLine(line) && !contains(line.text(), ": ") &&
           !line.text().ends_with(':') && !line.hasNumber();
}

} // namespace

bool isReportLine(const PrintedLine& line)
{
    if (isRulerLine(line))
        return true;
    const std::vector<Positions> phrases = line.phrases();
    if (phrases.empty())
        return false;
    const std::string words = singleSpaced(line);
    const std::size_t lastSpace = words.rfind(' ');
    const bool endsInPage =
        lastSpace != std::string::npos && isPageHeading(words.substr(words.rfind(' ', lastSpace - 1) + 1));
    return endsInPage || isPageHeading(words) ||
           (phrases.size() <= 2 && (isFooter(words) || trailerCount(words)));
}

bool startsWithLabel(const PrintedLine& line)
{
    const std::string_view text = trimmed(line.text());
    const std::size_t colon = text.find(": ");
    return colon != std::string_view::npos && colon < text.find("  ") && !hasDigit(text.substr(0, colon));
}

bool startsWithTotal(const PrintedLine& line)
{
    const std::vector<Positions> phrases = line.phrases();
    if (phrases.empty())
        return false;
    const std::string_view label = line.text(phrases.front());
    return isTotalLabel(label) || isLongerTotalLabel(label);
}

ReportLayout::Line ReportLayout::read(std::string_view raw) const
{
    const bool startsPage = raw.starts_with('\f') || (m_hasCarriageControl && raw.starts_with('1'));
    while (raw.starts_with('\f') || raw.starts_with('\x1A'))
        raw.remove_prefix(1);
    while (raw.ends_with('\f') || raw.ends_with('\x1A'))
        raw.remove_suffix(1);
    return {{raw.substr(m_hasCarriageControl && !raw.empty() ? 1 : 0), m_measure}, startsPage};
}

// Returns a score that grows as more words start and end in the same places.
std::size_t ReportLayout::findEdges(const std::vector<PrintedLine>& lines)
{
    std::vector<std::size_t> starts;
    std::vector<std::size_t> ends;
    std::map<std::pair<std::size_t, std::string>, std::size_t> forms;
    std::size_t counted = 0;
    std::size_t labelled = 0;
    for (const PrintedLine& line : lines) {
        if (line.size() == 0 || isRulerLine(line))
            continue;
        ++counted;
        labelled += startsWithLabel(line) ? 1 : 0;
        ++forms[{line.size(), startShapeOf(line)}];
        starts.resize(std::max(starts.size(), line.size() + 1));
        ends.resize(starts.size());
        for (const Positions word : line.words()) {
            ++starts[word.begin];
            ++ends[word.end];
        }
    }
    m_labelsAreValues = labelled * 3 > counted;
    m_wordStarts.clear();
    m_wordEnds.clear();
    std::size_t kept = 0;
    for (std::size_t position = 0; position < starts.size(); ++position) {
        for (const auto& [count, edges] :
             {std::pair(starts[position], &m_wordStarts), {ends[position], &m_wordEnds}}) {
            if (count >= 2 && count * 2 >= counted)
                edges->push_back(position);
            kept += count * count;
        }
    }
    const auto usual = std::ranges::max_element(forms, {}, [](const auto& form) { return form.second; });
    const bool isUsual =
        usual != forms.end() && usual->second * 3 >= counted * 2 && hasDigit(usual->first.second);
    std::tie(m_usualLength, m_usualStart) = isUsual ? usual->first : std::pair<std::size_t, std::string>();
    return kept;
}

std::vector<PrintedLine> ReportLayout::readInBestMeasure(const std::vector<std::string_view>& raw)
{
    const auto readAll = [&](Measure measure) {
        m_measure = measure;
        std::vector<PrintedLine> lines;
        std::ranges::transform(raw, std::back_inserter(lines),
                               [&](std::string_view line) { return read(line).printed; });
        return lines;
    };
    Measure best = Measure::Characters;
    if (!std::ranges::all_of(raw, isAllAscii)) {
        std::size_t most = 0;
        for (const Measure measure : {Measure::Characters, Measure::Bytes, Measure::Screen}) {
            if (const std::size_t kept = findEdges(readAll(measure)); kept > most)
                std::tie(best, most) = std::pair(measure, kept);
        }
    }
    std::vector<PrintedLine> lines = readAll(best);
    findEdges(lines);
    return lines;
}

bool ReportLayout::breaksAlignment(const PrintedLine& line) const
{
    const auto isCrossed = [&](std::size_t position) { return line.crosses(position); };
    return std::ranges::any_of(m_wordStarts, isCrossed) || std::ranges::any_of(m_wordEnds, isCrossed);
}

bool ReportLayout::looksLikeRecord(const PrintedLine& line) const
{
    if (line.size() == 0 || isRulerLine(line) ||
        (!m_labelsAreValues && startsWithLabel(line) && breaksAlignment(line)))
        return false;
    const auto kept = static_cast<std::size_t>(
        std::ranges::count_if(m_wordStarts,
                              [&](std::size_t position) { return line.startsWordAt(position); }) +
        std::ranges::count_if(m_wordEnds, [&](std::size_t position) { return line.endsWordAt(position); }));
    const bool keepsEdges = kept * 2 > m_wordStarts.size() + m_wordEnds.size();
    // The words of a closing line may fall on the edges of narrow columns by chance.
    return (keepsEdges && (contains(trimmed(line.text()), "  ") || !isReportLine(line))) ||
           (line.size() == m_usualLength && startShapeOf(line) == m_usualStart);
}

bool ReportLayout::repeatsHeader(const PrintedLine& line) const
{
    return m_headerLines.contains(line.text());
}

bool ReportLayout::repeatsTitle(const PrintedLine& line) const
{
    return !m_titles.empty() && m_titles.contains(foldTitle(line.text()));
}

// Returns the number of lines if none is a record.
std::size_t ReportLayout::findFirstRecord(std::span<const PrintedLine> lines) const
{
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < lines.size() && found.size() < mostTopLines; ++index) {
        if (looksLikeRecord(lines[index]) && !isReportLine(lines[index]))
            found.push_back(index);
    }
    const auto hasNumber = [&](std::size_t index) { return lines[index].hasNumber(); };
    const bool haveNumbers = std::ranges::count_if(found, hasNumber) * 2 >= std::ssize(found);
    for (const std::size_t index : found) {
        const bool isUnderlined = index == found.front() && found.size() > 1 && isRulerLine(lines[index + 1]);
        const bool isBelowNames =
            index > 1 && isRulerLine(lines[index - 1]) && lines[index - 1].words().size() > 1;
        // A title may keep to the edges by chance. It is then set apart from the header below it.
        const auto isNamesAt = [&](std::size_t at) {
            return at < lines.size() && haveNumbers && readsAsNames(lines[at]) &&
                   lines[at].words().size() > 1;
        };
        const bool isTitle = index + 1 < lines.size() && lines[index + 1].size() == 0 &&
                             isNamesAt(index + 2) && found.back() > index + 2 &&
                             (looksLikeRecord(lines[index + 2]) || isRulerLine(lines[index + 3])) &&
                             std::ranges::none_of(lines.first(index), [&](const PrintedLine& line) {
                                 return readsAsNames(line) && looksLikeRecord(line);
                             });
        if (!isTitle && !isUnderlined &&
            (haveNumbers ? hasNumber(index) : index != found.front() || isBelowNames))
            return index;
    }
    return lines.size();
}

// A few group headings or damaged records may stand between the header and the first sound record.
std::optional<std::size_t> ReportLayout::findHeaderAbove(std::span<const PrintedLine> lines,
                                                         std::size_t firstRecord) const
{
    constexpr std::size_t mostBetween = 3;
    std::optional<std::size_t> nearest;
    std::size_t between = 0;
    for (std::size_t index = firstRecord; index-- > 0 && between <= mostBetween;) {
        const PrintedLine& line = lines[index];
        if (line.size() == 0 || isRulerLine(line))
            continue;
        const bool isUnderlined = isRulerLine(lines[index + 1]);
        const bool isAligned = looksLikeRecord(line);
        if (isUnderlined && (lines[index + 1].words().size() > 1 || (isAligned && !isReportLine(line))))
            return index;
        const bool spansTable =
            line.phrases().size() > 1 && line.words().size() * 3 >= lines[firstRecord].phrases().size() * 2;
        if (!nearest && readsAsNames(line) && (isAligned || spansTable))
            nearest = index;
        ++between;
    }
    return nearest;
}

void ReportLayout::takeHeader(std::span<const PrintedLine> lines, std::size_t header)
{
    constexpr std::size_t tallest = 4;
    m_header = lines[header];
    if (header + 1 < lines.size() && isRulerLine(lines[header + 1]) && lines[header + 1].words().size() > 1)
        m_ruler = lines[header + 1];
    m_titleLines = header;
    while (m_titleLines > 0 && header - m_titleLines + 1 < tallest && readsAsNames(lines[m_titleLines - 1]) &&
           !isComment(lines[m_titleLines - 1].text()) &&
           (lines[m_titleLines - 1].phrases().size() > 1 || looksLikeRecord(lines[m_titleLines - 1])))
        --m_titleLines;
    for (const PrintedLine& line : lines.subspan(m_titleLines, header + 1 - m_titleLines))
        m_headerLines.insert(line.text());
}

ReportLayout::ReportLayout(const std::vector<std::string>& sample, const DialectChoices& choices)
{
    std::vector<std::string_view> raw;
    for (const std::string& piece : sample)
        forEachLine(piece, [&](std::string_view line) { raw.push_back(withoutLineEnd(line)); });
    m_hasCarriageControl = hasCarriageControl(raw);
    const std::vector<PrintedLine> lines = readInBestMeasure(raw);

    const std::size_t firstRecord = findFirstRecord(lines);
    const auto given =
        static_cast<std::size_t>(choices.headerLastLine.value_or(choices.headerLine.value_or(0)));
    std::optional<std::size_t> header;
    if (given > 0 && given <= lines.size())
        header = given - 1;
    else if (!choices.headerLine && firstRecord < std::min(lines.size(), mostTopLines))
        header = findHeaderAbove(lines, firstRecord);
    if (header)
        takeHeader(lines, *header);
    if (header && given == 0 && m_titleLines < *header)
        std::ranges::copy(std::span(lines).subspan(m_titleLines, *header + 1 - m_titleLines),
                          std::back_inserter(m_stackedNames));
    // Without a header above it, a line may as well be a record that has slipped.
    const auto isTitle = [](const PrintedLine& line) {
        return !line.hasNumber() || isReportLine(line) || contains(line.text(), ": ");
    };
    for (const PrintedLine& line :
         std::span(lines).first(header ? m_titleLines : std::min(firstRecord, mostTopLines))) {
        if (line.size() > 0 && !isRulerLine(line) &&
            (header ? !looksLikeRecord(line) || startsWithLabel(line)
                    : !looksLikeRecord(line) && isTitle(line)))
            m_titles.insert(foldTitle(line.text()));
    }
    for (const PrintedLine& line : std::span(lines).subspan(header ? *header + 1 : 0)) {
        if (line.size() == 0 || repeatsHeader(line) || repeatsTitle(line))
            continue;
        if (looksLikeRecord(line) && !startsWithTotal(line))
            m_records.push_back(line);
        else if (!isReportLine(line) && !startsWithTotal(line))
            ++m_oddLines;
    }
}

} // namespace rowmend
