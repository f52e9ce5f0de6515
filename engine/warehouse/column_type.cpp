#include "engine/warehouse/column_type.h"

#include "engine/text/ascii.h"
#include "engine/text/utf8.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>

namespace rowmend {
namespace {

using Base = ColumnType::Base;

// The first word of each is the one that is written.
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

// Reads a value from the left.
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
    // A number of exactly that many digits, or -1.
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

bool isMoment(Base base, std::string_view text)
{
    Cursor cursor(text);
    bool valid = base == Base::Time ? takeTime(cursor) : takeDate(cursor);
    if (valid && base == Base::Timestamp && cursor.take("T "))
        valid = takeTime(cursor) && takeZone(cursor);
    return valid && cursor.atEnd();
}

Misfit checkNumber(const ColumnType& type, std::string_view text)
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
        return Misfit::WrongType;
    whole.remove_prefix(std::min(whole.size(), whole.find_first_not_of('0')));
    fraction = fraction.substr(0, fraction.find_last_not_of('0') + 1);
    if (type.base == Base::Integer) {
        const std::string_view most = negative ? "9223372036854775808" : "9223372036854775807";
        return std::pair(whole.size(), whole) > std::pair(most.size(), most) ? Misfit::TooLarge
                                                                             : Misfit::None;
    }
    if (type.size > 0 && std::ssize(whole) > type.size - type.scale)
        return Misfit::TooLarge;
    // A warehouse would round it, and that changes the value in silence.
    return type.size > 0 && std::ssize(fraction) > type.scale ? Misfit::TooPrecise : Misfit::None;
}

bool isBoolean(std::string_view text)
{
    constexpr auto words = std::to_array<std::string_view>(
        {"true", "false", "t", "f", "yes", "no", "y", "n", "on", "off", "1", "0"});
    return text.size() <= 5 && std::ranges::find(words, lowered(text)) != words.end();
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

std::string ColumnType::words() const
{
    const std::string_view all = baseWords.at(static_cast<std::size_t>(base));
    std::string word(all.substr(0, all.find(' ')));
    if (size > 0)
        word += '(' + std::to_string(size) + (base == Base::Decimal ? ',' + std::to_string(scale) : "") + ')';
    return word;
}

Misfit ColumnType::check(std::optional<std::string_view> value) const
{
    if (!value)
        return required ? Misfit::Missing : Misfit::None;
    switch (base) {
    case Base::Text:
        return size > 0 && std::ssize(*value) > size &&
                       std::ssize(*value) - std::ranges::count_if(*value, isContinuation) > size
                   ? Misfit::TooLong
                   : Misfit::None;
    case Base::Integer:
    case Base::Decimal:
    case Base::Float: return checkNumber(*this, trimmed(*value));
    case Base::Boolean: return isBoolean(trimmed(*value)) ? Misfit::None : Misfit::WrongType;
    default: return isMoment(base, trimmed(*value)) ? Misfit::None : Misfit::WrongType;
    }
}

} // namespace rowmend
