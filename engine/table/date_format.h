#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rowmend {

// Holds a date, a time of day, or both.
struct DateTime {
    std::optional<std::chrono::year_month_day> date;
    std::optional<int> second;  // It counts from midnight.
    std::string_view fraction;  // These are the second's decimals, as they were written.
    std::optional<int> offset;  // It is in minutes east of UTC.
    std::string_view monthName; // It is empty if the month was a number.

    void moveToUtc();
    void writeIso(std::string& out) const;
};

// Two-digit years stand for this year and the 99 after it. It never moves, so a file always reads the same.
inline constexpr int firstTwoDigitYear = 1950;

// Reads values by a pattern in ICU's letters, such as "dd.MM.yyyy HH:mm". docs/columns.md lists the letters.
// ICU's own parser is too slow for every value of a file, and knows one language at a time.
class DateFormat {
public:
    // Also takes "excel" and "excel1904", for a spreadsheet's serial numbers.
    static std::optional<DateFormat> parse(std::string_view pattern);

    const std::string& pattern() const { return m_pattern; }
    bool isSerial() const { return m_steps.empty(); }
    bool hasDate() const { return isSerial() || has('y'); }
    bool hasDay() const { return isSerial() || has('d'); }
    bool hasTime() const { return has('H'); }
    bool hasOffset() const { return has('X'); }
    bool hasTwoDigitYear() const;

    // The text must have no padding. Returns nothing unless all of it fits, and the date exists.
    std::optional<DateTime> read(std::string_view text, std::string_view language = {}) const;
    // Returns 31 December 2025, 14:05:09 in this format.
    std::string example() const;
    bool operator==(const DateFormat& other) const { return m_pattern == other.m_pattern; }

private:
    struct Step {
        char letter = 0; // It is 0 for literal text, and N for a month's name.
        std::size_t width = 0;
        bool isPacked = false; // Digits follow or precede it directly, so it needs its full width.
        std::string text;
    };
    struct Fields;

    bool has(char letter) const;
    bool addField(char letter, std::size_t width);
    static bool take(const Step& step, std::string_view& text, Fields& fields);
    bool takeFixedWidths(std::string_view text, Fields& fields) const;
    std::optional<DateTime> readSerial(std::string_view text) const;

    std::string m_pattern;
    std::vector<Step> m_steps;
    std::size_t m_fixedSize = 0; // It is the length with full widths, if there are only digits and literals.
};

} // namespace rowmend
