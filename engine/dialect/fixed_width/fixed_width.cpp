#include "engine/dialect/fixed_width/fixed_width.h"

#include "engine/base/fingerprint.h"
#include "engine/dialect/decoration.h"
#include "engine/dialect/fixed_width/boundaries.h"
#include "engine/dialect/fixed_width/line_cutter.h"
#include "engine/dialect/fixed_width/tab_stops.h"
#include "engine/dialect/guesses.h"
#include "engine/text/errors.h"
#include "engine/text/lines.h"
#include "engine/text/size_limits.h"
#include "engine/text/spool.h"
#include "engine/text/terminator.h"

#include <map>
#include <utility>

namespace rowmend {
namespace {

// This quick test spares delimited files the rest.
bool isPaddedWithSpaces(std::string_view head)
{
    std::size_t lines = 0;
    std::size_t padded = 0;
    bool hasRulerWithGaps = false;
    std::map<std::size_t, std::size_t> lengths;
    forEachLine(head, [&](std::string_view line) {
        hasRulerWithGaps |= contains(trimmed(line), ' ') && isRuler(line);
        if (isBlankLine(line) || isRuler(line))
            return;
        ++lines;
        padded += contains(line, "  ") && !contains(line, '\t') ? 1 : 0;
        lengths[line.size()] += contains(trimmed(line), ' ') ? 1 : 0;
    });
    // Where every value fills its column, only the header is padded.
    const bool haveOneLength =
        std::ranges::any_of(lengths, [&](const auto& each) { return each.second * 3 >= lines * 2; });
    return hasRulerWithGaps || (padded >= 2 && padded * 2 >= lines) || (padded > 0 && haveOneLength);
}

// A report has commas in its amounts and names, but not the same number of them in its header too.
bool isDelimited(const ReportLayout& layout, const std::string& delimiter, std::string_view head)
{
    if (delimiter.empty() || delimiter == " " || delimiter == "\f")
        return false;
    // Without a header, a delimiter has a gap beside it, or the values have hardly more gaps than delimiters.
    const auto isDivided = [&](const PrintedLine& line) {
        return contains(line.text(), ' ' + delimiter) || contains(line.text(), delimiter + "  ") ||
               line.phrases().size() <=
                   countOf(line.text(), delimiter) + (contains(line.text(), "   ") ? 0 : 1);
    };
    if (layout.header() == nullptr)
        return std::ranges::count_if(layout.records(), isDivided) * 2 > std::ssize(layout.records());
    return countOf(layout.header()->text(), delimiter) + 1 >=
               std::max<std::size_t>(layout.header()->phrases().size(), 2) ||
           countOf(head.substr(0, findLineEnd(head)), delimiter) > 1;
}

// Lines that keep to no columns below a ruler of several strokes are still no table of one column.
std::optional<Boundaries> doubtfulBoundariesOfRuler(std::string_view head)
{
    ColumnWidths widths;
    forEachLine(head, [&](std::string_view line) {
        if (widths.size() > 1 || !isRuler(line) ||
            !std::ranges::all_of(trimmed(line), [](char c) { return contains("-= ", c); }))
            return;
        widths.clear();
        std::size_t begin = 0;
        for (const Positions stroke : PrintedLine(withoutLineEnd(line), Measure::Characters).words())
            widths.push_back(stroke.end + 1 - std::exchange(begin, stroke.end + 1));
    });
    return widths.size() > 1 ? std::optional(Boundaries{widths, false}) : std::nullopt;
}

std::optional<Boundaries> detectBoundaries(const ReportLayout& layout, const std::string& delimiter,
                                           std::string_view head)
{
    const std::size_t records = layout.records().size();
    if (records < (layout.ruler() != nullptr ? 1U : (layout.header() != nullptr ? 2U : 3U)) ||
        layout.oddLines() > records || isDelimited(layout, delimiter, head))
        return delimiter.empty() ? doubtfulBoundariesOfRuler(head) : std::nullopt;
    Boundaries found = findBoundaries(layout);
    if (found.widths.size() > 1)
        return found;
    return delimiter.empty() ? doubtfulBoundariesOfRuler(head) : std::nullopt;
}

File cutLines(const Text& text, LineCutter& cutter, bool hasTabStops, Fingerprint& fingerprint,
              const Control& control)
{
    constexpr std::size_t step = 256 * kibibyte;
    const Origin& origin = text.origin();
    Spool spool(origin.path, maxUnpackedBytes(text.size()));
    std::string unread;
    std::string cut;
    bool isEnded = true;
    for (ByteOffset at = 0; at < text.size(); at += step) {
        control.report(Phase::Unpacking, at, text.size());
        const std::string bytes = text.read({at, std::min<ByteOffset>(at + step, text.size())});
        fingerprint.add(bytes);
        if (unread.append(bytes).size() > maxRecordBytes)
            throw Error(TextError::RecordTooLarge, origin.path);
        const bool isLast = at + step >= text.size();
        if (!isLast && findLineEnd(bytes) == bytes.size())
            continue;
        // The LF of a CRLF may lie just beyond.
        const std::size_t whole =
            isLast ? unread.size()
                   : unread.find_last_of("\r\n", unread.size() - (unread.ends_with('\r') ? 2 : 1)) + 1;
        forEachLine(std::string_view(unread).substr(0, whole), [&](std::string_view raw) {
            std::string_view line = withoutLineEnd(raw);
            isEnded = line.size() < raw.size();
            if (line.ends_with(origin.terminator))
                line.remove_suffix(origin.terminator.size());
            if (cut.size() >= step)
                spool.append(std::exchange(cut, {}));
            if (!isEnded)
                cutter.expectCutLine();
            hasTabStops ? cutter.add(withTabsExpanded(line), cut) : cutter.add(line, cut);
        });
        unread.erase(0, whole);
    }
    cutter.finish(cut);
    // The healer and a watch must see that the last line lacks its end.
    if (!isEnded)
        cut.pop_back();
    spool.append(cut);
    return spool.finish();
}

} // namespace

std::shared_ptr<const Text> cutIntoCells(const std::shared_ptr<const Text>& text,
                                         const DialectChoices& choices, const Control& control)
{
    Origin origin = text->origin();
    std::string head = text->read({0, std::min<ByteOffset>(text->size(), 24 * kibibyte)});
    const bool hasTabStops = padsWithTabs(head);
    if (hasTabStops)
        head = withTabsExpanded(head);
    if (origin.options.widths.empty() && (choices.delimiter || choices.columns || !isPaddedWithSpaces(head)))
        return nullptr;
    const std::string delimiter =
        origin.options.widths.empty() ? guessDelimiter(std::array{std::string_view(head)}).delimiter : "";
    const bool isStrongDelimiter =
        std::ranges::any_of(delimiter, [](char c) { return contains("|;", c) || (c > 0 && c < ' '); });
    if (isStrongDelimiter && static_cast<Count>(countOf(head, delimiter)) * 2 >= countLines(head))
        return nullptr;
    std::vector<std::string> sample = text->sample();
    for (std::string& piece : sample)
        piece =
            withoutTerminators(hasTabStops ? withTabsExpanded(piece) : std::move(piece), origin.terminator);
    const ReportLayout layout(sample, choices);
    const std::optional<Boundaries> boundaries = origin.options.widths.empty()
                                                     ? detectBoundaries(layout, delimiter, head)
                                                     : Boundaries{origin.options.widths};
    if (!boundaries)
        return nullptr;

    LineCutter cutter(layout, boundaries->widths);
    Fingerprint fingerprint;
    File file = cutLines(*text, cutter, hasTabStops, fingerprint, control);
    CellTable& table = origin.cells.emplace(CellTable{.format = CellFormat::FixedWidth,
                                                      .width = boundaries->widths.size(),
                                                      .widths = boundaries->widths,
                                                      .uncut = text,
                                                      .uncutFingerprint = fingerprint.hex()});
    if (!boundaries->isCertain)
        table.possibleWidths = {boundaries->widths};
    if (boundaries->otherWidths.size() > 1)
        table.possibleWidths.push_back(boundaries->otherWidths);
    origin.terminator.clear();
    origin.undecoded.reset();
    const ByteRange extent{0, file.stamp().size};
    return std::make_shared<Text>(std::move(file), extent, std::move(origin));
}

} // namespace rowmend
