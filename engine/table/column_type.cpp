#include "engine/table/column_type.h"

#include "engine/base/ascii.h"
#include "engine/text/utf8.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <climits>
#include <map>

namespace rowmend {
namespace {

using Base = ColumnType::Base;

// Each entry lists the names of one Base. words() writes the first name.
constexpr auto baseWords = std::to_array<std::string_view>({
    "text varchar char character nvarchar nchar string clob",
    "integer int bigint smallint tinyint mediumint int2 int4 int8",
    "decimal numeric number",
    "float real double float4 float8",
    "boolean bool",
    "date",
    "time",
    "timestamp datetime timestamptz timestamp_ntz timestamp_ltz timestamp_tz",
});

class Cursor {
public:
    explicit Cursor(std::string_view text) : m_rest(text) {}

    bool atEnd() const { return m_rest.empty(); }
    bool take(std::string_view anyOf)
    {
        const bool found = !m_rest.empty() && contains(anyOf, m_rest.front());
        m_rest.remove_prefix(found ? 1 : 0);
        return found;
    }
    std::string_view digits()
    {
        const std::string_view taken(m_rest.begin(), std::ranges::find_if_not(m_rest, isDigit));
        m_rest.remove_prefix(taken.size());
        return taken;
    }
    // Returns a number of exactly `size` digits, or -1.
    int number(std::size_t size)
    {
        const std::string_view taken = digits();
        int value = -1;
        if (taken.size() == size)
            std::from_chars(taken.data(), taken.data() + size, value);
        return value;
    }
    bool numberUpTo(int most)
    {
        const int value = number(2);
        return value >= 0 && value <= most;
    }

private:
    std::string_view m_rest;
};

bool takeDate(Cursor& cursor)
{
    const int year = cursor.number(4);
    const int month = cursor.take("-") ? cursor.number(2) : -1;
    const int day = cursor.take("-") ? cursor.number(2) : -1;
    return std::min({year, month, day}) > 0 && (std::chrono::year(year) / month / day).ok();
}

bool takeTime(Cursor& cursor)
{
    if (!cursor.numberUpTo(23) || !cursor.take(":") || !cursor.numberUpTo(59))
        return false;
    return !cursor.take(":") || (cursor.numberUpTo(59) && (!cursor.take(".") || !cursor.digits().empty()));
}

bool takeZone(Cursor& cursor)
{
    const bool spaced = cursor.take(" ");
    if (!cursor.take("+-"))
        return cursor.take("Z") || !spaced;
    if (Cursor compact = cursor; compact.number(4) >= 0)
        return cursor.number(4) < 1500;
    return cursor.numberUpTo(14) && (!cursor.take(":") || cursor.numberUpTo(59));
}

bool isIsoDateTime(Base base, std::string_view text)
{
    Cursor cursor(text);
    bool valid = base == Base::Time ? takeTime(cursor) : takeDate(cursor);
    if (valid && base == Base::Timestamp && cursor.take("T "))
        valid = takeTime(cursor) && takeZone(cursor);
    return valid && cursor.atEnd();
}

TypeViolation checkNumber(const ColumnType& type, std::string_view text)
{
    Cursor cursor(text);
    const bool negative = text.starts_with('-');
    cursor.take("+-");
    std::string_view whole = cursor.digits();
    std::string_view fraction = type.base != Base::Integer && cursor.take(".") ? cursor.digits() : "";
    bool valid = !whole.empty() || !fraction.empty();
    if (type.base == Base::Float && cursor.take("eE")) {
        cursor.take("+-");
        valid = valid && !cursor.digits().empty();
    }
    if (!valid || !cursor.atEnd())
        return TypeViolation::WrongType;
    whole.remove_prefix(std::min(whole.size(), whole.find_first_not_of('0')));
    fraction = fraction.substr(0, fraction.find_last_not_of('0') + 1);
    if (type.base == Base::Integer) {
        const std::string_view most = negative ? "9223372036854775808" : "9223372036854775807";
        return std::pair(whole.size(), whole) > std::pair(most.size(), most) ? TypeViolation::TooLarge
                                                                             : TypeViolation::None;
    }
    if (type.size > 0 && std::ssize(whole) > type.size - type.scale)
        return TypeViolation::TooLarge;
    // A warehouse would silently round the extra digits.
    return type.size > 0 && std::ssize(fraction) > type.scale ? TypeViolation::TooPrecise
                                                              : TypeViolation::None;
}

// Counts a number's digits, without leading and trailing zeros.
std::size_t significantDigits(std::string_view number)
{
    std::string digits;
    std::ranges::copy_if(number.substr(0, number.find_first_of("eE")), std::back_inserter(digits), isDigit);
    const std::size_t first = digits.find_first_not_of('0');
    return first == std::string::npos ? 0 : digits.find_last_not_of('0') + 1 - first;
}

bool survivesAsFloat(std::string_view number, bool isSingle)
{
    const std::size_t digits = significantDigits(number);
    if (digits <= (isSingle ? 6U : 15U))
        return true;
    const double value = QByteArray(number.data(), std::ssize(number)).toDouble();
    if (!isSingle) // Programs write a double with up to 17 digits, and not always in its shortest form.
        return digits <= 17;
    return digits <= 9 &&
           QByteArray::number(static_cast<float>(value), 'g', static_cast<int>(digits)).toDouble() == value;
}

bool isPlainNumber(std::string_view text)
{
    return checkNumber({.base = Base::Float}, text) == TypeViolation::None;
}

// Returns whether the text reads back unchanged after it is stored as a number.
bool isCanonicalNumber(std::string_view text)
{
    const QByteArray bytes(text.data(), std::ssize(text));
    return contains(text, '.')
               ? !text.ends_with(".0") && QByteArray::number(bytes.toDouble(), 'g', 15) == bytes
               : QByteArray::number(bytes.toLongLong()) == bytes;
}

// The year comes first, or the month is a word, so no setting of the server can swap day and month.
bool isUnambiguousDate(std::string_view text)
{
    static const QRegularExpression form(QStringLiteral(
        R"(^(\d{8}|\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[- ]\p{L}{3,9}[- ]\d{4}|\p{L}{3,9} \d\d?,? \d{4}|-?infinity)$)"));
    return form.match(QString::fromUtf8(text.data(), std::ssize(text))).hasMatch();
}

TypeViolation checkDateTimeUnchanged(const ColumnType& type, std::string_view text)
{
    // A one-digit hour or a named zone is not ISO 8601, but it is unambiguous.
    const std::size_t colon = text.find(':');
    const std::string_view date =
        colon == std::string_view::npos ? text : text.substr(0, text.find_last_of(" T", colon) + 1);
    const bool isPlain = type.base == Base::Time
                             ? date.empty()
                             : isUnambiguousDate(trimmed(date)) &&
                                   (type.base == Base::Timestamp || colon == std::string_view::npos);
    if (!isIsoDateTime(type.base, text) && !isPlain)
        return TypeViolation::WrongType;
    const std::string_view time = text.substr(std::min(text.find(':'), text.size()));
    const std::size_t zone = std::min(time.find_first_of("Z+- "), time.size());
    if (type.dropsOffset && zone < time.size())
        return TypeViolation::WouldChange;
    const std::string_view fraction = time.substr(0, zone).substr(std::min(time.find('.'), zone));
    const std::size_t digits = fraction.empty() ? 0 : fraction.find_last_not_of('0');
    return std::cmp_greater(digits, type.secondDigits) ? TypeViolation::TooPrecise : TypeViolation::None;
}

bool isBoolean(std::string_view text)
{
    constexpr auto words = std::to_array<std::string_view>(
        {"true", "false", "t", "f", "yes", "no", "y", "n", "on", "off", "1", "0"});
    return text.size() <= 5 && std::ranges::find(words, lowered(text)) != words.end();
}

// Returns a pattern for the values that a database-specific type would change, or an empty string.
QString changedValuesOf(const QString& type)
{
    // Compiling them for each column of a wide table would take longer than a small load.
    thread_local std::map<std::string_view, QRegularExpression> compiled;
    QRegularExpressionMatch match;
    const auto is = [&](const char* pattern) {
        match = compiled.try_emplace(pattern, QRegularExpression::anchoredPattern(QLatin1String(pattern)))
                    .first->second.match(type);
        return match.hasMatch();
    };
    const auto decimalsBeyond = [](const QString& scale) {
        return QStringLiteral(R"(\.\d{%1}0*[1-9]|\d[eE])").arg(scale);
    };
    if (is(R"((?:float|double|numeric)\(\d+,(\d+)\)(?:\[\])*|interval.*\((\d)\))"))
        return decimalsBeyond(match.captured(1) + match.captured(2));
    if (is("money"))
        return decimalsBeyond(QStringLiteral("2"));
    if (is(R"(numeric\(\d+,-(\d+)\))"))
        return QStringLiteral(R"(^(?![-+]?(\d*0{%1}|0+)$))").arg(match.captured(1));
    // MySQL reads a number that is not one of the choices as the index of a choice.
    if (is(R"((?:enum|set)\('(.*)'\))"))
        return QStringLiteral(R"(^(?!(%1)$)\s*\d+\s*$)")
            .arg(match.captured(1)
                     .split(QStringLiteral("','"))
                     .filter(QRegularExpression(QStringLiteral(R"(^\d+$)")))
                     .join(u'|'));
    for (const auto& [name, values] : {std::pair(R"(year(\(4\))?)", R"(^(?!\d{4}$))"),
                                       {R"((date|tstz|ts)(multi)?range|(date|timestamp).*\[\])",
                                        R"((?<![-\d/.])\d\d?[-/.]\d\d?[-/.]\d\d)"},
                                       {"name", ".{64}"},
                                       {R"("char")", ".."}}) {
        if (is(name))
            return QLatin1String(values);
    }
    return {};
}

} // namespace

std::optional<ColumnType> ColumnType::parse(std::string_view words)
{
    static const QRegularExpression form(QStringLiteral(
        R"(^\s*(\w+)(?: varying| precision)?\s*(?:\(\s*(\d{1,9})\s*(?:,\s*(\d{1,9})\s*)?\))?(?: with(?:out)? time zone)?\s*$)"));
    const QRegularExpressionMatch match = form.match(QString::fromStdString(lowered(words)));
    const std::string word = ' ' + match.captured(1).toStdString() + ' ';
    const auto* const base = std::ranges::find_if(
        baseWords, [&](std::string_view each) { return contains(' ' + std::string(each) + ' ', word); });
    if (base == baseWords.end())
        return std::nullopt;
    ColumnType type{.base = static_cast<Base>(base - baseWords.begin())};
    if (type.base == Base::Text || type.base == Base::Decimal) {
        type.size = match.captured(2).toInt();
        type.scale = match.captured(3).toInt();
    }
    return type.scale <= (type.base == Base::Text ? 0 : type.size) ? std::optional(type) : std::nullopt;
}

ColumnType ColumnType::ofColumn(std::string_view words)
{
    constexpr int usualSecondDigits = 6;
    const std::string name = lowered(words);
    ColumnType type = parse(name).value_or(ColumnType());
    const std::size_t open = name.find('(');
    type.secondDigits =
        open != std::string::npos && isDigit(name[open + 1]) ? name[open + 1] - '0' : usualSecondDigits;
    type.dropsOffset = !contains(name, "with time zone") && !contains(name, "_tz") &&
                       !contains(name, "_ltz") && !contains(name, "timestamptz");
    type.hasOffset = type.base == Base::Timestamp && !type.dropsOffset;
    type.isSinglePrecision = name == "real" || name == "float4";
    if (const QString changed = changedValuesOf(QString::fromStdString(name)); !changed.isEmpty())
        type.changedValues = std::make_shared<const QRegularExpression>(changed);
    return type;
}

TypeViolation ColumnType::checkUnchanged(std::string_view value) const
{
    if (changedValues && changedValues->match(QString::fromUtf8(value.data(), std::ssize(value))).hasMatch())
        return TypeViolation::WouldChange;
    const std::string_view text = trimmed(value);
    switch (base) {
    case Base::Text:
        if (convertsNumbers && isPlainNumber(text) && !isCanonicalNumber(value))
            return TypeViolation::WouldChange;
        // Spaces beyond a column's length are cut off without an error.
        return value.ends_with(' ') ? check(value) : TypeViolation::None;
    case Base::Integer:
    case Base::Decimal:
        if (!isPlainNumber(text))
            return TypeViolation::None;
        if (convertsNumbers && checkNumber({.base = Base::Integer}, text) != TypeViolation::None &&
            significantDigits(text) > 15)
            return TypeViolation::TooPrecise;
        if (base == Base::Decimal && size == 0)
            return TypeViolation::None;
        // An exponent hides how many decimals there are.
        if (text.find_first_of("eE") != std::string_view::npos)
            return TypeViolation::WrongType;
        return checkNumber({.base = Base::Decimal, .size = INT_MAX, .scale = scale}, text);
    case Base::Float:
        return !isPlainNumber(text) || survivesAsFloat(text, isSinglePrecision) ? TypeViolation::None
                                                                                : TypeViolation::TooPrecise;
    case Base::Boolean: return TypeViolation::None;
    default: return checkDateTimeUnchanged(*this, text);
    }
}

std::string ColumnType::words() const
{
    const std::string_view all = baseWords.at(static_cast<std::size_t>(base));
    std::string word(all.substr(0, all.find(' ')));
    if (size > 0)
        word += '(' + std::to_string(size) + (base == Base::Decimal ? ',' + std::to_string(scale) : "") + ')';
    return word;
}

TypeViolation ColumnType::check(std::optional<std::string_view> value) const
{
    if (!value)
        return required ? TypeViolation::Missing : TypeViolation::None;
    switch (base) {
    case Base::Text:
        return size > 0 && std::ssize(*value) > size &&
                       std::ssize(*value) - std::ranges::count_if(*value, isContinuation) > size
                   ? TypeViolation::TooLong
                   : TypeViolation::None;
    case Base::Integer:
    case Base::Decimal:
    case Base::Float: return checkNumber(*this, trimmed(*value));
    case Base::Boolean: return isBoolean(trimmed(*value)) ? TypeViolation::None : TypeViolation::WrongType;
    default: return isIsoDateTime(base, trimmed(*value)) ? TypeViolation::None : TypeViolation::WrongType;
    }
}

} // namespace rowmend
