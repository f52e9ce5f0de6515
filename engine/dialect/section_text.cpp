// These functions let one section be read as if it were the whole file.
#include "engine/dialect/sections.h"

#include "engine/text/line_runs.h"
#include "engine/text/lines.h"
#include "engine/text/spool.h"

#include <span>
#include <utility>

namespace rowmend {
namespace {

// A block of the inspection holds each margin whole, so a long table is divided.
std::vector<MarginLine> otherSectionLines(const Text& text, ByteRange range, LineNumber line)
{
    std::vector<MarginLine> margins;
    forEachRun(text, range, [&](std::string_view run, ByteOffset at) {
        const Count lines = countLines(run);
        margins.push_back(
            {MarginRole::OtherSection, {at, at + run.size()}, std::exchange(line, line + lines), lines});
        return run.size();
    });
    return margins;
}

} // namespace

std::shared_ptr<const Text> textOfSection(const Text& text, const FileSection& section)
{
    Origin origin = text.origin();
    for (MergedRange& range :
         origin.cells ? std::span(origin.cells->mergedAcross) : std::span<MergedRange>()) {
        range.firstRow -= section.begin.line - 1;
        range.lastRow -= section.begin.line - 1;
    }
    return text.slice({section.begin.offset, section.end.offset}, std::move(origin));
}

Dialect placedInText(Dialect dialect, const Text& text, const FileSection& section)
{
    const ByteOffset offset = section.begin.offset;
    const LineNumber linesAbove = section.begin.line - 1;
    for (MarginLine& line : dialect.top)
        line.firstLine += linesAbove;
    for (auto* const margin : {&dialect.top, &dialect.bottom}) {
        for (MarginLine& line : *margin)
            line.range = {line.range.begin + offset, line.range.end + offset};
    }
    dialect.headerLine += dialect.headerLine == 0 ? 0 : linesAbove;
    dialect.body = {dialect.body.offset + offset, dialect.body.line + linesAbove};
    const std::vector<MarginLine> above = otherSectionLines(text, {0, offset}, 1);
    dialect.top.insert(dialect.top.begin(), above.begin(), above.end());
    const LineNumber below =
        dialect.bottom.empty() ? 0 : dialect.bottom.back().firstLine + dialect.bottom.back().lines;
    std::ranges::copy(otherSectionLines(text, {section.end.offset, text.size()}, below),
                      std::back_inserter(dialect.bottom));
    return dialect;
}

std::shared_ptr<const Text> withSectionTrimmed(const Text& text, const FileSection& section,
                                               const Control& control)
{
    Origin origin = text.origin();
    const std::string padding(std::exchange(origin.cells->width, section.width) - section.width, ',');
    Spool spool(origin.path);
    forEachRun(text, {0, text.size()}, [&](std::string_view run, ByteOffset at) {
        control.throwIfStopped();
        std::string kept;
        forEachLine(run, [&](std::string_view line) {
            const bool isInside = at >= section.begin.offset && at < section.end.offset;
            at += line.size();
            line = withoutLineEnd(line);
            kept.append(line.substr(
                0, line.size() - (isInside && line.ends_with(padding) ? padding.size() : 0))) += '\n';
        });
        spool.append(kept);
        return run.size();
    });
    const ByteRange extent{0, spool.size()};
    return std::make_shared<Text>(spool.finish(), extent, std::move(origin));
}

} // namespace rowmend
