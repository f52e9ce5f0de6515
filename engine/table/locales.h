#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

// Answers from ICU's data how languages and regions write dates and numbers.
namespace rowmend {

enum class DateOrder : std::uint8_t { DayFirst, MonthFirst, YearFirst };

struct LocaleFormats {
    std::string language;
    char decimalMark = '.';
    DateOrder dateOrder = DateOrder::DayFirst;
};

// Takes a name such as "de", "en-US" or "fr_CH". Returns nothing for an unknown language.
std::optional<LocaleFormats> formatsOfLocale(const std::string& locale);

// Returns 1 to 12, or 0 if the word names no month. Where languages differ, `language` decides.
int monthNamed(std::string_view word, std::string_view language = {});
bool isWeekdayName(std::string_view word);

// Returns the languages that know the most of these month names, one for each way to read them.
std::vector<std::string> languagesOfMonths(const std::set<std::string, std::less<>>& words);

} // namespace rowmend
