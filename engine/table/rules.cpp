#include "engine/table/rules.h"

#include "engine/base/ascii.h"
#include "engine/table/decimal.h"

#include <QRegularExpression>

namespace rowmend {
namespace {

using Base = ColumnType::Base;

bool isOfType(Base base, std::string_view text)
{
    return ColumnType{base}.check(text) == TypeViolation::None;
}

// Returns nothing if the value is not of the bound's type. A date as the bound covers all of its day.
std::optional<int> compareWithBound(std::string_view value, const std::string& bound)
{
    value = trimmed(value);
    if (isOfType(Base::Decimal, bound)) {
        if (isOfType(Base::Decimal, value))
            return compareDecimals(value, bound);
        if (!isOfType(Base::Float, value))
            return std::nullopt;
        const double difference = QByteArrayView(value).toDouble() - QByteArrayView(bound).toDouble();
        return int{difference > 0} - int{difference < 0};
    }
    if (!isOfType(isOfType(Base::Time, bound) ? Base::Time : Base::Timestamp, value))
        return std::nullopt;
    const auto comparable = [&](std::string_view text) {
        constexpr std::size_t dateLength = 10;
        std::string start(text);
        if (text.size() == dateLength && contains(text, '-'))
            start += "T00:00:00";
        start.resize(std::min(start.size(), bound.size()));
        std::ranges::replace(start, ' ', 'T');
        return start;
    };
    return comparable(value).compare(comparable(bound));
}

} // namespace

bool ColumnRules::isBound(std::string_view text)
{
    return text == trimmed(text) &&
           std::ranges::any_of(std::array{Base::Decimal, Base::Timestamp, Base::Time},
                               [&](Base base) { return isOfType(base, text); });
}

bool ColumnRules::isPattern(const std::string& text)
{
    return QRegularExpression(QString::fromStdString(text)).isValid();
}

RuleCheck::RuleCheck(ColumnRules rules) : m_rules(std::move(rules)), m_allowed(m_rules.oneOf)
{
    std::ranges::sort(m_allowed);
    if (!m_rules.pattern.empty())
        m_pattern = std::make_shared<const QRegularExpression>(
            QRegularExpression::anchoredPattern(QString::fromStdString(m_rules.pattern)),
            QRegularExpression::UseUnicodePropertiesOption);
}

TypeViolation RuleCheck::check(std::optional<std::string_view> value) const
{
    if (!value)
        return m_rules.isRequired ? TypeViolation::Missing : TypeViolation::None;
    if (!m_rules.min.empty() && compareWithBound(*value, m_rules.min).value_or(-1) < 0)
        return TypeViolation::BelowMin;
    if (!m_rules.max.empty() && compareWithBound(*value, m_rules.max).value_or(1) > 0)
        return TypeViolation::AboveMax;
    if (!m_allowed.empty() && !std::ranges::binary_search(m_allowed, *value))
        return TypeViolation::NotListed;
    return m_pattern && !m_pattern->match(QString::fromUtf8(value->data(), std::ssize(*value))).hasMatch()
               ? TypeViolation::NoMatch
               : TypeViolation::None;
}

} // namespace rowmend
