#include "engine/table/decimal.h"

#include "engine/base/ascii.h"

#include <QByteArray>

#include <charconv>
#include <cmath>
#include <tuple>

namespace rowmend {
namespace {

// The tuples of two unsigned numbers compare as the numbers do.
auto magnitudeOf(std::string_view decimal)
{
    decimal.remove_prefix(std::min(decimal.find_first_not_of("+-0"), decimal.size()));
    decimal = withoutTrailingZeros(decimal);
    return std::tuple(std::min(decimal.find('.'), decimal.size()), decimal);
}

} // namespace

std::string_view withoutTrailingZeros(std::string_view decimal)
{
    if (decimal.find('.') == std::string_view::npos || contains(decimal, 'e'))
        return decimal;
    const std::size_t last = decimal.find_last_not_of('0');
    return decimal.substr(0, decimal[last] == '.' ? last : last + 1);
}

int compareDecimals(std::string_view a, std::string_view b)
{
    const auto first = magnitudeOf(a);
    const auto second = magnitudeOf(b);
    const auto signOf = [](std::string_view decimal, const auto& magnitude) {
        return std::get<1>(magnitude).empty() ? 0 : (decimal.starts_with('-') ? -1 : 1);
    };
    const int sign = signOf(a, first);
    if (sign != signOf(b, second))
        return sign - signOf(b, second);
    return first == second ? 0 : (first < second ? -sign : sign);
}

void DecimalSum::add(std::string_view decimal)
{
    constexpr std::size_t mostDigits = 38;
    Digits digits = 0;
    m_isLost |= decimal.size() > mostDigits || contains(decimal, 'e');
    if (m_isLost)
        return;
    for (const char c : decimal) {
        if (isDigit(c))
            digits = (10 * digits) + (c - '0');
    }
    const std::size_t point = decimal.find('.');
    add(decimal.starts_with('-') ? -digits : digits,
        point == std::string_view::npos ? 0 : static_cast<int>(decimal.size() - point - 1));
}

void DecimalSum::add(const DecimalSum& other)
{
    m_isLost |= other.m_isLost;
    add(other.m_digits, other.m_scale);
}

void DecimalSum::add(Digits digits, int scale)
{
    for (; m_scale < scale; ++m_scale)
        m_isLost |= __builtin_mul_overflow(m_digits, 10, &m_digits);
    for (; scale < m_scale; ++scale)
        m_isLost |= __builtin_mul_overflow(digits, 10, &digits);
    m_isLost |= __builtin_add_overflow(m_digits, digits, &m_digits);
}

std::optional<std::string> DecimalSum::text() const
{
    if (m_isLost)
        return std::nullopt;
    std::string reversed;
    Digits rest = m_digits;
    for (int place = 0; rest != 0 || place <= m_scale; ++place, rest /= 10) {
        if (place == m_scale && place > 0)
            reversed += '.';
        reversed += static_cast<char>('0' + std::abs(static_cast<int>(rest % 10)));
    }
    return (m_digits < 0 ? "-" : "") + std::string(reversed.rbegin(), reversed.rend());
}

void NumberSum::add(std::string_view text)
{
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number))
        return;
    m_approximate = m_approximate.value_or(0) + number;
    m_exact.add(lowered(text));
}

std::optional<std::string> NumberSum::text() const
{
    constexpr int doubleDigits = 15;
    if (!m_approximate)
        return std::nullopt;
    return m_exact.text().value_or(QByteArray::number(*m_approximate, 'g', doubleDigits).toStdString());
}

} // namespace rowmend
