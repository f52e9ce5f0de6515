// A column's own values decide its format. Where they cannot, the locale does, and then the other columns.
#include "engine/table/choose_conversions.h"

#include "engine/table/locales.h"

namespace rowmend {
namespace {

using Base = ColumnType::Base;
using Reading = std::optional<std::size_t>; // It indexes the two formats of a FormatCounts.

constexpr std::size_t dayFirst = 0;
constexpr std::size_t monthFirst = 1;
constexpr std::size_t yearFirst = 2;
constexpr std::size_t decimalPoint = 0;
constexpr std::size_t decimalComma = 1;
constexpr int usualPrecision = 18;

bool isNearlyAll(Count some, Count all)
{
    return some > 0 && (10 * some >= 9 * all || (some >= 3 && all - some == 1));
}

// A reading is proved if it alone takes some values, and the other alone takes hardly any. To overrule the
// user's locale, those values must not be fewer than the ambiguous ones.
Reading provedIn(const FormatCounts& counts, Reading byLocale)
{
    const std::size_t best = counts.fitsOnly(1) > counts.fitsOnly(0) ? 1 : 0;
    if (byLocale.value_or(best) != best && counts.fitsOnly(best) < counts.ambiguous)
        return std::nullopt;
    return counts.fitsOnly(best) > 10 * counts.fitsOnly(1 - best) ? Reading(best) : std::nullopt;
}

// One typing slip, such as 1.20 among many 1.200, is no firm proof.
Reading firmlyProvedIn(const FormatCounts& counts, Reading byLocale)
{
    const Reading proved = provedIn(counts, byLocale);
    return proved && 10 * counts.fitsOnly(*proved) >= counts.ambiguous ? proved : std::nullopt;
}

// Collects what the file's columns prove. It says nothing if they contradict each other.
class Consensus {
public:
    void add(Reading reading)
    {
        if (reading)
            m_isProved.at(*reading) = true;
    }
    Reading reading() const
    {
        return m_isProved[0] == m_isProved[1] ? Reading() : Reading(m_isProved[1] ? 1 : 0);
    }
    bool isEmpty() const { return !m_isProved[0] && !m_isProved[1]; }

private:
    std::array<bool, 2> m_isProved{};
};

// Returns nothing if the user has to decide.
Reading decideBetween(const FormatCounts& counts, Reading byLocale, Reading byOthers)
{
    const std::size_t likelier = counts.fits[1] > counts.fits[0] ? 1 : 0;
    if (counts.ambiguous == 0)
        return counts.fits[0] == counts.fits[1] ? byLocale.value_or(byOthers.value_or(0)) : likelier;
    if (const Reading proved = firmlyProvedIn(counts, byLocale))
        return proved;
    if (byLocale)
        return byLocale;
    if (const Reading proved = provedIn(counts, byLocale))
        return byOthers.value_or(*proved) == *proved ? proved : std::nullopt;
    return counts.fitsOnly(likelier) == 0 ? byOthers : std::nullopt;
}

struct DateCounts {
    FormatCounts counts;
    Count yearFirstFits = 0;
    Count seasons = 0;

    explicit DateCounts(const ColumnSurvey& survey)
    {
        for (const auto& [shape, tally] : survey.dates) {
            counts.add(tally.dayOrMonthFirst);
            yearFirstFits += tally.yearFirst;
            seasons += tally.seasons;
        }
    }
    Count yearLastFits() const { return std::ranges::max(counts.fits); }
    Count fits() const { return std::max(yearLastFits(), yearFirstFits); }
};

// Many integers of one great length are identifiers, such as EANs or telephone numbers.
bool holdsCodes(const ColumnSurvey& survey)
{
    constexpr std::size_t shortestIdentifier = 11;
    const Count numbers = std::ranges::max(survey.pointOrComma.fits);
    const bool isWhole = std::ranges::any_of(std::array{decimalPoint, decimalComma}, [&](std::size_t mark) {
        return survey.pointOrComma.fits.at(mark) == numbers && survey.sizes.at(mark).scale == 0;
    });
    return survey.codes > 0 ||
           (isWhole && numbers >= 3 && survey.units.empty() &&
            survey.shortestNumber == survey.longestNumber && survey.shortestNumber >= shortestIdentifier);
}

enum class Content : std::uint8_t { Text, Codes, Numbers, Dates, Booleans };

Content contentOf(const ColumnSurvey& survey, const ColumnRequest& request)
{
    const Count booleans = survey.booleans[0] + survey.booleans[1];
    const Count numbers = survey.pointOrComma.fits[0] + survey.pointOrComma.fitsOnly(1);
    if (request.type) {
        // MariaDB stores booleans as integers.
        if (request.type->base == Base::Boolean ||
            (request.type->base == Base::Integer && booleans > numbers))
            return Content::Booleans;
        return request.type->base == Base::Text
                   ? Content::Text
                   : (request.type->isNumber() ? Content::Numbers : Content::Dates);
    }
    if (!request.format.dateFormats.empty())
        return Content::Dates;
    if (request.format.decimalMark != 0 || request.format.groupMark)
        return Content::Numbers;
    const DateCounts dates(survey);
    // 10.2026 is a number unless its column also has 03.2026.
    const bool areDecimals =
        numbers >= dates.fits() && survey.codes == 0 && survey.sizes[decimalPoint].scale > 0;
    if (isNearlyAll(dates.fits(), survey.values) && dates.seasons < dates.fits() && !areDecimals &&
        (numbers <= dates.fits() || 10 * dates.fits() >= 9 * survey.values))
        return Content::Dates;
    if (isNearlyAll(numbers, survey.values) && survey.units.size() <= 1)
        return holdsCodes(survey) ? Content::Codes : Content::Numbers;
    const bool hasBoth = survey.booleans[0] > 0 && survey.booleans[1] > 0;
    return booleans == survey.values && (hasBoth || survey.hasPlainBoolean) ? Content::Booleans
                                                                            : Content::Text;
}

template <typename Counts>
auto commonestIn(const Counts& counts)
{
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

// Returns the column's formats in that order, the commonest first. Times with and without an offset cannot
// share a column, so the rarer kind is left out.
std::vector<DateFormat> formatsOf(const ColumnSurvey& survey, std::size_t order, bool withAmbiguous)
{
    std::vector<std::pair<Count, const DateFormat*>> ranked;
    Count offsets = 0;
    for (const auto& [shape, tally] : survey.dates) {
        const std::optional<DateFormat>& format = tally.formats.at(order);
        if (format && tally.fitsIn(order) > 0 && (withAmbiguous || tally.dayOrMonthFirst.ambiguous == 0)) {
            ranked.emplace_back(tally.fitsIn(order), &*format);
            offsets += format->hasOffset() ? tally.fitsIn(order) : -tally.fitsIn(order);
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });
    std::vector<DateFormat> formats;
    for (const auto& [count, format] : ranked) {
        if (format->hasOffset() == (offsets > 0))
            formats.push_back(*format);
    }
    return formats;
}

Base baseOf(const std::vector<DateFormat>& formats, const ColumnSurvey& survey)
{
    if (formats.empty() || !formats.front().hasDate())
        return formats.empty() ? Base::Date : Base::Time;
    const bool serialsHaveTime = formats.front().isSerial() && (survey.sizes[decimalPoint].hasFraction ||
                                                                survey.sizes[decimalComma].hasFraction);
    const auto hasBoth = [](const DateFormat& format) { return format.hasDate() && format.hasTime(); };
    return serialsHaveTime || std::ranges::any_of(formats, hasBoth) ? Base::Timestamp : Base::Date;
}

ColumnType numberTypeFor(const ColumnSurvey& survey, char decimalMark)
{
    const NumberSize& size = survey.sizeWith(decimalMark);
    // Programs write an integer as 1.0, whereas 12.00 is an amount.
    if (!size.hasFraction && size.scale <= 1 && size.wholeDigits <= usualPrecision)
        return {Base::Integer};
    if (std::max(size.wholeDigits, 1) + size.scale > mostDecimalDigits)
        return {survey.hasExponent ? Base::Float : Base::Text};
    return decimalTypeFor(size);
}

class Chooser {
public:
    Chooser(std::span<const ColumnSurvey> surveys, std::span<const ColumnRequest> requests,
            const FormatHints& hints)
        : m_surveys(surveys), m_requests(requests), m_hints(hints),
          m_locale(hints.locale.empty() ? std::nullopt : formatsOfLocale(hints.locale))
    {
    }

    ChosenConversions choose(const std::vector<bool>& asked)
    {
        for (std::size_t column = 0; column < m_surveys.size(); ++column)
            if (!hasNumberCells(column))
                addEvidence(m_surveys[column], m_requests[column].format);
        ChosenConversions chosen;
        for (m_column = 0; m_column < m_surveys.size(); ++m_column) {
            m_isAsked = asked[m_column];
            chosen.columns.push_back(chooseFor(m_surveys[m_column], m_requests[m_column]));
        }
        if (m_question.locales = answers(); !m_question.locales.empty())
            chosen.question = std::move(m_question);
        return chosen;
    }

private:
    bool hasNumberCells(std::size_t column) const
    {
        return column < m_hints.hasNumberCells.size() && m_hints.hasNumberCells[column];
    }
    Reading markOfLocale() const
    {
        return m_locale ? Reading(m_locale->decimalMark == ',' ? decimalComma : decimalPoint) : std::nullopt;
    }
    Reading orderOfLocale() const
    {
        return m_locale ? Reading(m_locale->dateOrder == DateOrder::DayFirst ? dayFirst : monthFirst)
                        : std::nullopt;
    }

    void addEvidence(const ColumnSurvey& survey, const ValueFormat& given)
    {
        const Content content = contentOf(survey, {});
        if (given.decimalMark != 0)
            m_marks.add(given.decimalMark == ',' ? decimalComma : decimalPoint);
        else if (content == Content::Numbers)
            m_marks.add(firmlyProvedIn(survey.pointOrComma, markOfLocale()));
        if (const DateCounts dates(survey);
            content == Content::Dates && dates.yearFirstFits <= dates.yearLastFits())
            m_orders.add(firmlyProvedIn(dates.counts, orderOfLocale()));
    }

    // No country writes both the month first and a decimal comma.
    Reading markOfOthers() const
    {
        return m_marks.isEmpty() && m_orders.reading() == monthFirst ? Reading(decimalPoint)
                                                                     : m_marks.reading();
    }
    Reading orderOfOthers() const
    {
        return m_orders.isEmpty() && m_marks.reading() == decimalComma ? Reading(dayFirst)
                                                                       : m_orders.reading();
    }

    void markAmbiguous(FormatQuestion::Ambiguity& about, const std::string& example,
                       Conversion& conversion) const
    {
        conversion.isAmbiguous = true;
        if (m_isAsked && about.columns.empty())
            about.example = example;
        if (m_isAsked)
            about.columns.push_back(m_column);
    }

    Conversion chooseFor(const ColumnSurvey& survey, const ColumnRequest& request)
    {
        Conversion conversion{.type = request.type.value_or(ColumnType()),
                              .format = request.format,
                              .isLenient = request.isLenient};
        const Content content = contentOf(survey, request);
        if (content == Content::Numbers)
            chooseNumberFormat(conversion, survey, request);
        else if (content == Content::Dates)
            chooseDateFormat(conversion, survey, request);
        else if (content == Content::Booleans)
            conversion.type.base = Base::Boolean;
        conversion.isCode = content == Content::Codes;
        // In text, "NA" may be Namibia.
        if (conversion.type.base == Base::Text) {
            conversion.format = request.format;
        } else if (!request.format.nullWords && !survey.nullWords.empty()) {
            conversion.format.nullWords.emplace(survey.nullWords.begin(), survey.nullWords.end());
            if (request.isLenient && conversion.type.isNumber())
                std::erase(*conversion.format.nullWords, "NaN");
        }
        return conversion;
    }

    void chooseNumberFormat(Conversion& conversion, const ColumnSurvey& survey, const ColumnRequest& request)
    {
        ValueFormat& format = conversion.format;
        const FormatCounts& counts = survey.pointOrComma;
        if (hasNumberCells(m_column)) {
            format.decimalMark = '.';
            format.groupMark = format.groupMark == '.' ? std::nullopt : format.groupMark;
        }
        if (format.decimalMark == 0 && (format.groupMark == '.' || format.groupMark == ','))
            format.decimalMark = format.groupMark == '.' ? ',' : '.';
        if (format.decimalMark == 0 &&
            (counts.ambiguous > 0 ||
             counts.fits[decimalPoint] + counts.fits[decimalComma] > 2 * counts.fitBoth)) {
            Reading mark = decideBetween(counts, markOfLocale(), markOfOthers());
            const bool needsNoConversion =
                request.isLenient && !m_hints.hasSemicolons && conversion.type.base != Base::Integer &&
                counts.fitsOnly(decimalComma) == 0 && markOfOthers() != decimalComma &&
                !survey.sizes[decimalPoint].groupMarks.contains(',');
            if (!mark && !needsNoConversion)
                markAmbiguous(m_question.decimalMark, counts.example, conversion);
            format.decimalMark =
                mark.value_or(m_hints.hasSemicolons ? decimalComma : decimalPoint) == decimalComma ? ','
                                                                                                   : '.';
        }
        if (const auto& marks = survey.sizeWith(format.decimalMark).groupMarks;
            marks.size() == 1 && !format.groupMark)
            format.groupMark = marks.begin()->first;
        if (!survey.units.empty())
            conversion.unit = commonestIn(survey.units);
        // A few percentages among bare numbers are the misfits, and not the other way round.
        if (conversion.unit == "%" && 2 * survey.units.at("%") < std::ranges::max(counts.fits))
            conversion.unit.clear();
        if (!request.type)
            conversion.type = numberTypeFor(survey, format.decimalMark);
    }

    void chooseDateFormat(Conversion& conversion, const ColumnSurvey& survey, const ColumnRequest& request)
    {
        std::vector<DateFormat>& formats = conversion.format.dateFormats;
        if (formats.empty())
            formats = chooseDateOrder(conversion, survey);
        if (!request.type)
            conversion.type.base = baseOf(formats, survey);
        conversion.type.hasOffset = std::ranges::any_of(formats, &DateFormat::hasOffset);
        if (survey.monthNames.empty())
            return;
        const std::vector<std::string> languages = languagesOfMonths(survey.monthNames);
        conversion.language = m_locale && languages.size() > 1 ? m_locale->language : languages.front();
        if (!m_locale && languages.size() > 1) {
            markAmbiguous(m_question.monthNames, *survey.monthNames.begin(), conversion);
            m_languages = languages;
        }
    }

    std::vector<DateFormat> chooseDateOrder(Conversion& conversion, const ColumnSurvey& survey)
    {
        const DateCounts dates(survey);
        const FormatCounts& counts = dates.counts;
        // One impossible date, such as 32.01.25, does not move the year to the front.
        const bool isYearFirst = m_locale && m_locale->dateOrder == DateOrder::YearFirst
                                     ? dates.yearFirstFits >= dates.yearLastFits()
                                     : dates.yearFirstFits > dates.yearLastFits() &&
                                           !isNearlyAll(dates.yearLastFits(), dates.yearFirstFits);
        if (isYearFirst)
            return formatsOf(survey, yearFirst, true);
        // One file has one order of day and month, so a column that proves it overrules the locale.
        const Reading byLocale = m_locale && m_orders.reading() ? m_orders.reading() : orderOfLocale();
        if (const Reading order = decideBetween(counts, byLocale, orderOfOthers()))
            return formatsOf(survey, *order, true);
        // A few strays among dates that leave no doubt are rejected, so that the file need not wait for them.
        Count unambiguous = 0;
        for (const auto& [shape, tally] : survey.dates)
            unambiguous += tally.dayOrMonthFirst.ambiguous == 0 ? tally.dayOrMonthFirst.fitBoth : 0;
        if (isNearlyAll(unambiguous, dates.fits()))
            return formatsOf(survey, dayFirst, false);
        markAmbiguous(m_question.dateOrder, counts.example, conversion);
        return formatsOf(survey, isGuessedMonthFirst() ? monthFirst : dayFirst, true);
    }

    bool isGuessedMonthFirst() const
    {
        return !m_hints.hasSemicolons && contains(m_question.dateOrder.example, '/');
    }

    std::vector<std::string> answers() const
    {
        const bool asksOrder = !m_question.dateOrder.columns.empty();
        const bool asksMark = !m_question.decimalMark.columns.empty();
        if (!m_question.monthNames.columns.empty())
            return m_languages;
        std::vector<std::string> locales;
        if (asksOrder)
            locales = isGuessedMonthFirst() ? std::vector<std::string>{"en-US", "en-GB"}
                                            : std::vector<std::string>{"en-GB", "en-US"};
        if (asksMark && !asksOrder)
            locales = {"en-US"};
        if (asksMark)
            locales.insert(m_hints.hasSemicolons ? locales.begin() : locales.end(), "de-DE");
        return locales;
    }

    std::span<const ColumnSurvey> m_surveys;
    std::span<const ColumnRequest> m_requests;
    const FormatHints& m_hints;
    std::optional<LocaleFormats> m_locale;
    Consensus m_marks;
    Consensus m_orders;
    std::size_t m_column = 0;
    bool m_isAsked = false;
    FormatQuestion m_question;
    std::vector<std::string> m_languages;
};

} // namespace

ColumnType decimalTypeFor(const NumberSize& size)
{
    constexpr int room = 3;
    return {Base::Decimal,
            size.wholeDigits + size.scale + room <= usualPrecision ? usualPrecision : mostDecimalDigits,
            std::min(size.scale, mostDecimalDigits - 1)};
}

ChosenConversions chooseConversions(std::span<const ColumnSurvey> surveys,
                                    std::span<const ColumnRequest> requests, const std::vector<bool>& asked,
                                    const FormatHints& hints)
{
    return Chooser(surveys, requests, hints).choose(asked);
}

} // namespace rowmend
