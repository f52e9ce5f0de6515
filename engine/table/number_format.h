#pragma once

#include "engine/table/scanning.h"

#include <optional>
#include <string>
#include <string_view>

// Reads numbers as people and programs write them.
namespace rowmend {

// Holds a number such as "-12,50". Most are so simple, and are read without the functions below.
struct SimpleNumber {
    std::string_view whole;
    char mark = 0;
    std::string_view fraction;
};

// Takes only digits that do not start with a needless zero, an optional minus, and one optional mark.
[[gnu::always_inline]] inline bool readSimpleNumber(std::string_view text, SimpleNumber& number)
{
    const bool isNegative = takePrefix(text, "-");
    number.whole = takeDigits(text);
    number.mark = takePrefix(text, ".") ? '.' : (takePrefix(text, ",") ? ',' : '\0');
    number.fraction = takeDigits(text);
    return text.empty() && !number.whole.empty() && number.fraction.empty() == (number.mark == 0) &&
           (number.whole.front() != '0' || (number.whole.size() == 1 && !isNegative));
}

// Holds the parts of a number such as "(€ 1.200,50)". The marks in its body are not interpreted yet.
struct WrittenNumber {
    std::string_view body;
    std::string_view unit; // It is a currency, "%", or empty.
    bool isNegative = false;
    bool hasPlus = false;
    std::optional<int> exponent;
};

// The text must have no padding.
std::optional<WrittenNumber> splitNumber(std::string_view text);

struct NumberDigits {
    std::string_view whole; // It still has its group marks.
    std::string_view fraction;
    int wholeDigits = 0;
    char groupMark = 0; // A space or an apostrophe stands for any kind of them.

    bool hasLeadingZero() const { return whole.size() > 1 && whole.front() == '0'; }
};

// Returns nothing unless the marks are in their right places. Groups have three digits, or two as in India.
std::optional<NumberDigits> readDigits(std::string_view body, char decimalMark);

// Returns how many places the exponent and a percent sign move the decimal point to the right.
int pointShiftOf(const WrittenNumber& number);

// Writes the plain decimal with all its decimals. Only a number beyond any decimal column keeps an exponent.
void writePlainNumber(const WrittenNumber& number, const NumberDigits& digits, std::string& out);

} // namespace rowmend
