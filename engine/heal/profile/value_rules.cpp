// A column whose values never hold a space admits none, nor a delimiter that they never hold. A column of
// numbers, dates or codes admits only the shapes that it has, and a column of numbers any well-formed number.
// Free text has no rule, and neither has a column of which too few values are known.
#include "engine/heal/profile/value_rules.h"

#include "engine/base/ascii.h"
#include "engine/dialect/priors.h"
#include "engine/dialect/value_shape.h"
#include "engine/text/utf8.h"

#include <optional>

namespace rowmend {
namespace {

constexpr std::size_t mostKept = 32;
constexpr std::size_t longestCode = 64;

struct NumberForm {
    char decimalMark = 0;
    std::size_t decimals = 0;
};

bool isGroupedInteger(std::string_view text, char groupMark)
{
    const std::size_t first = text.find(groupMark);
    if (first == std::string_view::npos)
        return std::ranges::all_of(text, isDigit);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if ((text.size() - at) % 4 == 0 ? text[at] != groupMark : !isDigit(text[at]))
            return false;
    }
    return first >= 1 && first <= 3;
}

// Parses "-1,204.50", "(12,5)" or "7%". Returns std::nullopt for a date, or two numbers that ran together.
std::optional<NumberForm> numberFormOf(std::string_view value)
{
    const std::size_t begin =
        !value.empty() && isDigit(value.front()) ? 0 : value.find_first_not_of("+-($€£");
    if (begin == std::string_view::npos || !hasDigit(value))
        return std::nullopt;
    value = value.substr(begin, value.find_last_not_of("%)-") + 1 - begin);
    for (const auto& [decimalMark, groupMark] : {std::pair('.', ','), std::pair(',', '.')}) {
        const std::size_t mark = std::min(value.rfind(decimalMark), value.size());
        const std::string_view fraction = value.substr(std::min(mark + 1, value.size()));
        if (isGroupedInteger(value.substr(0, mark), groupMark) && std::ranges::all_of(fraction, isDigit))
            return NumberForm{mark < value.size() ? decimalMark : '\0', fraction.size()};
    }
    return std::nullopt;
}

} // namespace

void ValueRules::learn(std::string_view value, bool isNew)
{
    value = trimmed(value);
    m_filled += value.empty() ? 0 : 1;
    if (!isNew || value.empty() || isNullMarker(value))
        return;
    ++m_distinct;
    m_hasSpaces = m_hasSpaces || std::ranges::any_of(value, isSpace);
    m_lengths.add(value.size());
    if (m_values.size() < mostKept)
        m_values.emplace(value.substr(0, longestCode));
    if (value.size() > m_longest)
        m_longest = std::max(m_longest, countCharacters(value));
    for (const char c : !m_hasSpaces ? value : "")
        m_bytes[static_cast<unsigned char>(c)] = true;
    if (value.size() > longestCode || !hasDigit(value))
        return;
    ++m_withDigits;
    m_numberLike += isNumberLike(value) ? 1 : 0;
    if (m_shapes.size() < mostKept)
        m_shapes.insert(coarseShape(value));
    if (const auto number = numberFormOf(value)) {
        ++m_numbers;
        m_fractions += number->decimalMark != 0 ? 1 : 0;
        m_numbersWithCommas += contains(value, ',') ? 1 : 0;
        m_decimals.add(number->decimals);
    }
}

bool ValueRules::hasEnoughValues() const
{
    const bool allNumbers = m_numberLike == m_distinct;
    return m_distinct > 0 && m_filled >= (allNumbers ? threshold::numbersForRule : threshold::valuesForRule);
}

bool ValueRules::holdsCodes() const
{
    // An address has digits and few shapes too, but it has words as well.
    return m_withDigits == m_distinct && (!m_hasSpaces || m_numberLike == m_distinct) &&
           m_shapes.size() < mostKept && m_shapes.size() * threshold::valuesPerShape <= m_filled;
}

bool ValueRules::hasFewValues() const
{
    return m_distinct < mostKept && m_numbers == 0 && m_distinct * threshold::valuesPerShape <= m_filled;
}

bool ValueRules::admits(std::string_view value, std::string_view delimiter) const
{
    value = trimmed(value);
    if (value.empty() || admitsAll())
        return true;
    if (const auto number = m_numbers > 0 ? numberFormOf(value) : std::nullopt)
        return (number->decimalMark != ',' || m_fractions > 0) &&
               !(m_lengths.isFixed() && m_distinct >= threshold::valuesForRule &&
                 value.size() < m_lengths.least);
    const bool hasNewDelimiter = !m_hasSpaces && !delimiter.empty() && contains(value, delimiter) &&
                                 !m_bytes.test(static_cast<unsigned char>(delimiter.front()));
    if (hasNewDelimiter || (!m_hasSpaces && std::ranges::any_of(value, isSpace)))
        return false;
    return !holdsCodes() || m_shapes.contains(coarseShape(value)) || isNullMarker(value);
}

bool ValueRules::looksCutShort(std::string_view value) const
{
    value = trimmed(value);
    if (value.empty() || !hasEnoughValues() || isNullMarker(value) || m_values.contains(value))
        return false;
    if (const auto next = m_values.upper_bound(value); hasFewValues())
        return next != m_values.end() && next->starts_with(value) && (*next)[value.size()] != ' ';
    if (m_numbers == m_distinct) {
        const auto number = numberFormOf(value);
        return (m_decimals.isFixed() && number && number->decimals < m_decimals.least) ||
               (m_lengths.isFixed() && m_distinct >= threshold::valuesForRule &&
                value.size() < m_lengths.least);
    }
    if (!holdsCodes())
        return false;
    const std::string shape = coarseShape(value);
    const auto next = m_shapes.lower_bound(shape);
    return next != m_shapes.end() && next->starts_with(shape) &&
           (*next != shape || (m_lengths.isFixed() && value.size() < m_lengths.least));
}

bool ValueRules::isComplete(std::string_view value) const
{
    const auto next = m_values.upper_bound(value);
    if (hasFewValues())
        return m_values.contains(value) && (next == m_values.end() || !next->starts_with(value));
    const auto number = hasEnoughValues() && m_numbers == m_distinct ? numberFormOf(value) : std::nullopt;
    return number && number->decimals > 0 && m_decimals.isFixed() && m_decimals.least == number->decimals;
}

bool ValueRules::lacksItsStart(std::string_view value) const
{
    if (hasEnoughValues() && holdsCodes() && m_lengths.isFixed())
        return !value.empty() && value.size() < m_lengths.least && !isNullMarker(value);
    return hasEnoughValues() && hasFewValues() && !m_values.contains(value) &&
           std::ranges::any_of(m_values, [&](const std::string& known) { return known.ends_with(value); });
}

std::string_view ValueRules::onlyValue() const
{
    return m_distinct == 1 && m_filled >= threshold::repairsForPattern ? std::string_view(*m_values.begin())
                                                                       : std::string_view();
}

} // namespace rowmend
