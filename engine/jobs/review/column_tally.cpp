#include "engine/jobs/review/column_tally.h"

#include "engine/base/ascii.h"
#include "engine/text/utf8.h"

#include <bit>
#include <charconv>
#include <chrono>
#include <cmath>
#include <cstring>
#include <numeric>
#include <utility>

namespace rowmend {
namespace {

using Axis = Histogram::Axis;

bool readsAs(ColumnType::Base base, std::string_view text)
{
    return ColumnType{.base = base}.check(text) == TypeViolation::None;
}

// `text` must start with a valid ISO date.
double dayNumberOf(std::string_view text)
{
    const auto pair = [&](std::size_t at) { return ((text[at] - '0') * 10) + (text[at + 1] - '0'); };
    const std::chrono::sys_days day = std::chrono::year((pair(0) * 100) + pair(2)) / pair(5) / pair(8);
    return static_cast<double>(day.time_since_epoch().count());
}

// The bars are 1, 2 or 5 times a power of ten wide.
Histogram histogramOver(Axis axis, double least, double most, double narrowest)
{
    constexpr double mostBars = 32;
    if (least > most)
        return {.axis = axis};
    const double needed = std::max(narrowest, (most / mostBars) - (least / mostBars));
    const double power = std::pow(10, std::floor(std::log10(needed)));
    const double step = power * (needed <= power       ? 1
                                 : needed <= 2 * power ? 2
                                 : needed <= 5 * power ? 5
                                                       : 10);
    const double first = std::floor(least / step);
    const double bars = std::clamp(std::floor(most / step) - first + 1, 1.0, mostBars + 2);
    return {axis, first * step, step, std::vector<Count>(static_cast<std::size_t>(bars))};
}

// Counts UTF-8 characters eight bytes at a time.
Count characterCountOf(std::string_view text)
{
    constexpr std::uint64_t topBits = 0x8080'8080'8080'8080;
    Count characters = std::ssize(text);
    for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
        std::memcpy(&word, text.data(), sizeof word);
        if ((word & topBits) != 0)
            characters -= std::popcount(word & ~(word << 1U) & topBits);
    }
    return characters - std::ranges::count_if(text, [](char c) { return isContinuation(c); });
}

bool isNearlyAll(Count some, Count all)
{
    return some > 0 && 10 * some >= 9 * all;
}

} // namespace

void ColumnTally::Extent::add(const Extent& other)
{
    least = std::min(least, other.least);
    most = std::max(most, other.most);
}

ColumnTally::ColumnTally(const ColumnTally& survey, std::vector<ValueCount> watched)
{
    const auto [type, fitting] = survey.likeliestType();
    Axis axis = Axis::Length;
    if (isNearlyAll(fitting, survey.filled() - survey.m_quotedEmpty) && survey.m_forms[Code] == 0 &&
        type.base != ColumnType::Base::Boolean && type.base != ColumnType::Base::Time)
        axis = type.base >= ColumnType::Base::Date ? Axis::Day : Axis::Number;
    const Extent& extent = survey.m_extents.at(static_cast<std::size_t>(axis));
    double narrowest = axis == Axis::Number ? std::pow(10, -std::min(survey.m_scale, 12)) : 1;
    if (axis == Axis::Number) // A double cannot tell narrower bars apart.
        narrowest = std::max(narrowest, std::abs(extent.most) * 1e-12);
    m_stats.histogram = histogramOver(axis, extent.least, extent.most, narrowest);
    m_stats.frequent = std::move(watched);
}

ColumnTally::Form ColumnTally::formOf(std::string_view text)
{
    using Base = ColumnType::Base;
    if (text.empty())
        return Other;
    if (!isDigit(text[0]) && text[0] != '+' && text[0] != '-' && text[0] != '.')
        return text.size() <= 5 && readsAs(Base::Boolean, text) ? Boolean : Other;
    if (text.size() >= 10 && text[4] == '-' && text[7] == '-')
        return readsAs(Base::Timestamp, text) ? (text.size() == 10 ? Date : Timestamp) : Other;
    if (text.size() >= 5 && text[2] == ':')
        return readsAs(Base::Time, text) ? Time : Other;
    if (!readsAs(Base::Float, text))
        return Other;
    const Form form =
        readsAs(Base::Integer, text) ? Integer : (readsAs(Base::Decimal, text) ? Decimal : Float);
    const std::string_view digits = text.substr(text[0] == '-' ? 1 : 0);
    const bool isCode =
        (digits.size() > 1 && digits[0] == '0' && isDigit(digits[1])) || (text[0] == '+' && form == Integer);
    return isCode ? Code : form;
}

void ColumnTally::measure(Axis axis, double place)
{
    m_extents.at(static_cast<std::size_t>(axis)).add({place, place});
    Histogram& histogram = m_stats.histogram;
    if (axis != histogram.axis || histogram.bars.empty())
        return;
    constexpr double roundingError = 1e-9;
    const double bar = ((place - histogram.start) / histogram.step) + roundingError;
    ++histogram.bars[static_cast<std::size_t>(
        std::clamp(bar, 0.0, static_cast<double>(histogram.bars.size() - 1)))];
}

// This is the fast path for short unsigned numbers. It returns false for any other text.
bool ColumnTally::addPlainNumber(std::string_view text)
{
    constexpr std::size_t exactDigits = 15;
    if (text.empty() || text.size() > exactDigits || !isDigit(text[0]) ||
        (text[0] == '0' && text.size() > 1 && text[1] != '.'))
        return false;
    Count digits = 0;
    Count divisor = 1;
    std::size_t point = text.size();
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (isDigit(text[at])) {
            digits = (10 * digits) + (text[at] - '0');
            divisor *= at > point ? 10 : 1;
        } else if (text[at] != '.' || std::exchange(point, at) != text.size()) {
            return false;
        }
    }
    ++m_forms[point == text.size() ? Integer : Decimal];
    m_wholeDigits = std::max(m_wholeDigits, static_cast<int>(point));
    m_scale = std::max(m_scale, static_cast<int>(text.size() - point) - 1);
    measure(Axis::Number, static_cast<double>(digits) / static_cast<double>(divisor));
    return true;
}

void ColumnTally::addNumber(std::string_view text)
{
    constexpr double largestCharted = 1e300;
    const bool negative = text[0] == '-';
    text.remove_prefix(negative || text[0] == '+' ? 1 : 0);
    const std::size_t point = std::min(text.find('.'), text.size());
    m_wholeDigits = std::max(m_wholeDigits, static_cast<int>(point));
    m_scale = std::max(m_scale, static_cast<int>(text.size() - point) - 1);
    double number = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc() &&
        number < largestCharted)
        measure(Axis::Number, negative ? -number : number);
}

void ColumnTally::noteLongest(Count length, std::string_view text, LineNumber line)
{
    constexpr std::size_t keptBytes = 400;
    if (length < m_stats.longest || (length == m_stats.longest && line >= m_stats.longestLine))
        return;
    m_stats.longest = length;
    m_stats.longestValue = text.substr(0, keptBytes);
    m_stats.longestLine = line;
}

void ColumnTally::add(Value value, LineNumber line)
{
    if (!value || value->empty()) {
        ++m_stats.empty;
        m_quotedEmpty += value ? 1 : 0;
        return;
    }
    const Count length = characterCountOf(*value);
    noteLongest(length, *value, line);
    measure(Axis::Length, static_cast<double>(length));
    for (ValueCount& watched : m_stats.frequent) {
        if (watched.value.back() == value->back() && watched.value == *value) {
            ++watched.count;
            break;
        }
    }

    const std::string_view text = trimmed(*value);
    if (addPlainNumber(text))
        return;
    const Form form = formOf(text);
    ++m_forms.at(form);
    if (form <= Float)
        addNumber(text);
    else if (form == Date || form == Timestamp)
        measure(Axis::Day, dayNumberOf(text));
}

void ColumnTally::add(const ColumnTally& other)
{
    std::ranges::transform(m_forms, other.m_forms, m_forms.begin(), std::plus());
    std::vector<Count>& bars = m_stats.histogram.bars;
    std::ranges::transform(bars, other.m_stats.histogram.bars, bars.begin(), std::plus());
    for (std::size_t axis = 0; axis < m_extents.size(); ++axis)
        m_extents.at(axis).add(other.m_extents.at(axis));
    for (std::size_t index = 0; index < m_stats.frequent.size(); ++index)
        m_stats.frequent[index].count += other.m_stats.frequent[index].count;
    m_wholeDigits = std::max(m_wholeDigits, other.m_wholeDigits);
    m_scale = std::max(m_scale, other.m_scale);
    m_quotedEmpty += other.m_quotedEmpty;
    m_stats.empty += other.m_stats.empty;
    noteLongest(other.m_stats.longest, other.m_stats.longestValue, other.m_stats.longestLine);
}

// A quoted empty value is the empty string, which only a text column takes.
Count ColumnTally::filled() const
{
    return std::accumulate(m_forms.begin(), m_forms.end(), m_quotedEmpty);
}

std::pair<ColumnType, Count> ColumnTally::likeliestType() const
{
    using Base = ColumnType::Base;
    // The precision leaves room for larger values in the feed's next file, within the warehouses' limits.
    const int digits = m_wholeDigits + m_scale;
    const int size = digits <= 16 ? 18 : (digits <= 38 ? 38 : 0);
    const Count exact = m_forms[Integer] + m_forms[Decimal];
    // The first of equals wins, so the narrower types come first.
    return std::ranges::max(
        std::initializer_list<std::pair<ColumnType, Count>>{
            {{Base::Integer}, m_forms[Integer]},
            {{Base::Decimal, size, size > 0 ? m_scale : 0}, exact},
            {{Base::Float}, exact + m_forms[Float]},
            {{Base::Boolean}, m_forms[Boolean]},
            {{Base::Date}, m_forms[Date]},
            {{Base::Timestamp}, m_forms[Date] + m_forms[Timestamp]},
            {{Base::Time}, m_forms[Time]}},
        {}, &std::pair<ColumnType, Count>::second);
}

ColumnStats ColumnTally::stats() const
{
    ColumnStats stats = m_stats;
    const auto [type, fitting] = likeliestType();
    const Count values = filled() - m_quotedEmpty;
    stats.hasLeadingZeros =
        m_forms[Code] > 0 && isNearlyAll(m_forms[Code] + m_forms[Integer] + m_forms[Decimal], values);
    if (fitting > 0 && fitting == filled()) {
        stats.inferred = type;
    } else if (!stats.hasLeadingZeros && isNearlyAll(fitting, values)) {
        stats.nearly = type;
        stats.nearlyMisfits = filled() - fitting;
    }
    if (const Extent& extent = m_extents.at(static_cast<std::size_t>(stats.histogram.axis));
        extent.least <= extent.most) {
        stats.histogram.least = extent.least;
        stats.histogram.most = extent.most;
    }
    std::ranges::sort(stats.frequent, [](const ValueCount& a, const ValueCount& b) {
        return std::tie(b.count, a.value) < std::tie(a.count, b.value);
    });
    return stats;
}

} // namespace rowmend
