#include "engine/jobs/review/column_tally.h"

#include "engine/table/scanning.h"
#include "engine/text/utf8.h"

#include <bit>
#include <charconv>
#include <chrono>
#include <cmath>
#include <cstring>

namespace rowmend {
namespace {

using Axis = Histogram::Axis;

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

Axis axisOf(const ColumnType& type)
{
    if (type.isNumber())
        return Axis::Number;
    return type.base == ColumnType::Base::Date || type.base == ColumnType::Base::Timestamp ? Axis::Day
                                                                                           : Axis::Length;
}

} // namespace

ColumnTally::ColumnTally(const Conversion& conversion)
    : m_stats{.conversion = conversion, .histogram = {axisOf(conversion.type)}}
{
}

ColumnTally::ColumnTally(const ColumnTally& sample, std::vector<ValueCount> watched)
    : ColumnTally(sample.m_stats.conversion)
{
    const Axis axis = m_stats.histogram.axis;
    const ColumnType& type = m_stats.conversion.type;
    double narrowest =
        axis == Axis::Number
            ? std::pow(10, type.base == ColumnType::Base::Float ? -12 : -std::min(type.scale, 12))
            : 1;
    if (axis == Axis::Number) // A double cannot tell narrower bars apart.
        narrowest = std::max(narrowest, std::abs(sample.m_most) * 1e-12);
    m_stats.histogram = histogramOver(axis, sample.m_least, sample.m_most, narrowest);
    m_stats.frequent = std::move(watched);
    for (ValueCount& each : m_stats.frequent)
        each.count = 0;
}

void ColumnTally::measure(double place)
{
    m_least = std::min(m_least, place);
    m_most = std::max(m_most, place);
    Histogram& histogram = m_stats.histogram;
    if (histogram.bars.empty())
        return;
    constexpr double roundingError = 1e-9;
    const double bar = ((place - histogram.start) / histogram.step) + roundingError;
    ++histogram.bars[static_cast<std::size_t>(
        std::clamp(bar, 0.0, static_cast<double>(histogram.bars.size() - 1)))];
}

void ColumnTally::noteBounds(std::string_view least, std::string_view most)
{
    const auto isBefore = [this](std::string_view a, std::string_view b) {
        if (m_stats.histogram.axis != Axis::Number)
            return a < b;
        return contains(a, 'e') || contains(b, 'e')
                   ? QByteArrayView(a).toDouble() < QByteArrayView(b).toDouble()
                   : compareDecimals(a, b) < 0;
    };
    if (m_stats.least.empty() || isBefore(least, m_stats.least))
        m_stats.least = least;
    if (m_stats.most.empty() || isBefore(m_stats.most, most))
        m_stats.most = most;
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

void ColumnTally::add(Value raw, const Converted& converted, LineNumber line)
{
    constexpr double largestCharted = 1e300;
    const std::string_view text = withoutPadding(raw.value_or(""));
    const std::string_view value = converted.value.value_or("");
    const Count length = characterCountOf(text);
    m_stats.empty += value.empty() ? 1 : 0;
    m_stats.misfits += converted.fits ? 0 : 1;
    if (text.empty())
        return;
    noteLongest(length, text, line);
    const auto watched = std::ranges::find_if(m_stats.frequent, [&](const ValueCount& each) {
        return each.value.back() == text.back() && each.value == text;
    });
    if (watched != m_stats.frequent.end())
        ++watched->count;
    if (value.empty() || !converted.fits)
        return;

    const Axis axis = m_stats.histogram.axis;
    if (axis == Axis::Length) {
        measure(static_cast<double>(length));
    } else if (axis == Axis::Day) {
        measure(dayNumberOf(value));
    } else if (double number = 0;
               std::from_chars(value.data(), value.data() + value.size(), number).ec == std::errc() &&
               std::abs(number) < largestCharted) {
        measure(number);
    }
    if (axis == Axis::Number)
        m_sum.add(value);
    if (axis != Axis::Length || m_stats.conversion.type.base == ColumnType::Base::Time)
        noteBounds(value, value);
}

void ColumnTally::add(const ColumnTally& other)
{
    std::vector<Count>& bars = m_stats.histogram.bars;
    std::ranges::transform(bars, other.m_stats.histogram.bars, bars.begin(), std::plus());
    m_least = std::min(m_least, other.m_least);
    m_most = std::max(m_most, other.m_most);
    for (std::size_t index = 0; index < m_stats.frequent.size(); ++index)
        m_stats.frequent[index].count += other.m_stats.frequent[index].count;
    m_sum.add(other.m_sum);
    m_stats.empty += other.m_stats.empty;
    m_stats.misfits += other.m_stats.misfits;
    if (!other.m_stats.least.empty())
        noteBounds(other.m_stats.least, other.m_stats.most);
    noteLongest(other.m_stats.longest, other.m_stats.longestValue, other.m_stats.longestLine);
}

ColumnStats ColumnTally::stats() const
{
    ColumnStats stats = m_stats;
    if (m_least <= m_most) {
        stats.histogram.least = m_least;
        stats.histogram.most = m_most;
    }
    if (stats.histogram.axis == Axis::Number && !stats.least.empty())
        stats.sum = m_sum.text().value_or("");
    std::ranges::sort(stats.frequent, isMoreFrequent);
    return stats;
}

} // namespace rowmend
