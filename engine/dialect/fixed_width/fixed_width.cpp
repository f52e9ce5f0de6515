#include "engine/dialect/fixed_width/fixed_width.h"

#include "engine/base/fingerprint.h"
#include "engine/dialect/decoration.h"
#include "engine/dialect/fixed_width/boundaries.h"
#include "engine/dialect/fixed_width/line_cutter.h"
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
    // In a padded file without a header, each delimiter has a gap beside it, or keeps its position.
    if (layout.header() == nullptr)
        return std::ranges::count_if(layout.records(),
                                     [&](const PrintedLine& line) {
                                         return contains(line.text(), ' ' + delimiter) ||
                                                contains(line.text(), delimiter + "  ") ||
                                                line.phrases().size() <= countOf(line.text(), delimiter);
                                     }) *
                   2 >
               std::ssize(layout.records());
    return countOf(layout.header()->text(), delimiter) + 1 >=
               std::max<std::size_t>(layout.header()->phrases().size(), 2) ||
           countOf(head.substr(0, findLineEnd(head)), delimiter) > 1;
}

std::optional<Boundaries> detectBoundaries(const ReportLayout& layout, const std::string& delimiter,
                                           std::string_view head)
{
    const std::size_t records = layout.records().size();
    if (records < (layout.ruler() != nullptr ? 1U : (layout.header() != nullptr ? 2U : 3U)) ||
        layout.oddLines() > records || isDelimited(layout, delimiter, head))
        return std::nullopt;
    Boundaries found = findBoundaries(layout);
    return found.widths.size() > 1 ? std::optional(std::move(found)) : std::nullopt;
}

File cutLines(const Text& text, LineCutter& cutter, Fingerprint& fingerprint, const Control& control)
{
    constexpr std::size_t step = 256 * kibibyte;
    const Origin& origin = text.origin();
    Spool spool(origin.path, maxUnpackedBytes(text.size()));
    std::string unread;
    std::string cut;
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
        forEachLine(std::string_view(unread).substr(0, whole), [&](std::string_view line) {
            line = withoutLineEnd(line);
            cutter.add(line.substr(0, line.size() -
                                          (line.ends_with(origin.terminator) ? origin.terminator.size() : 0)),
                       cut);
            if (cut.size() >= step)
                spool.append(std::exchange(cut, {}));
        });
        // A last line without its end may have been cut short, which the healer must see.
        if (isLast && cut.ends_with('\n') && !isLineEnd(unread.back()) && origin.brokenOff)
            cut.pop_back();
        unread.erase(0, whole);
    }
    cutter.finish(cut);
    spool.append(cut);
    return spool.finish();
}

} // namespace

std::shared_ptr<const Text> cutIntoCells(const std::shared_ptr<const Text>& text,
                                         const DialectChoices& choices, const Control& control)
{
    Origin origin = text->origin();
    const std::string head = text->read({0, std::min<ByteOffset>(text->size(), 24 * kibibyte)});
    if (origin.options.widths.empty() && (choices.delimiter || choices.columns || !isPaddedWithSpaces(head)))
        return nullptr;
    const std::string delimiter =
        origin.options.widths.empty() ? guessDelimiter(std::array{std::string_view(head)}).delimiter : "";
    const bool isNoPunctuation =
        std::ranges::any_of(delimiter, [](char c) { return contains("|;", c) || (c > 0 && c < ' '); });
    if (isNoPunctuation && static_cast<Count>(countOf(head, delimiter)) * 2 >= countLines(head))
        return nullptr;
    std::vector<std::string> sample = text->sample();
    for (std::string& piece : sample)
        piece = withoutTerminators(std::move(piece), origin.terminator);
    const ReportLayout layout(sample, choices);
    const std::optional<Boundaries> boundaries = origin.options.widths.empty()
                                                     ? detectBoundaries(layout, delimiter, head)
                                                     : Boundaries{origin.options.widths};
    if (!boundaries)
        return nullptr;

    LineCutter cutter(layout, boundaries->widths);
    Fingerprint fingerprint;
    File file = cutLines(*text, cutter, fingerprint, control);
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
