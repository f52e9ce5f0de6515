// A value is empty, a number, a link or text. A record's values are misplaced where two or more have a form
// that is rare in their columns, and one shift or one swap gives all of them a common one. A single odd value
// says nothing, since real tables have "see note" among their numbers.
#include "engine/heal/scan/column_forms.h"

#include "engine/base/ascii.h"
#include "engine/dialect/decoration.h"
#include "engine/dialect/priors.h"
#include "engine/dialect/value_shape.h"

namespace rowmend {
namespace {

enum ValueForm : std::uint8_t { EmptyForm, NumberLikeForm, LinkForm, TextForm, FormCount };

ValueForm formOf(const Field& field)
{
    constexpr std::size_t longestNumber = 40;
    const std::string_view value = trimmed(field.raw);
    if (value.empty() || isNullMarker(value))
        return EmptyForm;
    if (value.size() <= longestNumber && isNumberLike(value))
        return NumberLikeForm;
    return value.starts_with("http") ? LinkForm : TextForm;
}

// Returns the length of a prefix such as "[2026-03-04 09:15:02] " or "2026-03-04T09:15:02Z INFO ", or 0.
std::size_t findStampEnd(std::string_view line, std::string_view delimiter)
{
    const std::string_view first = line.substr(0, line.find(delimiter));
    const std::size_t end = first.find_first_not_of("0123456789-/:.,TZ+[] ");
    const std::size_t gap = first.substr(0, end).rfind("] ");
    const std::size_t stamp = gap != std::string_view::npos ? gap : first.substr(0, end).rfind(' ');
    if (stamp == std::string_view::npos || countOf(first.substr(0, stamp), ":") < 2)
        return 0;
    if (isLogMessage(first)) {
        const std::size_t level = first.find(' ', end);
        return level == std::string_view::npos ? 0 : level + 1;
    }
    return gap != std::string_view::npos ? gap + 2 : 0;
}

} // namespace

ColumnForms::ColumnForms(FieldParser parser, std::size_t width, std::span<const std::string_view> records)
    : m_parser(std::move(parser)), m_forms(width), m_usualForms(width)
{
    std::vector<std::array<double, FormCount>> counts(width);
    std::vector<Field> fields;
    std::size_t stamped = 0;
    for (const std::string_view record : records) {
        m_parser.split(record, fields);
        for (std::size_t column = 0; column < std::min(width, fields.size()); ++column)
            ++counts[column].at(formOf(fields[column]));
        stamped += findStampEnd(record, m_parser.syntax().delimiter) > 0 ? 1 : 0;
    }
    m_usuallyHasStamps = stamped * 2 > records.size();
    const auto all = static_cast<double>(records.size());
    for (std::size_t column = 0; column < width; ++column) {
        const double filled = all - counts[column][EmptyForm];
        for (const ValueForm form : {EmptyForm, NumberLikeForm, LinkForm, TextForm}) {
            const double count = counts[column].at(form);
            const auto bit = static_cast<std::uint8_t>(1U << form);
            m_forms[column] |=
                count > threshold::rareFormShare * (form == EmptyForm ? all : filled) ? bit : 0;
            m_usualForms[column] |= form == EmptyForm || count > threshold::swappedShare * filled ? bit : 0;
        }
    }
}

std::size_t ColumnForms::stampLength(std::string_view line) const
{
    return m_usuallyHasStamps ? 0 : findStampEnd(line, m_parser.syntax().delimiter);
}

std::optional<std::size_t> ColumnForms::findSpoiltNumber(std::span<const Field> fields) const
{
    for (std::size_t column = 0; column < std::min(fields.size(), m_forms.size()); ++column) {
        const std::string_view value = fields[column].raw;
        const std::size_t end = value.find_first_not_of("0123456789.-");
        if (end == std::string_view::npos || fields[column].quoted ||
            (m_forms[column] & ~(1U << EmptyForm)) != (1U << NumberLikeForm))
            continue;
        const bool hasMessage = end > 0 && isDigit(value[end - 1]) &&
                                (isUpper(value[end]) || contains("[<", value[end])) &&
                                countWords(value) >= threshold::wordsInSentence;
        if (hasMessage || value.find_first_of("\x1B\f\b") != std::string_view::npos)
            return column;
    }
    return std::nullopt;
}

std::optional<std::string> ColumnForms::findRecordInFirstCell(std::string_view line) const
{
    const std::size_t width = m_forms.size();
    const std::size_t end = line.find_last_not_of(m_parser.syntax().delimiter) + 1;
    // A narrower record could be a name with commas in it.
    constexpr std::size_t narrowest = 4;
    auto inner = width >= narrowest && line.size() - end == width - 1 ? unquoteLine(line.substr(0, end))
                                                                      : std::nullopt;
    const bool isRecord = inner && m_parser.parse(*inner).fields == width &&
                          countOf(*inner, m_parser.syntax().delimiter + ' ') + 1 < width;
    return isRecord ? inner : std::nullopt;
}

bool ColumnForms::suspects(std::string_view line) const
{
    thread_local std::vector<Field> fields;
    m_parser.split(line, fields);
    return stampLength(line) > 0 || findRecordInFirstCell(line) || findSpoiltNumber(fields) ||
           !findRearrangements(fields).empty();
}

std::vector<std::vector<Field>> ColumnForms::findRearrangements(const std::vector<Field>& fields) const
{
    constexpr std::size_t mostWays = 8;
    const std::size_t width = m_forms.size();
    std::vector<std::size_t> rare;
    std::vector<std::size_t> uncommon;
    for (std::size_t column = 0; column < width && fields.size() == width; ++column) {
        const unsigned form = 1U << formOf(fields[column]);
        if ((m_forms[column] & form) == 0)
            rare.push_back(column);
        if ((m_usualForms[column] & form) == 0)
            uncommon.push_back(column);
    }
    std::vector<std::vector<Field>> ways;
    // A swap can strike so many records that neither form is rare.
    for (std::size_t first = 0; first < uncommon.size() && uncommon.size() <= mostWays; ++first) {
        for (const std::size_t second : std::span(uncommon).subspan(first + 1)) {
            const unsigned left = formOf(fields[uncommon[first]]);
            const unsigned right = formOf(fields[second]);
            if ((m_usualForms[uncommon[first]] & (1U << right)) != 0 &&
                (m_usualForms[second] & (1U << left)) != 0) {
                std::vector<Field>& swapped = ways.emplace_back(fields);
                std::swap(swapped[uncommon[first]], swapped[second]);
            }
        }
    }
    // A shift must have moved a value, since gaps alone make a heading or a thin record.
    const auto isFilled = [&](std::size_t column) { return formOf(fields[column]) != EmptyForm; };
    if (rare.size() < 2 || std::ranges::none_of(rare, isFilled) || !fields.back().raw.empty())
        return ways;
    for (std::size_t column = rare.back() + 1; column-- > 0 && ways.size() < mostWays;) {
        if (column <= rare.front()) {
            std::vector<Field>& shifted = ways.emplace_back(fields.begin(), fields.end() - 1);
            shifted.insert(shifted.begin() + static_cast<std::ptrdiff_t>(column), Field());
        }
        if (column > 0 && (m_forms[column] & (1U << formOf(fields[column - 1]))) == 0)
            break;
    }
    return ways;
}

} // namespace rowmend
