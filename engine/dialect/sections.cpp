// A new table starts at a row of distinct names that is no repeat of the current header, and has a row below
// it. It must also be unlike the current records: by its width, or by having no number where they have.
#include "engine/dialect/sections.h"

#include "engine/dialect/decoration.h"
#include "engine/dialect/field_parser.h"
#include "engine/dialect/value_shape.h"
#include "engine/text/line_runs.h"
#include "engine/text/lines.h"
#include "engine/text/size_limits.h"

#include <set>
#include <span>
#include <utility>

namespace rowmend {
namespace {

struct SectionRow {
    LineStart begin;
    std::size_t filled = 0;
    std::size_t width = 0; // It counts the fields up to the last filled one.
    bool hasNumber = false;
    std::string first;
    std::string second;
    std::vector<std::string> names; // They are set only if the row could be a header, or part of one.
    bool namesEachColumn = false;
};

// Matches "A-1042", but not "Q1" or "Sales 2026".
bool isCodeLike(std::string_view value)
{
    return std::ranges::count_if(value, isDigit) >= 3 && !contains(value, ' ') && !contains(value, '_') &&
           !startsWithYear(value.substr(value.find_first_of("0123456789")));
}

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
        row.hasNumber = row.hasNumber || (!isYear && (isNumberLike(value) || isCodeLike(value)));
        areNames = areNames && !row.hasNumber && (isYear || (isNameLike(value) && countWords(value) <= 8));
    }
    row.hasNumber |= years == 1;
    row.first = fields.front().raw;
    row.second = fields.size() > 1 ? fields[1].raw : "";
    if (!areNames || row.hasNumber || row.filled < 2)
        return;
    for (const Field& field : fields.first(row.width))
        row.names.emplace_back(trimmed(parser.value(field)));
    row.namesEachColumn = std::set(row.names.begin(), row.names.end()).size() == row.names.size();
}

std::size_t countSharedNames(const std::vector<std::string>& a, const std::vector<std::string>& b)
{
    std::set<std::string> known;
    std::ranges::transform(a, std::inserter(known, known.end()), foldName);
    return static_cast<std::size_t>(std::ranges::count_if(
        b, [&](const auto& name) { return !name.empty() && known.contains(foldName(name)); }));
}

class SectionFinder {
public:
    explicit SectionFinder(const std::optional<CellTable>& cells)
        : m_format(cells ? std::optional(cells->format) : std::nullopt)
    {
    }

    void add(const SectionRow& row)
    {
        if (row.filled == 0) {
            m_hasGap = true;
            m_isAfterGap = true;
        } else if (row.filled == 1) {
            // A title belongs to the table below it.
            m_titles = m_isAfterGap || !m_titles ? row.begin : m_titles;
            m_isAfterGap = false;
        } else {
            addTableRow(row);
        }
    }

    std::vector<FileSection> finish(LineStart end)
    {
        if (m_header)
            count(m_header->row);
        if (!m_format)
            undoFragments();
        for (std::size_t index = 0; index < m_sections.size(); ++index)
            m_sections[index].end = index + 1 < m_sections.size() ? m_sections[index + 1].begin : end;
        return m_sections.size() > 1 ? std::move(m_sections) : std::vector<FileSection>();
    }

private:
    // A row of names waits until the row below it is known.
    struct PossibleHeader {
        SectionRow row;
        LineStart start; // Its titles start here.
        bool followsGap = false;
        int rowsBelow = 0; // These further rows of names belong to it.
    };

    // A piece of a split record may pass for a header. It has far fewer names than the records below it have
    // values, and those are as wide as the records above.
    void undoFragments()
    {
        std::vector<FileSection> kept;
        for (FileSection& section : m_sections) {
            if (!kept.empty() && section.columns.size() + 2 < section.width &&
                section.width + 1 >= kept.back().columns.size())
                kept.back().rows += section.rows;
            else
                kept.push_back(std::move(section));
        }
        m_sections = std::move(kept);
    }

    bool recordsHaveNumbers() const
    {
        return !m_sections.empty() && m_sections.back().rows > 0 &&
               m_rowsWithNumbers * 10 >= m_sections.back().rows * 9;
    }

    void addTableRow(const SectionRow& row)
    {
        constexpr int tallestHeader = 4;
        const bool continuesHeader = m_header && m_header->followsGap && !m_hasGap && !row.names.empty() &&
                                     recordsHaveNumbers() && ++m_header->rowsBelow < tallestHeader;
        if (continuesHeader) {
            m_header->row.width = std::max(m_header->row.width, row.width);
        } else {
            if (m_header)
                startsTable(*m_header, row) ? open(m_header->row, m_header->start, row.hasNumber)
                                            : count(m_header->row);
            m_header.reset();
            if (m_sections.empty())
                open(row, {}, false);
            else if (row.names.empty())
                count(row);
            else
                m_header = {row, m_hasGap ? m_titles.value_or(row.begin) : row.begin, m_hasGap};
        }
        m_titles.reset();
        m_hasGap = m_isAfterGap = false;
    }

    bool startsTable(const PossibleHeader& possible, const SectionRow& next) const
    {
        const SectionRow& header = possible.row;
        const FileSection& current = m_sections.back();
        const std::size_t shared = countSharedNames(current.columns, header.names);
        if (next.width > header.width + 2 || (m_hasGap && !next.hasNumber) ||
            (shared == header.filled && header.names.size() == current.columns.size()))
            return false;
        // Brokers start each row with its table's name, and then say whether it is a header.
        if (header.first != m_lastFirst && next.first == header.first && header.second == m_headerSecond &&
            next.second != header.second && header.namesEachColumn)
            return true;
        const bool isUnlikeRecords = next.hasNumber && recordsHaveNumbers();
        const bool fitsNext = header.namesEachColumn && next.width == header.width;
        // Where no number tells names from records, a new HTML table does, or a title in a sheet.
        const bool hasTitle = possible.start.line != header.begin.line;
        if (possible.followsGap && fitsNext && current.rows > 0 && !current.columns.empty() &&
            (m_format == CellFormat::Html || (m_format == CellFormat::Workbook && hasTitle)))
            return true;
        if (possible.followsGap)
            return isUnlikeRecords || (next.hasNumber && isPreamble(current)) ||
                   (fitsNext && header.width != current.width &&
                    (next.hasNumber || header.width > current.width || recordsHaveNumbers()));
        return isUnlikeRecords && fitsNext &&
               (shared * 2 >= header.width ||
                (header.filled > current.width && m_rowsWithNumbers == current.rows));
    }

    // A few labels and values above a table are its title.
    bool isPreamble(const FileSection& section) const
    {
        constexpr Count fewRows = 10;
        return m_sections.size() == 1 &&
               (section.rows == 0 ||
                (section.rows < fewRows && section.columns.empty() && m_rowsWithNumbers < 3) ||
                (section.width <= 2 && section.rows < 3 * fewRows &&
                 (section.columns.empty() || section.rows < 2 || m_rowsWithNumbers < section.rows)));
    }

    void open(const SectionRow& header, LineStart start, bool hasNumbers)
    {
        if (m_sections.size() == maxSheets)
            return;
        // A table of text above another that is no wider is no title of it.
        const bool mayBeTitle =
            !m_format || hasNumbers || (!m_sections.empty() && header.width > m_sections.back().width);
        if (!m_sections.empty() && mayBeTitle && isPreamble(m_sections.back()))
            m_sections.clear();
        m_sections.push_back({.begin = m_sections.empty() ? LineStart() : start,
                              .headerLine = header.names.empty() ? 0 : header.begin.line,
                              .columns = header.names,
                              .width = header.width});
        m_headerSecond = header.second;
        m_rowsWithNumbers = 0;
    }

    // The lower rows of a header are no records, and neither are its repeats.
    void count(const SectionRow& row)
    {
        FileSection& section = m_sections.back();
        m_lastFirst = row.first;
        section.width = std::max(section.width, row.width);
        if (!row.names.empty() && (row.names == section.columns || (section.rows == 0 && row.first.empty())))
            return;
        ++section.rows;
        m_rowsWithNumbers += row.hasNumber ? 1 : 0;
    }

    std::optional<CellFormat> m_format;
    std::vector<FileSection> m_sections;
    Count m_rowsWithNumbers = 0;
    std::string m_lastFirst;
    std::string m_headerSecond;
    std::optional<PossibleHeader> m_header;
    // The last three describe the lines since the last row of a table.
    bool m_hasGap = false;
    bool m_isAfterGap = false;
    std::optional<LineStart> m_titles;
};

} // namespace

std::vector<FileSection> findSections(const Text& text, const Syntax& syntax, const Control& control)
{
    const FieldParser parser({.delimiter = syntax.delimiter, .quote = syntax.quote, .escape = syntax.escape});
    SectionFinder finder(text.origin().cells);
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
                           finder.add(row);
                       at += skipLineEnd(rest, content.size());
                       line += record.hasBreaks && record.valid() ? countLines(content) : 1;
                   }
                   return at;
               });
    return finder.finish({text.size(), line});
}

bool needsChoice(const std::vector<FileSection>& sections)
{
    const auto isTable = [](const FileSection& section) {
        return section.rows >= 2 && (section.width > 2 || section.rows >= 10);
    };
    const auto first = std::ranges::find_if(sections, isTable);
    return std::ranges::any_of(sections, [&](const FileSection& other) {
        if (!isTable(other))
            return false;
        const std::size_t shared = countSharedNames(first->columns, other.columns);
        return shared * 4 < std::min(first->columns.size(), other.columns.size()) * 3;
    });
}

} // namespace rowmend
