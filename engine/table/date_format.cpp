#include "engine/table/date_format.h"

#include "engine/table/date_words.h"
#include "engine/table/locales.h"
#include "engine/table/scanning.h"

#include <charconv>
#include <cmath>

namespace rowmend {
namespace {

constexpr int secondsPerDay = 86'400;
constexpr std::string_view digitLetters = "yMdHmsS";

// Letters match in either case, and a space matches any run of spaces.
bool takeLiteral(std::string_view& text, std::string_view literal)
{
    for (const char c : literal) {
        if (c == ' ' ? !takeSpaces(text) : text.empty() || toLower(text.front()) != toLower(c))
            return false;
        text.remove_prefix(c == ' ' ? 0 : 1);
    }
    return true;
}

} // namespace

void DateTime::moveToUtc()
{
    if (!date || !second || !offset)
        return;
    const auto instant = std::chrono::sys_days(*date) + std::chrono::seconds(*second - (60 * *offset));
    const auto day = std::chrono::floor<std::chrono::days>(instant);
    date = day;
    second = static_cast<int>((instant - day).count());
    offset = 0;
}

[[gnu::flatten]] void DateTime::writeIso(std::string& out) const
{
    std::array<char, 19> text{};
    std::size_t size = 0;
    const auto add = [&](char before, unsigned number) {
        if (before != 0)
            text[size++] = before;
        text[size++] = static_cast<char>('0' + (number / 10));
        text[size++] = static_cast<char>('0' + (number % 10));
    };
    if (date) {
        const auto year = static_cast<unsigned>(static_cast<int>(date->year()));
        add(0, year / 100);
        add(0, year % 100);
        add('-', static_cast<unsigned>(date->month()));
        add('-', static_cast<unsigned>(date->day()));
    }
    if (second) {
        const auto time = static_cast<unsigned>(*second);
        add(date ? 'T' : '\0', time / 3600);
        add(':', time / 60 % 60);
        add(':', time % 60);
    }
    out.assign(text.data(), size);
    if (!second)
        return;
    if (!fraction.empty())
        (out += '.') += fraction;
    if (offset) {
        size = 0;
        add(*offset < 0 ? '-' : '+', static_cast<unsigned>(std::abs(*offset) / 60));
        add(':', static_cast<unsigned>(std::abs(*offset) % 60));
        out.append(text.data(), size);
    }
}

bool DateFormat::has(char letter) const
{
    return std::ranges::count(m_steps, letter, &Step::letter) > 0;
}

bool DateFormat::hasTwoDigitYear() const
{
    return std::ranges::any_of(m_steps,
                               [](const Step& step) { return step.letter == 'y' && step.width == 2; });
}

bool DateFormat::addField(char letter, std::size_t width)
{
    constexpr std::string_view synonyms = "uLhZzx";
    if (const std::size_t at = synonyms.find(letter); at != std::string_view::npos)
        letter = "yMHXXX"[at];
    letter = letter == 'M' && width >= 3 ? 'N' : letter;
    if (!contains("yMNdHmsSaXE", letter) || has(letter))
        return false;
    Step step{letter, letter == 'y' && width != 2 ? 4 : (letter == 'S' ? width : 2)};
    if (!m_steps.empty() && contains(digitLetters, letter) && contains(digitLetters, m_steps.back().letter))
        step.isPacked = m_steps.back().isPacked = true;
    m_steps.push_back(std::move(step));
    return true;
}

std::optional<DateFormat> DateFormat::parse(std::string_view pattern)
{
    DateFormat format;
    format.m_pattern = pattern;
    if (pattern == "excel" || pattern == "excel1904")
        return format;
    bool isQuoted = false;
    bool hasTwelveHours = false;
    for (std::size_t at = 0, end = 0; at < pattern.size(); at = end) {
        const char c = pattern[at];
        end = at + 1;
        if (c == '\'' && !pattern.substr(end).starts_with('\'')) {
            isQuoted = !isQuoted;
        } else if (!isQuoted && (isUpper(c) || isLower(c))) {
            end = std::min(pattern.find_first_not_of(c, at), pattern.size());
            hasTwelveHours |= c == 'h';
            if (!format.addField(c, end - at))
                return std::nullopt;
        } else {
            end += c == '\'' ? 1 : 0;
            if (format.m_steps.empty() || format.m_steps.back().letter != 0)
                format.m_steps.emplace_back();
            format.m_steps.back().text += c;
        }
    }
    // "mm" for the month, and "hh" without AM or PM, are common slips.
    const bool hasMonth = format.has('M') || format.has('N');
    const bool isComplete =
        format.has('y') == hasMonth && (hasMonth || (format.has('H') && !format.has('d'))) &&
        (format.has('H') || !(format.has('m') || format.has('X'))) && (format.has('a') || !hasTwelveHours);
    if (std::ranges::all_of(format.m_steps, [](const Step& step) {
            return step.letter == 0 || contains("yMdHms", step.letter);
        })) {
        for (const Step& step : format.m_steps)
            format.m_fixedSize += step.width + step.text.size();
    }
    return isComplete && !isQuoted ? std::optional(std::move(format)) : std::nullopt;
}

struct DateFormat::Fields {
    std::string_view language;
    DateTime moment;
    int year = -1;
    int month = 0;
    int day = 1;
    int hour = -1;
    int minute = 0;
    int second = 0;
    std::optional<int> halfOfDay;

    void set(const Step& step, int number)
    {
        switch (step.letter) {
        case 'y':
            year = step.width == 4 ? number
                                   : firstTwoDigitYear + ((number + 100 - (firstTwoDigitYear % 100)) % 100);
            break;
        case 'M': month = number; break;
        case 'd': day = number; break;
        case 'H': hour = number; break;
        case 'm': minute = number; break;
        default: second = number; break;
        }
    }
};

// Most dates have every part at its full width, and are read here at a fraction of the cost.
bool DateFormat::takeFixedWidths(std::string_view text, Fields& fields) const
{
    if (text.size() != m_fixedSize || text.empty())
        return false;
    const char* next = text.data();
    bool fits = true;
    const auto takePair = [&] {
        fits &= isDigit(next[0]) && isDigit(next[1]);
        next += 2;
        return (10 * (next[-2] - '0')) + (next[-1] - '0');
    };
    for (const Step& step : m_steps) {
        if (step.letter == 0) {
            for (const char literal : step.text)
                fits &= *next++ == literal;
        } else {
            const int first = takePair();
            fields.set(step, step.width == 4 ? (100 * first) + takePair() : first);
        }
    }
    return fits;
}

[[gnu::noinline]] bool DateFormat::take(const Step& step, std::string_view& text, Fields& fields)
{
    switch (step.letter) {
    case 0: return takeLiteral(text, step.text);
    case 'N':
        return (fields.month = monthNamed(fields.moment.monthName = takeWord(text), fields.language)) > 0;
    case 'E': return isWeekdayName(takeWord(text));
    case 'a': return (fields.halfOfDay = takeHalfOfDay(text)).has_value();
    case 'X': return (fields.moment.offset = takeOffset(text)).has_value();
    case 'S': return !(fields.moment.fraction = takeDigits(text)).empty();
    default: break;
    }
    const std::string_view digits = takeDigits(text, step.width);
    fields.set(step, numberOf(digits));
    if (step.letter == 'd')
        takeOrdinalSuffix(text);
    return digits.size() == step.width || (!digits.empty() && !step.isPacked && step.letter != 'y');
}

[[gnu::flatten]] std::optional<DateTime> DateFormat::read(std::string_view text,
                                                          std::string_view language) const
{
    if (isSerial())
        return readSerial(text);
    Fields fields;
    fields.language = language;
    if (!takeFixedWidths(text, fields) && (!std::ranges::all_of(m_steps, [&](const Step& step) {
            return take(step, text, fields);
        }) || !text.empty()))
        return std::nullopt;
    if (fields.year >= 0) {
        fields.moment.date = std::chrono::year(fields.year) / fields.month / fields.day;
        if (fields.year == 0 || !fields.moment.date->ok())
            return std::nullopt;
    }
    if (fields.hour >= 0) {
        if (fields.hour > (fields.halfOfDay == 0 ? 12 : 23) || fields.minute > 59 || fields.second > 59)
            return std::nullopt;
        const int hour = fields.halfOfDay ? (fields.hour % 12) + *fields.halfOfDay : fields.hour;
        fields.moment.second = (3600 * hour) + (60 * fields.minute) + fields.second;
    }
    return fields.moment;
}

// A serial's decimals only approximate a time, which is therefore taken to the nearest second.
[[gnu::noinline]] std::optional<DateTime> DateFormat::readSerial(std::string_view text) const
{
    using namespace std::chrono;
    constexpr int lastDayOf9999 = 2'957'003;
    constexpr int leapDayOf1900 = 60; // Excel counts it, though that day never was.
    const std::string_view digits = takeDigits(text, 7);
    const bool hasMark = takePrefix(text, ".") || takePrefix(text, ",");
    const std::string fraction = "0." + std::string(hasMark ? takeDigits(text) : "");
    const bool isFrom1904 = m_pattern != "excel";
    const int serial = numberOf(digits);
    if (digits.empty() || !text.empty() || serial > lastDayOf9999 ||
        (!isFrom1904 && (serial == 0 || serial == leapDayOf1900)))
        return std::nullopt;
    double share = 0;
    std::from_chars(fraction.data(), fraction.data() + fraction.size(), share);
    const auto time = static_cast<int>(std::lround(share * secondsPerDay));
    const sys_days start =
        isFrom1904 ? sys_days(1904y / 1 / 1) : sys_days(1899y / 12 / (serial < leapDayOf1900 ? 31 : 30));
    return DateTime{.date = start + days(serial + (time / secondsPerDay)),
                    .second = hasMark ? std::optional(time % secondsPerDay) : std::nullopt};
}

std::string DateFormat::example() const
{
    if (isSerial())
        return m_pattern == "excel" ? "46022" : "44560";
    std::string text;
    for (const Step& step : m_steps) {
        constexpr std::string_view letters = "MNdmsSaXEHy";
        const std::array<std::string_view, letters.size()> parts{"12",
                                                                 "Dec",
                                                                 "31",
                                                                 "05",
                                                                 "09",
                                                                 "250",
                                                                 "PM",
                                                                 "+01:00",
                                                                 "Wed",
                                                                 has('a') ? "02" : "14",
                                                                 step.width == 2 ? "25" : "2025"};
        text += step.letter == 0 ? step.text : parts.at(letters.find(step.letter));
    }
    return text;
}

} // namespace rowmend
