#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// A cell gives its stored value, and never the rounded one that a spreadsheet shows. Its number format
// decides only whether that value is a number, a date, a time or a code.
namespace rowmend {

// A spreadsheet keeps this many significant digits of a number.
inline constexpr std::size_t spreadsheetDigits = 15;
inline constexpr std::int64_t millisecondsPerDay = 86'400'000;

enum class DateSystem : std::uint8_t { From1900, From1904 };

class NumberStyle {
public:
    NumberStyle() = default;
    // `format` is such as "dd/mm/yyyy" or "#,##0.00".
    explicit NumberStyle(std::string_view format);
    // A workbook does not spell out the formats that have an id below 164.
    static NumberStyle builtIn(unsigned id);

    bool isPlain() const { return m_kind == Kind::Plain; }
    bool isCode() const { return m_kind == Kind::Code; }

    // Returns ISO 8601, a code with its leading zeros, or the shortest decimal that gives the number.
    std::string text(double number, DateSystem dates) const;
    // Does the same for a cell that stores an ISO 8601 time itself.
    std::string textOfIsoTime(std::string_view stored) const;

private:
    enum class Kind : std::uint8_t { Plain, Code, Date, Time, Timestamp, Duration };

    explicit NumberStyle(Kind kind) : m_kind(kind) {}
    std::string timeText(double days, DateSystem dates) const;

    Kind m_kind = Kind::Plain;
    std::string m_codePattern; // Each NUL stands for a digit.
};

// Returns nothing unless all the text is a finite number.
std::optional<double> parseStoredNumber(std::string_view text);
// Returns whether the text is already the shortest decimal for its number. This check is fast, not
// exhaustive.
bool isShortestDecimal(std::string_view text);

} // namespace rowmend
