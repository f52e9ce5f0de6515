#include "engine/table/locales.h"

#include "engine/base/ascii.h"
#include "engine/text/utf8.h"

#include <map>
#include <memory>
#include <span>
#include <unicode/dcfmtsym.h>
#include <unicode/dtfmtsym.h>
#include <unicode/dtptngen.h>
#include <unordered_map>
#include <unordered_set>

namespace rowmend {
namespace {

std::string foldedName(icu::UnicodeString name)
{
    std::string text;
    name.foldCase().findAndReplace(u"i\u0307", u"i").toUTF8String(text);
    return text;
}

std::string foldedName(std::string_view name)
{
    return isAllAscii(name) ? lowered(name) : foldedName(icu::UnicodeString::fromUTF8(name));
}

// Lists the month that a name means in each language. English comes first.
using MonthMeanings = std::vector<std::pair<std::string, int>>;

struct CalendarNames {
    std::unordered_map<std::string, MonthMeanings> months;
    std::unordered_set<std::string> weekdays;

    CalendarNames()
    {
        // These regions have names that their language's own data lacks, such as "Sept" and "Jänner".
        for (const char* const name :
             {"en", "en_GB", "en_AU", "de_AT", "de_LU", "es_PE", "es_MX", "fr_CA", "sr_Latn"})
            add(icu::Locale(name));
        months["mrz"].emplace_back("de", 3);
        weekdays.insert({"tues", "weds", "thur", "thurs"});
        std::int32_t count = 0;
        const icu::Locale* const all = icu::Locale::getAvailableLocales(count);
        for (const icu::Locale& locale : std::span(all, static_cast<std::size_t>(count))) {
            if (std::string_view(locale.getName()).size() == 2)
                add(locale);
        }
    }

    void add(const icu::Locale& locale)
    {
        using Symbols = icu::DateFormatSymbols;
        UErrorCode status = U_ZERO_ERROR;
        const Symbols symbols(locale, "gregorian", status);
        for (const auto context : {Symbols::FORMAT, Symbols::STANDALONE}) {
            for (const auto width : {Symbols::WIDE, Symbols::ABBREVIATED}) {
                std::int32_t count = 0;
                const icu::UnicodeString* names = symbols.getMonths(count, context, width);
                int month = 0;
                for (const icu::UnicodeString& name :
                     std::span(names, static_cast<std::size_t>(std::min(count, 12)))) {
                    ++month;
                    if (name.length() >= 3)
                        months[firstWordOf(name)].emplace_back(locale.getLanguage(), month);
                }
                names = symbols.getWeekdays(count, context, width);
                for (const icu::UnicodeString& name : std::span(names, static_cast<std::size_t>(count))) {
                    if (name.length() > 0)
                        weekdays.insert(firstWordOf(name));
                }
            }
        }
    }

    // A name of several words is returned whole, and so never matches.
    static std::string firstWordOf(const icu::UnicodeString& name)
    {
        const std::string folded = foldedName(name);
        return folded.substr(0, contains(folded, ' ') ? folded.size() : folded.find_first_of(".-"));
    }
};

const CalendarNames& calendarNames()
{
    static const CalendarNames names;
    return names;
}

const MonthMeanings* meaningsOf(std::string_view word)
{
    const auto found = calendarNames().months.find(foldedName(word));
    return found == calendarNames().months.end() ? nullptr : &found->second;
}

} // namespace

std::optional<LocaleFormats> formatsOfLocale(const std::string& locale)
{
    const icu::Locale named = icu::Locale::createCanonical(locale.c_str());
    if (*named.getISO3Language() == '\0' || (*named.getCountry() != '\0' && *named.getISO3Country() == '\0'))
        return std::nullopt;
    UErrorCode status = U_ZERO_ERROR;
    const icu::DecimalFormatSymbols symbols(named, status);
    const std::unique_ptr<icu::DateTimePatternGenerator> patterns(
        icu::DateTimePatternGenerator::createInstance(named, status));
    if (U_FAILURE(status) != 0)
        return std::nullopt;
    const icu::UnicodeString date = patterns->getBestPattern(u"yMd", status);
    const bool isDayFirst = date.indexOf(u'd') < date.indexOf(u'M');
    const bool isYearFirst = date.indexOf(u'y') < date.indexOf(u'M');
    return LocaleFormats{
        named.getLanguage(),
        symbols.getSymbol(icu::DecimalFormatSymbols::kDecimalSeparatorSymbol) == u"," ? ',' : '.',
        isDayFirst ? DateOrder::DayFirst : (isYearFirst ? DateOrder::YearFirst : DateOrder::MonthFirst)};
}

int monthNamed(std::string_view word, std::string_view language)
{
    const MonthMeanings* const meanings = meaningsOf(word);
    if (meanings == nullptr)
        return 0;
    const auto own = std::ranges::find(*meanings, language, &MonthMeanings::value_type::first);
    return (own != meanings->end() ? *own : meanings->front()).second;
}

bool isWeekdayName(std::string_view word)
{
    return calendarNames().weekdays.contains(foldedName(word));
}

std::vector<std::string> languagesOfMonths(const std::set<std::string, std::less<>>& words)
{
    using MonthsByWord = std::map<std::string_view, int>;
    std::map<std::string, MonthsByWord> byLanguage;
    std::size_t most = 0;
    for (const std::string& word : words) {
        for (const auto& [language, month] : *meaningsOf(word)) {
            byLanguage[language][word] = month;
            most = std::max(most, byLanguage[language].size());
        }
    }
    if (byLanguage["en"].size() == most)
        return {"en"};
    std::set<MonthsByWord> readings;
    std::vector<std::string> languages;
    for (const auto& [language, reading] : byLanguage) {
        if (reading.size() == most && readings.insert(reading).second)
            languages.push_back(language);
    }
    return languages;
}

} // namespace rowmend
