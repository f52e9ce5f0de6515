#include "engine/table/number_format.h"

#include "engine/table/scanning.h"

#include <charconv>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace rowmend {
namespace {

// Rarer ISO codes, such as ALL and TOP, are also words.
constexpr auto currencyWords = std::to_array<std::string_view>(
    {"EUR", "USD", "GBP", "CHF", "JPY", "CNY", "RMB", "CAD", "AUD", "NZD", "SEK", "NOK",
     "DKK", "PLN", "CZK", "HUF", "RON", "BGN", "TRY", "RUB", "INR", "BRL", "MXN", "ZAR",
     "HKD", "SGD", "KRW", "AED", "Fr.", "Rs.", "kr.", "kr",  "zł",  "Kč",  "Ft",  "lei",
     "TL",  "R$",  "US$", "CA$", "AU$", "A$",  "C$",  "HK$", "NZ$", "円",  "元"});

// Removes a currency or a percent sign from the front, and returns it.
std::string_view takeUnit(std::string_view& text)
{
    const std::string_view before = text;
    if (text.empty() || isDigit(text.front()) || contains("+-.,()", text.front()))
        return {};
    if (!takePrefix(text, "%") &&
        std::ranges::none_of(currencyWords, [&](std::string_view word) { return takePrefix(text, word); })) {
        const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
        std::size_t size = 0;
        UChar32 character = 0;
        // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): The increment is inside ICU's macro.
        U8_NEXT(bytes, size, text.size(), character);
        text.remove_prefix(character > 0 && u_charType(character) == U_CURRENCY_SYMBOL ? size : 0);
    }
    return before.substr(0, before.size() - text.size());
}

bool takeMinus(std::string_view& text)
{
    return takePrefix(text, "-") || takePrefix(text, "\u2212") || takePrefix(text, "\u2013");
}

// Removes a group mark from the front, and returns its ASCII form or 0.
char takeGroupMark(std::string_view& text)
{
    if (!text.empty() && contains(".,' ", text.front()))
        return std::exchange(text, text.substr(1)).front();
    if (takePrefix(text, "\u2019"))
        return '\'';
    return !text.empty() && !isAscii(text.front()) && takeSpace(text) ? ' ' : '\0';
}

// Takes digits, and each mark that a digit follows.
std::string_view takeBody(std::string_view& text)
{
    const std::string_view before = text;
    takeDigits(text);
    for (std::string_view rest = text; takeGroupMark(rest) != 0 && !takeDigits(rest).empty();)
        text = rest;
    return before.substr(0, before.size() - text.size());
}

std::optional<int> takeExponent(std::string_view& text)
{
    constexpr std::size_t longest = 3;
    std::string_view rest = text;
    if (!takePrefix(rest, "e") && !takePrefix(rest, "E"))
        return std::nullopt;
    const bool isNegative = !takePrefix(rest, "+") && takeMinus(rest);
    const std::string_view digits = takeDigits(rest, longest);
    int exponent = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), exponent).ec != std::errc())
        return std::nullopt;
    text = rest;
    return isNegative ? -exponent : exponent;
}

// Takes the signs, brackets and unit on one side of the body. Returns false if any comes twice.
bool takeAffixes(std::string_view& text, WrittenNumber& number, int& signs, char bracket, int& brackets)
{
    while (!text.empty() && !isDigit(text.front())) {
        if (takeMinus(text)) {
            number.isNegative = true;
            ++signs;
        } else if (takePrefix(text, "+")) {
            number.hasPlus = true;
            ++signs;
        } else if (takePrefix(text, {&bracket, 1})) {
            ++brackets;
        } else if (const std::string_view unit = takeUnit(text); !unit.empty()) {
            if (!std::exchange(number.unit, unit).empty())
                return false;
        } else if (!takeSpaces(text)) {
            break;
        }
    }
    return signs <= 1 && brackets <= 1;
}

} // namespace

std::optional<WrittenNumber> splitNumber(std::string_view text)
{
    WrittenNumber number;
    int signs = 0;
    int opened = 0;
    int closed = 0;
    const std::string_view whole = text;
    if (!takeAffixes(text, number, signs, '(', opened))
        return std::nullopt;
    // "CAD-100" is a code.
    if (number.isNegative && number.unit.size() == 3 && isUpper(whole.front()) && whole[3] == '-')
        return std::nullopt;
    number.body = takeBody(text);
    if (number.body.empty())
        return std::nullopt;
    if (text.empty())
        return opened == 0 ? std::optional(number) : std::nullopt;
    number.exponent = takeExponent(text);
    // In "1.200,-" the dash stands for no cents.
    if (std::string_view rest = text; (takePrefix(rest, ",") || takePrefix(rest, ".")) && takeMinus(rest)) {
        takeMinus(text = rest);
    }
    // "50+" is a range.
    const bool hadPlus = number.hasPlus;
    if (!takeAffixes(text, number, signs, ')', closed) || !text.empty() || opened != closed ||
        signs + opened > 1 || (number.hasPlus && !hadPlus && number.body.find_first_of(".,") == text.npos))
        return std::nullopt;
    number.isNegative |= opened == 1;
    return number;
}

std::optional<NumberDigits> readDigits(std::string_view body, char decimalMark)
{
    NumberDigits digits;
    std::string_view rest = body;
    const std::size_t first = takeDigits(rest).size();
    std::size_t count = first;
    std::size_t middle = 0;
    std::size_t last = 0;
    while (!rest.empty() && rest.front() != decimalMark) {
        const char mark = takeGroupMark(rest);
        if ((digits.groupMark != 0 && mark != digits.groupMark) || (middle != 0 && last != middle))
            return std::nullopt;
        digits.groupMark = mark;
        middle = last;
        count += last = takeDigits(rest).size();
    }
    const bool isIndian = middle == 2 && first <= 2 && digits.groupMark == ',';
    if (digits.groupMark != 0 && (first == 0 || first > 3 || body.front() == '0' || last != 3 ||
                                  (middle != 0 && middle != 3 && !isIndian)))
        return std::nullopt;
    digits.whole = body.substr(0, body.size() - rest.size());
    digits.wholeDigits = static_cast<int>(count);
    if (takePrefix(rest, {&decimalMark, 1}))
        digits.fraction = takeDigits(rest);
    return rest.empty() ? std::optional(digits) : std::nullopt;
}

int pointShiftOf(const WrittenNumber& number)
{
    return number.exponent.value_or(0) - (number.unit == "%" ? 2 : 0);
}

void writePlainNumber(const WrittenNumber& number, const NumberDigits& digits, std::string& out)
{
    constexpr int longestShift = 38;
    const int shift = pointShiftOf(number);
    const bool keepsExponent = std::abs(shift) > longestShift;
    out.clear();
    std::ranges::copy_if(digits.whole, std::back_inserter(out), isDigit);
    std::ptrdiff_t point = std::ssize(out) + (keepsExponent ? 0 : shift);
    out += digits.fraction;
    if (point < 1) {
        out.insert(0, static_cast<std::size_t>(1 - point), '0');
        point = 1;
    }
    const auto whole = static_cast<std::size_t>(point);
    const std::size_t firstNonZero = out.find_first_not_of('0');
    if (whole < out.size())
        out.insert(whole, 1, '.');
    else
        out.resize(whole, '0');
    out.erase(0, std::min(firstNonZero, whole - 1));
    if (number.isNegative && firstNonZero != std::string::npos)
        out.insert(0, 1, '-');
    if (keepsExponent)
        out += 'e' + std::to_string(shift);
}

} // namespace rowmend
