#include "engine/table/date_shape.h"

#include "engine/table/date_words.h"
#include "engine/table/locales.h"
#include "engine/table/scanning.h"

#include <vector>

namespace rowmend {
namespace {

constexpr auto fillerWords = std::to_array<std::string_view>(
    {"t", "de", "del", "of", "at", "the", "den", "der", "um", "uhr", "à",  "às",   "feira", "kl", "г",
     "р", "年", "月",  "日", "년", "월",  "일",  "分",  "秒", "분",  "초", "ngày", "tháng", "năm"});
constexpr auto hourMarks = std::to_array<std::string_view>({":", ".", "h", "時", "时", "시"});

// This stands in a pattern for a part of the date, until its order is known.
constexpr char datePart = '\1';
constexpr std::size_t namedMonth = 0;

// Turns a value into a pattern, from left to right.
class ShapeReader {
public:
    // "mar" is March, but also Tuesday in Spanish.
    enum class FirstWord : std::uint8_t { Month, Weekday };

    ShapeReader(std::string_view text, FirstWord firstWord) : m_rest(text), m_firstWord(firstWord) {}

    std::optional<DateShape> read()
    {
        while (!m_rest.empty()) {
            if (!takeNext())
                return std::nullopt;
        }
        if (m_hasHalfOfDay && m_hourAt)
            m_pattern.replace(*m_hourAt, 2, "hh");
        return m_hasHalfOfDay && !m_hourAt ? std::nullopt : shape();
    }

private:
    bool takeNext()
    {
        if (takeSpaces(m_rest)) {
            m_pattern += ' ';
        } else if (isDigit(m_rest.front())) {
            return takeTime() || takeNumber();
        } else if (m_hourAt && takeOffset(m_rest)) {
            m_pattern += "XXX";
        } else if (takeHalfOfDay(m_rest)) {
            m_pattern += 'a';
            m_hasHalfOfDay = true;
        } else if (contains("-/.,:()_", m_rest.front())) {
            m_pattern += std::exchange(m_rest, m_rest.substr(1)).front();
        } else {
            return takeName();
        }
        return true;
    }

    bool takeName()
    {
        const std::string_view before = m_rest;
        const std::string_view word = takeWord(m_rest);
        const bool isFiller = std::ranges::count(fillerWords, lowered(word)) > 0;
        // "(月)" is Monday.
        const bool prefersWeekday =
            m_pattern.ends_with('(') || (m_pattern.empty() && m_firstWord == FirstWord::Weekday);
        if (isFiller && !prefersWeekday) {
            const std::string text(before.substr(0, before.size() - m_rest.size()));
            m_pattern += isAscii(word.back()) ? '\'' + text + '\'' : text;
        } else if (!prefersWeekday && m_parts.size() < 3 && monthNamed(word) > 0) {
            m_pattern += datePart;
            m_parts.push_back(namedMonth);
        } else if (!word.empty() && isWeekdayName(word)) {
            m_pattern += "EEE";
        } else {
            return false;
        }
        return true;
    }

    bool hasWholeDate() const { return m_parts.size() == 3 || m_packed; }

    bool takeTime()
    {
        // The year of 01MAR26:10:15:00 looks like an hour.
        if (m_hourAt || (m_parts.size() == 2 && m_pattern.ends_with(datePart)))
            return false;
        std::string_view rest = m_rest;
        const std::size_t size = takeDigits(rest).size();
        std::string time = "HH";
        const auto* const mark = std::ranges::find_if(hourMarks, [&](std::string_view each) {
            return (each == ":" || hasWholeDate()) && takePrefix(rest, each);
        });
        if (mark == hourMarks.end()) {
            std::string_view after = rest;
            takeSpaces(after);
            if (!hasWholeDate() || (size != 4 && size != 6 && (size > 2 || !takeHalfOfDay(after))))
                return false;
            time += std::string_view("mmss").substr(0, std::max<std::size_t>(size, 2) - 2);
        } else {
            time += *mark == "h" ? "'h'" : *mark;
            if (size > 2 || !takeMinutes(rest, *mark, time))
                return false;
        }
        if (std::string_view after = rest.substr(std::min<std::size_t>(rest.size(), 1));
            time.ends_with("ss") && !takeDigits(after).empty() && contains(".,", rest.front())) {
            time += rest.front() + std::string("SSS");
            rest = after;
        }
        m_hourAt = m_pattern.size();
        m_pattern += time;
        m_rest = rest;
        return true;
    }

    static bool takeMinutes(std::string_view& rest, std::string_view hourMark, std::string& time)
    {
        const bool isWord = !isAscii(hourMark.front());
        time += isWord && takeSpaces(rest) ? " mm" : "mm";
        const std::size_t size = takeDigits(rest).size();
        for (const std::string_view mark : {hourMark, std::string_view("分"), std::string_view("분 ")}) {
            if (std::string_view after = rest; takePrefix(after, mark) && !takeDigits(after, 2).empty()) {
                time.append(mark).append("ss");
                rest = after;
                break;
            }
        }
        return size == 2 || (size == 1 && (isWord || time.ends_with("ss")));
    }

    bool takeNumber()
    {
        const std::string_view digits = takeDigits(m_rest);
        const std::size_t size = digits.size();
        if (hasWholeDate())
            return false;
        m_pattern += datePart;
        if (m_parts.empty() && (size == 8 || size == 12 || size == 14)) {
            // A century cannot be a month, so the fifth and sixth digits say where the year is.
            m_packed = numberOf(digits.substr(4, 2)) > 12 ? DateShape{"ddMMyyyy", "MMddyyyy"}
                                                          : inAnyOrder("yyyyMMdd");
            if (size > 8)
                m_hourAt = m_pattern.size();
            m_pattern += std::string_view("HHmmss").substr(0, size - 8);
            return true;
        }
        takeOrdinalSuffix(m_rest);
        m_parts.push_back(size);
        return size <= 2 || size == 4;
    }

    // `letters` has one of y, M and d for each part.
    std::string patternFor(std::string_view letters) const
    {
        std::string pattern = m_pattern;
        for (std::size_t part = 0; part < letters.size(); ++part) {
            const std::size_t size = m_parts[part];
            if (size == namedMonth ? letters[part] != 'M' : size == 4 && letters[part] != 'y')
                return {};
            pattern.replace(pattern.find(datePart), 1,
                            size == namedMonth ? 3 : std::max<std::size_t>(size, 2), letters[part]);
        }
        return pattern;
    }

    static DateShape inAnyOrder(const std::string& pattern) { return {pattern, pattern, pattern}; }

    std::optional<DateShape> shape() const
    {
        DateShape shape;
        if (m_packed) {
            std::ranges::transform(*m_packed, shape.begin(), [&](const std::string& date) {
                return date.empty() ? date
                                    : std::string(m_pattern).replace(m_pattern.find(datePart), 1, date);
            });
        } else if (m_parts.empty() && m_hourAt) {
            shape = inAnyOrder(m_pattern);
        } else if (m_parts.size() == 2 && !m_hourAt) {
            shape = inAnyOrder(monthPattern());
        } else if (m_parts.size() == 3) {
            shape = {patternFor("dMy"), patternFor("Mdy"), patternFor("yMd")};
            if (m_parts[0] == 4 || contains(m_pattern, "年") || contains(m_pattern, "년"))
                shape = inAnyOrder(shape[2]);
            else if (shape[0].empty() || shape[1].empty())
                shape = shapeWithMonthName(shape);
        }
        return shape == DateShape() ? std::nullopt : std::optional(shape);
    }

    // A name leaves no doubt about the month, but 26-Mar-01 may still start with its year.
    static DateShape shapeWithMonthName(const DateShape& shape)
    {
        const std::string& yearLast = shape[0].empty() ? shape[1] : shape[0];
        return {yearLast, yearLast, shape[2].empty() ? yearLast : shape[2]};
    }

    // Returns the pattern of a month without a day. Excel writes March 2026 as Mar-26.
    std::string monthPattern() const
    {
        const bool hasName = std::ranges::count(m_parts, namedMonth) > 0;
        if (m_parts[0] == 4)
            return hasName || (m_parts[1] == 2 && m_pattern[1] != '.') || contains(m_pattern, "月")
                       ? patternFor("yM")
                       : "";
        const bool hasYear =
            m_parts[1] == 4 || (m_parts[0] == namedMonth && m_parts[1] == 2 && m_pattern[1] == '-');
        return hasYear && (hasName || contains("/.-", m_pattern[1])) ? patternFor("My") : "";
    }

    std::string_view m_rest;
    FirstWord m_firstWord;
    std::string m_pattern;
    std::vector<std::size_t> m_parts; // Each is a number of digits, or namedMonth.
    std::optional<std::size_t> m_hourAt;
    std::optional<DateShape> m_packed; // It is set for a date without separators.
    bool m_hasHalfOfDay = false;
};

} // namespace

std::optional<DateShape> dateShapeOf(std::string_view text)
{
    constexpr std::size_t shortest = 4;
    constexpr std::size_t longest = 90;
    if (text.size() < shortest || text.size() > longest || std::ranges::none_of(text, isDigit))
        return std::nullopt;
    const auto shape = ShapeReader(text, ShapeReader::FirstWord::Month).read();
    return shape || !isLetter(text.front()) ? shape
                                            : ShapeReader(text, ShapeReader::FirstWord::Weekday).read();
}

} // namespace rowmend
