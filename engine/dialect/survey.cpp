#include "engine/dialect/survey.h"

#include "engine/dialect/decoration.h"
#include "engine/text/lines.h"

#include <algorithm>
#include <map>

namespace rowmend {
namespace {

// A spreadsheet saves an empty row as a run of delimiters, which must not pass for one long delimiter.
bool isEmptyRow(std::string_view line)
{
    return contains(",;|\t", line.front()) && line.find_first_not_of(line.front()) == std::string_view::npos;
}

} // namespace

Survey::Survey(std::span<const std::string_view> pieces, const Syntax& syntax) : m_parser(syntax)
{
    std::vector<Field> fields;
    for (const std::string_view piece : pieces) {
        for (std::size_t at = 0; at < piece.size();) {
            const std::string_view rest = piece.substr(at);
            const StrictRecord record = m_parser.parse(rest);
            Row row{rest.substr(0, record.valid() ? record.end : findLineEnd(rest)), record.fields, {}};
            at += skipLineEnd(rest, row.text.size());
            if (isBlankLine(row.text) || isEmptyRow(row.text) || isRuler(row.text, syntax.delimiter) ||
                separatorHint(row.text))
                continue;
            if (!record.valid()) {
                row.faults = m_parser.split(row.text, fields);
                row.fields = fields.size();
            }
            m_rows.push_back(row);
        }
    }
    // Values can start with # too, so a comment is such a line whose field count is unusual.
    const auto commented = [](const Row& row) { return isComment(row.text); };
    if (std::ranges::any_of(m_rows, commented)) {
        const std::size_t usual = usualWidth();
        std::erase_if(m_rows, [&](const Row& row) { return commented(row) && row.fields != usual; });
    }
}

double Survey::wholeShare(std::size_t width) const
{
    const auto whole = std::ranges::count(m_rows, width, &Row::fields);
    return m_rows.empty() ? 0 : static_cast<double>(whole) / static_cast<double>(m_rows.size());
}

double Survey::joinedShare(std::size_t width) const
{
    std::size_t covered = 0;
    std::size_t first = 0;
    std::size_t delimiters = 0;
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        delimiters += m_rows[row].fields - 1;
        while (first <= row && (delimiters >= width || m_rows[first].fields == 1))
            delimiters -= m_rows[first++].fields - 1;
        if (delimiters + 1 == width && first <= row) {
            covered += row + 1 - first;
            first = row + 1;
            delimiters = 0;
        }
    }
    return m_rows.empty() ? 0 : static_cast<double>(covered) / static_cast<double>(m_rows.size());
}

std::ptrdiff_t Survey::soundRows(std::size_t width) const
{
    return std::ranges::count_if(m_rows,
                                 [&](const Row& row) { return row.fields == width && !row.faults.any(); });
}

std::size_t Survey::usualWidth() const
{
    std::map<std::size_t, std::size_t> counts;
    for (const Row& row : m_rows) {
        if (row.fields > 1)
            ++counts[row.fields];
    }
    // The wider wins a tie, because the pieces of a record are narrower than a record.
    const auto usual = std::max_element(counts.rbegin(), counts.rend(),
                                        [](const auto& a, const auto& b) { return a.second < b.second; });
    return usual == counts.rend() ? 1 : usual->first;
}

} // namespace rowmend
