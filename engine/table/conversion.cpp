#include "engine/table/conversion.h"

#include "engine/table/decimal.h"
#include "engine/table/number_format.h"
#include "engine/table/scanning.h"

namespace rowmend {
namespace {

using Base = ColumnType::Base;

Value convertNumber(const Conversion& conversion, std::string_view text, std::string& scratch)
{
    const ValueFormat& format = conversion.format;
    const auto number = splitNumber(text);
    const auto digits =
        number ? readDigits(number->body, format.decimalMark == ',' ? ',' : '.') : std::nullopt;
    if (!number || !digits || (digits->hasLeadingZero() && format.rejectsLeadingZeros) ||
        (digits->groupMark != 0 && digits->groupMark != format.groupMark.value_or(digits->groupMark)))
        return std::nullopt;
    writePlainNumber(*number, *digits, scratch);
    text = scratch;
    // Another currency cannot be added up, and a bare 5 among percentages could mean 5% or 500%.
    if (number->unit != conversion.unit &&
        (!number->unit.empty() || (conversion.unit == "%" && withoutTrailingZeros(text) != "0")))
        return std::nullopt;
    if (conversion.type.base != Base::Integer)
        return text;
    text = withoutTrailingZeros(text);
    return text.find_first_of(".e") == std::string_view::npos ? Value(text) : std::nullopt;
}

// Returns false if the text is not a simple number of the column's kind.
[[gnu::flatten]] bool convertSimpleNumber(const Conversion& conversion, std::string_view& text,
                                          std::string& scratch)
{
    SimpleNumber number;
    if (!readSimpleNumber(text, number) || (conversion.unit.size() == 1 && conversion.unit.front() == '%'))
        return false;
    if (number.mark == 0)
        return true;
    if (conversion.type.base == Base::Integer ||
        number.mark != (conversion.format.decimalMark == ',' ? ',' : '.'))
        return false;
    if (number.mark == ',') {
        scratch.assign(text)[text.size() - number.fraction.size() - 1] = '.';
        text = scratch;
    }
    return true;
}

Value convertDate(const Conversion& conversion, std::string_view text, std::string& scratch)
{
    const Base base = conversion.type.base;
    for (const DateFormat& format : conversion.format.dateFormats) {
        auto moment = format.read(text, conversion.language);
        if (!moment)
            continue;
        const bool isMidnight = moment->second == 0 && !moment->offset &&
                                moment->fraction.find_first_not_of('0') == std::string_view::npos;
        if (base == Base::Date && isMidnight)
            moment->second.reset();
        if (moment->date.has_value() == (base == Base::Time) || (base == Base::Date && moment->second) ||
            (conversion.needsOffset && !moment->offset))
            return std::nullopt;
        if (base == Base::Timestamp && !moment->second)
            moment->second = 0;
        if (conversion.isKey)
            moment->fraction = moment->fraction.substr(0, moment->fraction.find_last_not_of('0') + 1);
        if (conversion.movesToUtc || conversion.isKey)
            moment->moveToUtc();
        if (conversion.movesToUtc)
            moment->offset.reset();
        moment->writeIso(scratch);
        return scratch;
    }
    return std::nullopt;
}

Value convertBoolean(const Conversion& conversion, std::string_view text)
{
    const auto truth = booleanNamed(text);
    if (!truth)
        return std::nullopt;
    if (conversion.writesBooleansAsDigits)
        return *truth ? "1" : "0";
    return *truth ? "true" : "false";
}

} // namespace

std::optional<bool> booleanNamed(std::string_view word)
{
    constexpr auto trueWords =
        std::to_array<std::string_view>({"true", "yes", "y", "t", "1", "on", "ja", "j", "wahr", "oui", "vrai",
                                         "sí", "si", "sì", "sim", "verdadero", "vero", "waar"});
    constexpr auto falseWords =
        std::to_array<std::string_view>({"false", "no", "n", "f", "0", "off", "nein", "falsch", "non", "faux",
                                         "não", "nao", "falso", "nee", "nej", "onwaar"});
    const auto isWord = [&](std::string_view each) { return equalIgnoringCase(each, word); };
    if (std::ranges::any_of(trueWords, isWord))
        return true;
    return std::ranges::any_of(falseWords, isWord) ? std::optional(false) : std::nullopt;
}

std::vector<std::string> ValueFormat::patterns() const
{
    std::vector<std::string> all;
    std::ranges::transform(dateFormats, std::back_inserter(all), &DateFormat::pattern);
    return all;
}

Value ValueFormat::cleaned(std::string_view value) const
{
    const std::string_view bare = withoutPadding(value);
    if (!replacements.empty()) {
        for (const std::string_view key : {value, bare}) {
            if (const auto found = replacements.find(key); found != replacements.end())
                return found->second.empty() ? Value() : found->second;
        }
    }
    if (nullWords && std::ranges::find(*nullWords, bare) != nullWords->end())
        return std::nullopt;
    if (trims == false)
        return value;
    return bare.empty() && !value.empty() ? Value() : bare;
}

Converted Conversion::apply(const Value& value, std::string& scratch) const
{
    if (!value || (isLenient && format.decimalMark != ',' && type.check(value) == TypeViolation::None))
        return {value};
    // Most values take this way, which copies no Value: copying one that was just built stalls the processor.
    if (std::string_view text = *value;
        format.leavesAsItIs(text) &&
        (type.base == Base::Text || (type.isNumber() && convertSimpleNumber(*this, text, scratch))))
        return {text};
    const Value cleaned = format.leavesAsItIs(*value) ? value : format.cleaned(*value);
    if (!cleaned || type.base == Base::Text)
        return {cleaned};
    std::string_view text = format.trims == false ? withoutPadding(*cleaned) : *cleaned;
    if (text.empty())
        return {};
    if (type.isNumber() && convertSimpleNumber(*this, text, scratch))
        return {text};
    Value result;
    if (type.isNumber())
        result = convertNumber(*this, text, scratch);
    else
        result = type.base == Base::Boolean ? convertBoolean(*this, text) : convertDate(*this, text, scratch);
    return result ? Converted{result} : Converted{value, isLenient};
}

} // namespace rowmend
