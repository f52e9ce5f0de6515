#include "engine/dialect/fixed_width/line_cutter.h"

#include "engine/dialect/decoration.h"
#include "engine/dialect/value_shape.h"

#include <map>
#include <utility>

namespace rowmend {
namespace {

using PositionCounts = std::map<std::size_t, std::size_t>;

std::optional<std::size_t> nearlyAlways(const PositionCounts& counts)
{
    std::size_t all = 0;
    for (const auto& [position, count] : counts)
        all += count;
    const auto most = std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
    return all >= 3 && most->second * 5 >= all * 4 ? std::optional(most->first) : std::nullopt;
}

// A sentence may have a space just where a boundary is.
bool runsOver(const PrintedLine& line, std::size_t position)
{
    return line.crosses(position) ||
           (position > 0 && line.isFilledAt(position - 1) && line.isFilledAt(position + 1)) ||
           (position > 1 && line.isFilledAt(position - 2) && line.isFilledAt(position));
}

void appendWhole(const PrintedLine& line, bool isHeading, std::string& out)
{
    out += isHeading && line.size() > 0 && !isRuler(line.text()) ? "\f" : "";
    appendCell(out, trimmed(line.text()));
}

bool isPageFooter(const PrintedLine& line)
{
    const std::string_view first = line.text(line.phrases().front());
    const std::string text = lowered(first);
    return (countWords(first) >= 3 && isFooter(first)) ||
           (line.phrases().size() == 1 && (contains(text, "continued") || contains(text, "fortsetzung")));
}

} // namespace

LineCutter::LineCutter(const ReportLayout& layout, const ColumnWidths& widths) : m_layout(layout)
{
    const std::vector<PrintedLine>& records = layout.records();
    const auto isRare = [&](const auto& test) {
        return !records.empty() &&
               static_cast<std::size_t>(std::ranges::count_if(records, test)) * 10 <= records.size();
    };
    std::size_t begin = 0;
    for (const std::size_t& width : widths) {
        Column& column =
            m_columns.emplace_back(Positions{begin, &width == &widths.back() ? SIZE_MAX : begin + width});
        column.followsGap = isRare([&](const PrintedLine& line) { return line.crosses(begin); });
        column.followsWideGap = isRare([&](const PrintedLine& line) { return runsOver(line, begin); });
        column.isRarelyEmpty = isRare(
            [&](const PrintedLine& line) { return line.text(line.withoutPadding(column.room)).empty(); });
        PositionCounts starts;
        PositionCounts ends;
        for (const PrintedLine& line : records) {
            if (const Positions value = line.withoutPadding(column.room); value.begin < value.end) {
                ++starts[value.begin];
                ++ends[value.end];
            }
        }
        column.start = nearlyAlways(starts);
        column.end = nearlyAlways(ends);
        begin += width;
    }
    PositionCounts lengths;
    for (const PrintedLine& line : records)
        ++lengths[line.size()];
    const auto usual = nearlyAlways(lengths);
    if (usual && !std::ranges::all_of(m_columns, &Column::followsGap) &&
        isRare([&](const PrintedLine& line) { return line.size() != *usual; }))
        m_recordLength = *usual;
    m_hasLabelRecords =
        widths.size() < 3 || std::ranges::none_of(std::span(m_columns).subspan(1), &Column::isRarelyEmpty);
    m_joinedHeader = joinedHeader();
}

std::string LineCutter::joinedHeader() const
{
    std::string joined;
    for (const Column& column : m_layout.stackedNames().empty() ? std::span<const Column>() : m_columns) {
        const Positions lowest = m_layout.header()->withoutPadding(column.room);
        std::string name;
        for (const PrintedLine& line : m_layout.stackedNames()) {
            const Positions part = line.withoutPadding(column.room);
            if (part.begin == part.end)
                continue;
            if (line.crosses(column.room.begin) || (part.begin != lowest.begin && part.end != lowest.end))
                return {};
            name.append(name.empty() ? "" : " ").append(line.text(part));
        }
        joined += &column == m_columns.data() ? "" : ",";
        appendCell(joined, name);
    }
    return joined;
}

// A group heading or a count may keep to the columns by chance, and so may the start of a record.
bool LineCutter::lacksValues(const PrintedLine& line, bool isRecord) const
{
    const auto isMissing = [&](const Column& column) {
        return column.isRarelyEmpty && line.text(line.withoutPadding(column.room)).empty();
    };
    const Column& last = m_columns.back();
    const bool endsEarly = last.isRarelyEmpty && line.size() < last.end.value_or(last.room.begin + 1);
    const bool isHeading =
        !isRecord && isMissing(last) &&
        (startsWithLabel(line) || (isMissing(m_columns.front()) && line.phrases().size() > 1));
    return (m_mayBeCut && endsEarly) || isHeading;
}

bool LineCutter::keepsToColumns(const PrintedLine& line) const
{
    std::size_t filled = 0;
    std::size_t outOfLine = 0;
    for (const Column& column : m_columns) {
        const Positions value = line.withoutPadding(column.room);
        if (value.begin == value.end)
            continue;
        ++filled;
        const bool isLinedUp = value.begin == column.start || value.end == column.end;
        outOfLine += !isLinedUp && (column.start || column.end) && column.room.begin > 0 ? 1 : 0;
        // A value that fills its column may touch the next, if that one still starts or ends where it should.
        const bool endsInLine =
            value.end == column.end && (column.start == value.begin || line.at(value.begin) == '-');
        if (column.followsGap && line.crosses(column.room.begin) && !endsInLine)
            return false;
        if (column.followsWideGap && runsOver(line, column.room.begin) && !isLinedUp)
            return false;
    }
    // Where columns touch, only its length shows that a record has slipped. It may lack its last values.
    const auto endsColumn = [&](const Column& column) { return column.room.end == line.size(); };
    const Column& last = m_columns.back();
    if (m_recordLength > 0 && line.size() != m_recordLength && std::ranges::none_of(m_columns, endsColumn) &&
        (line.size() > m_recordLength ||
         std::ranges::all_of(line.text({last.room.begin, SIZE_MAX}), isDigit)))
        return false;
    const bool isLabel = filled == 1 && line.size() <= m_columns.front().room.end && !m_hasLabelRecords;
    return outOfLine < 2 && !isLabel;
}

void LineCutter::appendByColumn(const PrintedLine& line, std::string& out) const
{
    for (const Column& column : m_columns) {
        appendCell(out, line.text(line.withoutPadding(column.room)));
        out += ',';
    }
    out.pop_back();
}

// A name or a sum may be wider than its column, so each part goes to the column that holds most of it.
void LineCutter::appendByOverlap(const PrintedLine& line, const std::vector<Positions>& parts,
                                 bool startsWithLabel, std::string& out) const
{
    std::vector<std::string> cells(m_columns.size());
    for (const Positions& part : parts) {
        const auto overlap = [&](const Column& column) {
            const std::size_t begin = std::max(part.begin, column.room.begin);
            return std::max(begin, std::min(part.end, column.room.end)) - begin;
        };
        const auto best = std::ranges::max_element(m_columns, {}, overlap) - m_columns.begin();
        std::string& cell =
            cells[startsWithLabel && &part == parts.data() ? 0 : static_cast<std::size_t>(best)];
        cell.append(cell.empty() ? "" : " ").append(line.text(part));
    }
    for (const std::string& cell : cells) {
        appendCell(out, cell);
        out += ',';
    }
    out.pop_back();
}

void LineCutter::appendHeader(const PrintedLine& line, std::string& out) const
{
    const auto cutsName = [&](const Column& column) {
        return column.followsGap && line.crosses(column.room.begin);
    };
    if (std::ranges::any_of(m_columns, cutsName))
        appendByOverlap(line, line.words(), false, out);
    else
        appendByColumn(line, out);
}

void LineCutter::appendBodyLine(const ReportLayout::Line& line, std::string& out) const
{
    const PrintedLine& printed = line.printed;
    const bool isRecord = m_layout.looksLikeRecord(printed);
    if (!isRecord && (printed.size() == 0 || isReportLine(printed))) {
        appendWhole(printed, isPageHeading(trimmed(printed.text())) || line.startsPage, out);
    } else if (!isRecord && (m_layout.repeatsTitle(printed) || isPageFooter(printed))) {
        appendWhole(printed, true, out);
    } else if (const bool keeps = keepsToColumns(printed); !(keeps && isRecord) && startsWithTotal(printed)) {
        appendByOverlap(printed, printed.phrases(), true, out);
    } else if (keeps && !lacksValues(printed, isRecord)) {
        out += line.startsPage ? "\f" : "";
        appendByColumn(printed, out);
    } else {
        appendWhole(printed, false, out);
    }
}

void LineCutter::release(bool areHeadings, std::string& out)
{
    for (const std::string& raw : std::exchange(m_waiting, {})) {
        const ReportLayout::Line line = m_layout.read(raw);
        areHeadings ? appendWhole(line.printed, true, out) : appendBodyLine(line, out);
        out += '\n';
    }
}

void LineCutter::add(std::string_view raw, std::string& out)
{
    constexpr std::size_t tallestHeading = 20;
    const ReportLayout::Line line = m_layout.read(raw);
    if (m_linesRead++ < m_layout.titleLines()) {
        appendWhole(line.printed, false, out);
    } else if (m_layout.repeatsHeader(line.printed)) {
        release(true, out);
        if (m_joinedHeader.empty())
            appendHeader(line.printed, out);
        else if (line.printed.text() == m_layout.header()->text())
            out += m_joinedHeader;
        else
            appendWhole(line.printed, m_linesRead > m_layout.titleLines() + m_layout.stackedNames().size(),
                        out);
    } else if ((m_layout.looksLikeRecord(line.printed) && !m_layout.repeatsTitle(line.printed) &&
                (m_waiting.empty() || !startsWithLabel(line.printed))) ||
               m_waiting.size() == tallestHeading ||
               (m_waiting.empty() && !line.startsPage && !m_layout.repeatsTitle(line.printed))) {
        release(false, out);
        appendBodyLine(line, out);
    } else {
        m_waiting.emplace_back(raw);
        return;
    }
    out += '\n';
}

} // namespace rowmend
