// A new table starts at a row of distinct names that is no repeat of the current header, and has a row below
// it. It must also be unlike the current records: by its width, or by having no number where they have.
#include "engine/dialect/sections.h"

#include "engine/dialect/decoration.h"
#include "engine/dialect/field_parser.h"
#include "engine/dialect/value_shape.h"
#include "engine/text/lines.h"
#include "engine/text/size_limits.h"
#include "engine/text/spool.h"

#include <set>
#include <span>
#include <utility>

namespace rowmend {
namespace {

constexpr std::size_t sectionStep = 256 * kibibyte;

struct SectionRow {
    LineStart begin;
    std::size_t filled = 0;
    std::size_t width = 0; // It counts the fields up to the last filled one.
    bool hasNumber = false;
    std::string first;
    std::string second;
    std::vector<std::string> names; // They are set only if the row could be a header.
};

void describeRow(SectionRow& row, std::span<const Field> fields, const FieldParser& parser)
{
    std::size_t years = 0;
    bool areNames = true;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const std::string_view value = trimmed(fields[index].raw);
        if (value.empty())
            continue;
        ++row.filled;
        row.width = index + 1;
        const bool isYear = index > 0 && value.size() == 4 && startsWithYear(value);
        years += isYear ? 1 : 0;
        row.hasNumber = row.hasNumber || (!isYear && isNumberLike(value));
        areNames = areNames && !row.hasNumber && (isYear || (isNameLike(value) && countWords(value) <= 8));
    }
    row.hasNumber |= years == 1;
    row.first = fields.front().raw;
    row.second = fields.size() > 1 ? fields[1].raw : "";
    if (!areNames || row.hasNumber || row.filled < 2 || row.filled + 1 < row.width)
        return;
    for (const Field& field : fields.first(row.width))
        row.names.emplace_back(trimmed(parser.value(field)));
    if (std::set(row.names.begin(), row.names.end()).size() < row.names.size())
        row.names.clear();
}

std::size_t countSharedNames(const std::vector<std::string>& a, const std::vector<std::string>& b)
{
    std::set<std::string> known;
    std::ranges::transform(a, std::inserter(known, known.end()), foldName);
    return static_cast<std::size_t>(
        std::ranges::count_if(b, [&](const auto& name) { return known.contains(foldName(name)); }));
}

class SectionFinder {
public:
    void add(SectionRow row)
    {
        if (row.filled == 0) {
            m_hasGap = true;
            m_isAfterGap = true;
        } else if (row.filled == 1) {
            // A title belongs to the table below it.
            m_titles = m_isAfterGap || !m_titles ? row.begin : m_titles;
            m_isAfterGap = false;
        } else {
            addTableRow(std::move(row));
        }
    }

    std::vector<FileSection> finish(LineStart end)
    {
        if (m_header)
            count(*m_header);
        for (std::size_t index = 0; index < m_sections.size(); ++index)
            m_sections[index].end = index + 1 < m_sections.size() ? m_sections[index + 1].begin : end;
        return m_sections.size() > 1 ? std::move(m_sections) : std::vector<FileSection>();
    }

private:
    void addTableRow(SectionRow row)
    {
        if (m_header && startsTable(*m_header, row))
            open(*m_header);
        else if (m_header)
            count(*m_header);
        m_header.reset();
        if (row.names.empty()) {
            count(row);
        } else {
            m_headerFollowsGap = m_hasGap;
            m_headerStart = m_hasGap ? m_titles.value_or(row.begin) : row.begin;
            m_header = std::move(row);
        }
        m_hasGap = false;
        m_titles.reset();
        m_isAfterGap = false;
    }

    bool startsTable(const SectionRow& header, const SectionRow& next) const
    {
        if (next.width > header.width + 1 || (m_hasGap && !next.hasNumber))
            return false;
        if (m_sections.empty())
            return true;
        const FileSection& current = m_sections.back();
        const std::size_t shared = countSharedNames(current.columns, header.names);
        if (shared == current.columns.size() && shared == header.names.size())
            return false;
        // Brokers start each row with its table's name, and then say whether it is a header.
        if (header.first != m_lastFirst && next.first == header.first &&
            header.second == current.columns[1] && next.second != header.second)
            return true;
        const bool recordsHaveNumbers = current.rows > 0 && m_rowsWithNumbers * 10 >= current.rows * 9;
        if (m_headerFollowsGap)
            return (next.hasNumber && recordsHaveNumbers) ||
                   (header.width != current.columns.size() && next.width == header.width &&
                    (next.hasNumber || header.width > current.width || recordsHaveNumbers));
        return next.hasNumber && recordsHaveNumbers && next.width == header.width &&
               (header.width != current.columns.size() ? header.width > 2 : shared * 2 >= header.width);
    }

    void open(const SectionRow& header)
    {
        if (m_sections.size() == maxSheets)
            return;
        m_sections.push_back({.begin = m_sections.empty() ? LineStart() : m_headerStart,
                              .headerLine = header.begin.line,
                              .columns = header.names,
                              .width = header.width});
        m_rowsWithNumbers = 0;
    }

    void count(const SectionRow& row)
    {
        m_lastFirst = row.first;
        if (m_sections.empty() || row.names == m_sections.back().columns)
            return;
        ++m_sections.back().rows;
        m_sections.back().width = std::max(m_sections.back().width, row.width);
        m_rowsWithNumbers += row.hasNumber ? 1 : 0;
    }

    std::vector<FileSection> m_sections;
    Count m_rowsWithNumbers = 0;
    std::string m_lastFirst;
    // The next three describe the lines since the last row of a table.
    bool m_hasGap = false;
    std::optional<LineStart> m_titles;
    bool m_isAfterGap = false;
    // A row of names waits here until the row below it is known.
    std::optional<SectionRow> m_header;
    LineStart m_headerStart;
    bool m_headerFollowsGap = false;
};

// Calls `visit` with runs of whole lines. It returns how many bytes it has used, which must be some.
template <typename Visit>
void forEachRun(const Text& text, ByteRange range, Visit visit)
{
    for (ByteOffset at = range.begin; at < range.end;) {
        std::string run;
        for (std::size_t size = sectionStep; run.empty(); size *= 2) {
            run = text.read({at, std::min<ByteOffset>(at + size, range.end)});
            if (at + size < range.end)
                run.resize(run.find_last_of("\r\n", run.size() - (run.ends_with('\r') ? 2 : 1)) + 1);
        }
        at += visit(run, at);
    }
}

// A block of the inspection holds each margin whole, so a long table is divided.
std::vector<MarginLine> otherTableLines(const Text& text, ByteRange range, LineNumber line)
{
    std::vector<MarginLine> margins;
    forEachRun(text, range, [&](std::string_view run, ByteOffset at) {
        const Count lines = countLines(run);
        margins.push_back(
            {MarginRole::OtherTable, {at, at + run.size()}, std::exchange(line, line + lines), lines});
        return run.size();
    });
    return margins;
}

} // namespace

std::vector<FileSection> findSections(const Text& text, const Syntax& syntax, const Control& control)
{
    const FieldParser parser({.delimiter = syntax.delimiter, .quote = syntax.quote, .escape = syntax.escape});
    SectionFinder finder;
    std::vector<Field> fields;
    LineNumber line = 1;
    forEachRun(text, {0, syntax.delimiter.empty() ? 0 : text.size()},
               [&](std::string_view run, ByteOffset offset) {
                   control.throwIfStopped();
                   std::size_t at = 0;
                   while (at < run.size()) {
                       const std::string_view rest = run.substr(at);
                       const StrictRecord record = parser.parse(rest, &fields);
                       if (record.state == StrictRecord::State::QuoteOpen && at > 0 &&
                           offset + run.size() < text.size())
                           break;
                       const std::string_view content =
                           rest.substr(0, record.valid() ? record.end : findLineEnd(rest));
                       if (!record.valid())
                           parser.split(content, fields);
                       SectionRow row{.begin = {offset + at, line}};
                       if (!fields.empty())
                           describeRow(row, fields, parser);
                       if (!isRuler(content, syntax.delimiter))
                           finder.add(std::move(row));
                       at += skipLineEnd(rest, content.size());
                       line += record.hasBreaks && record.valid() ? countLines(content) : 1;
                   }
                   return at;
               });
    return finder.finish({text.size(), line});
}

bool areRivals(const std::vector<FileSection>& sections)
{
    const auto isTable = [](const FileSection& section) {
        return section.rows >= 2 && (section.columns.size() > 2 || section.rows >= 10);
    };
    const auto first = std::ranges::find_if(sections, isTable);
    return std::ranges::any_of(sections, [&](const FileSection& other) {
        if (!isTable(other))
            return false;
        const std::size_t shared = countSharedNames(first->columns, other.columns);
        return shared * 4 < std::min(first->columns.size(), other.columns.size()) * 3;
    });
}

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
    const std::vector<MarginLine> above = otherTableLines(text, {0, offset}, 1);
    dialect.top.insert(dialect.top.begin(), above.begin(), above.end());
    const LineNumber below =
        dialect.bottom.empty() ? 0 : dialect.bottom.back().firstLine + dialect.bottom.back().lines;
    std::ranges::copy(otherTableLines(text, {section.end.offset, text.size()}, below),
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
