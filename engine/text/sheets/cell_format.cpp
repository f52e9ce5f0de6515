#include "engine/text/sheets/cell_format.h"

#include "engine/base/ascii.h"

#include <array>
#include <charconv>
#include <chrono>
#include <cmath>

namespace rowmend {
namespace {

struct FormatParts {
    std::string symbols; // They are in lower case, without the literal text.
    std::string pattern; // It has the literal text, and NUL for each 0.
    bool countsHours = false;
};

// Splits the first section of a format, which is the one for positive numbers.
FormatParts splitFormat(std::string_view format)
{
    FormatParts parts;
    for (std::size_t at = 0; at < format.size() && format[at] != ';'; ++at) {
        const char c = format[at];
        if (c == '"' || c == '[') {
            const std::size_t end = std::min(format.find(c == '"' ? '"' : ']', at + 1), format.size());
            const std::string_view inner = format.substr(at + 1, end - at - 1);
            parts.pattern += c == '"' ? inner : "";
            parts.countsHours |= c == '[' && !inner.empty() && contains("hh mm ss", lowered(inner));
            at = end;
        } else if (contains("\\_*", c)) {
            parts.pattern += c == '\\' ? format.substr(at + 1, 1) : "";
            ++at;
        } else if (contains(" -()", c)) {
            parts.pattern += c;
        } else {
            parts.symbols += toLower(c);
            parts.pattern += c == '0' ? '\0' : c;
        }
    }
    return parts;
}

std::string shortestDecimal(double number)
{
    constexpr int mostZeros = 30;
    std::array<char, 32> buffer{};
    char* const end =
        std::to_chars(buffer.begin(), buffer.end(), number + 0.0, std::chars_format::scientific).ptr;
    const std::string_view scientific(buffer.data(), end);
    const std::size_t mark = scientific.find('e');
    const int exponent =
        mark == std::string_view::npos ? mostZeros : std::stoi(std::string(scientific.substr(mark + 1)));
    if (std::abs(exponent) >= mostZeros)
        return std::string(scientific);
    std::string digits;
    std::ranges::copy_if(scientific.substr(0, mark), std::back_inserter(digits), isDigit);
    const auto wholeDigits = static_cast<std::size_t>(std::max(exponent + 1, 1));
    digits.insert(0, static_cast<std::size_t>(std::max(-exponent, 0)), '0');
    digits.resize(std::max(digits.size(), wholeDigits), '0');
    if (digits.size() > wholeDigits)
        digits.insert(wholeDigits, 1, '.');
    return number < 0 ? '-' + digits : digits;
}

std::string zeroPadded(std::int64_t number, std::size_t width)
{
    const std::string digits = std::to_string(number);
    return std::string(width - std::min(width, digits.size()), '0') + digits;
}

std::string clockText(std::int64_t milliseconds)
{
    const std::int64_t seconds = milliseconds / 1000;
    return zeroPadded(seconds / 3600, 2) + ':' + zeroPadded(seconds / 60 % 60, 2) + ':' +
           zeroPadded(seconds % 60, 2) +
           (milliseconds % 1000 == 0 ? "" : '.' + zeroPadded(milliseconds % 1000, 3));
}

std::string dayText(std::int64_t serial, DateSystem dates)
{
    using namespace std::chrono;
    // The 1900 system counts a 29 February 1900, which did not exist.
    constexpr std::int64_t leapDay = 60;
    const bool isBeforeLeapDay = dates == DateSystem::From1900 && serial > 0 && serial <= leapDay;
    if (isBeforeLeapDay && serial == leapDay)
        return "1900-02-29";
    const sys_days first =
        dates == DateSystem::From1904 ? sys_days(1904y / 1 / 1) : sys_days(1899y / 12 / 30);
    const year_month_day date(first + days(serial + (isBeforeLeapDay ? 1 : 0)));
    return zeroPadded(int{date.year()}, 4) + '-' + zeroPadded(unsigned{date.month()}, 2) + '-' +
           zeroPadded(unsigned{date.day()}, 2);
}

std::string codeText(std::string digits, std::string pattern)
{
    for (std::size_t at = pattern.size(); at-- > 0;) {
        if (pattern[at] != '\0')
            continue;
        // The first place takes all the digits that are left.
        const std::size_t taken =
            pattern.find('\0') == at ? digits.size() : std::min<std::size_t>(digits.size(), 1);
        pattern.replace(at, 1, taken == 0 ? "0" : digits.substr(digits.size() - taken));
        digits.resize(digits.size() - taken);
    }
    return pattern;
}

} // namespace

NumberStyle::NumberStyle(std::string_view format)
{
    constexpr std::size_t longestFormat = 255;
    FormatParts parts = splitFormat(format.substr(0, longestFormat));
    std::string& symbols = parts.symbols;
    if (symbols.size() > 1 && symbols.find_first_not_of('0') == std::string::npos) {
        m_kind = Kind::Code;
        m_codePattern = parts.pattern.substr(0, parts.pattern.rfind('\0') + 1);
        return;
    }
    for (const std::string_view word : {"general", "standard", "am/pm", "s.000", "s.00", "s.0"}) {
        if (const std::size_t at = symbols.find(word); at != std::string::npos)
            symbols.replace(at, word.size(), word.starts_with("s.") ? "s" : "");
    }
    const auto hasAny = [&](const char* letters) {
        return symbols.find_first_of(letters) != std::string::npos;
    };
    if (parts.countsHours)
        m_kind = Kind::Duration;
    else if (hasAny("0#?"))
        m_kind = Kind::Plain;
    else if (hasAny("hs"))
        m_kind = hasAny("dy") ? Kind::Timestamp : Kind::Time;
    else if (hasAny("dmy"))
        m_kind = Kind::Date;
}

NumberStyle NumberStyle::builtIn(unsigned id)
{
    const auto isIn = [id](unsigned first, unsigned last) { return id >= first && id <= last; };
    if (id == 22 || id == 77)
        return NumberStyle(Kind::Timestamp);
    if (id == 46 || id == 79)
        return NumberStyle(Kind::Duration);
    if (isIn(18, 21) || isIn(32, 33) || isIn(45, 47) || isIn(75, 80))
        return NumberStyle(Kind::Time);
    // Those from 27 on are the dates of East Asian and Thai editions.
    return NumberStyle(isIn(14, 17) || isIn(27, 36) || isIn(50, 58) || isIn(71, 81) ? Kind::Date
                                                                                    : Kind::Plain);
}

std::string NumberStyle::text(double number, DateSystem dates) const
{
    // These are the serial numbers of the years 1 and 9999, less the gap between the two date systems.
    constexpr double firstDay = -693'593;
    constexpr double lastDay = 2'958'466;
    constexpr double gap = 1462;
    constexpr double largestCode = 1e15;
    if (m_kind == Kind::Code && number >= 0 && number < largestCode && number == std::floor(number))
        return codeText(shortestDecimal(number), m_codePattern);
    const double day = number + (dates == DateSystem::From1904 ? gap : 0);
    const bool isTime = m_kind != Kind::Plain && m_kind != Kind::Code && day >= firstDay && day < lastDay;
    return isTime ? timeText(number, dates) : shortestDecimal(number);
}

// A time that the format hides is kept, and so is a date.
std::string NumberStyle::timeText(double days, DateSystem dates) const
{
    constexpr double longestTime = 366;
    const std::int64_t milliseconds = std::llround(days * millisecondsPerDay);
    if (m_kind == Kind::Duration || (m_kind == Kind::Time && std::abs(days) < longestTime))
        return (milliseconds < 0 ? "-" : "") + clockText(std::abs(milliseconds));
    const std::int64_t time = ((milliseconds % millisecondsPerDay) + millisecondsPerDay) % millisecondsPerDay;
    const std::int64_t day = (milliseconds - time) / millisecondsPerDay;
    if (day == 0 && dates == DateSystem::From1900) // There is no such day.
        return m_kind == Kind::Date && time == 0 ? "0" : clockText(time);
    return dayText(day, dates) + (m_kind == Kind::Date && time == 0 ? "" : 'T' + clockText(time));
}

std::string NumberStyle::textOfIsoTime(std::string_view stored) const
{
    constexpr std::string_view midnight = "T00:00:00";
    if (const std::size_t point = stored.rfind('.');
        point != std::string_view::npos && stored.find_first_not_of('0', point + 1) == std::string_view::npos)
        stored = stored.substr(0, point);
    if (stored.starts_with("1899-12-30T") || stored.starts_with("1899-12-31T"))
        return std::string(afterLast(stored, "T"));
    if (m_kind != Kind::Timestamp && stored.ends_with(midnight))
        stored.remove_suffix(midnight.size());
    return std::string(stored);
}

std::optional<double> parseStoredNumber(std::string_view text)
{
    text = trimmed(text);
    double number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    return failure == std::errc() && end == text.data() + text.size() && std::isfinite(number)
               ? std::optional(number)
               : std::nullopt;
}

// A double keeps every decimal of up to 15 digits apart from all others.
bool isShortestDecimal(std::string_view text)
{
    if (text.starts_with('-') && text != "-0")
        text.remove_prefix(1);
    const std::size_t points = countOf(text, ".");
    return !text.empty() && text.size() <= spreadsheetDigits + points && points <= 1 &&
           isDigit(text.front()) && (text.front() != '0' || text.size() == 1 || text[1] == '.') &&
           (points == 0 || (text.back() != '0' && text.back() != '.')) &&
           std::ranges::all_of(text, [](char c) { return isDigit(c) || c == '.'; });
}

} // namespace rowmend
