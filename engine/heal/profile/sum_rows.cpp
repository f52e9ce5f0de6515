// A subtotal has any label, in any language and column, or none. What gives it away is that it leaves a label
// empty or says "total", and that its amounts are the sums of the rows above it. Those rows start below an
// earlier subtotal, a heading or the header, so one running sum for each column is enough.
#include "engine/heal/profile/sum_rows.h"

#include "engine/dialect/decoration.h"
#include "engine/dialect/priors.h"
#include "engine/heal/profile/column_profile.h"

namespace rowmend {
namespace {

struct RunningSums {
    std::vector<double> sums;
    std::vector<std::size_t> addends; // It counts each column's amounts other than zero.
};

// Small amounts are sums by chance, so it takes half of the row's amounts, and four digits among them.
bool addsUp(std::span<const double> amounts, const RunningSums& now, const RunningSums& start,
            std::size_t leastAddends)
{
    std::size_t matches = 0;
    double digits = 0;
    for (std::size_t column = 0; column < amounts.size(); ++column) {
        const double amount = std::abs(amounts[column]);
        if (amount == 0 || now.addends[column] < start.addends[column] + leastAddends ||
            std::abs(now.sums[column] - start.sums[column] - amounts[column]) > threshold::sumTolerance)
            continue;
        ++matches;
        digits += std::log10(amount == std::round(amount) ? amount : amount * 100);
    }
    const auto filled = amounts.size() - static_cast<std::size_t>(std::ranges::count(amounts, 0.0));
    return matches * 2 >= filled && digits >= std::log10(threshold::minSignificantSum);
}

// Returns which columns hold a label in most rows.
std::vector<bool> findLabelColumns(std::span<const std::string> rows, const FieldParser& parser,
                                   std::size_t width)
{
    std::vector<std::size_t> filled(width);
    std::vector<Field> fields;
    for (const std::string& row : rows) {
        parser.split(row, fields);
        for (std::size_t column = 0; column < std::min(width, fields.size()); ++column)
            filled[column] += trimmed(fields[column].raw).empty() || parseAmount(fields[column].raw) ? 0 : 1;
    }
    std::vector<bool> isLabel(width);
    for (std::size_t column = 0; column < width; ++column)
        isLabel[column] = filled[column] * 3 >= rows.size() * 2;
    return isLabel;
}

} // namespace

SumRows findSumRows(RecordReader& reader, ByteOffset end, const FieldParser& parser, std::size_t width)
{
    constexpr std::size_t mostStarts = 200;
    std::vector<std::string> rows;
    while (reader.offset() < end) {
        if (const Item item = reader.next(); item.verdict != Verdict::Odd || item.content.empty())
            rows.emplace_back(item.content);
    }
    const std::vector<bool> isLabel = findLabelColumns(rows, parser, width);

    SumRows found;
    std::size_t others = 0;
    RunningSums now{std::vector<double>(width), std::vector<std::size_t>(width)};
    bool isProven = false;
    std::vector<RunningSums> starts{now};
    std::vector<Field> fields;
    std::vector<double> amounts(width);
    for (const std::string& row : rows) {
        parser.split(row, fields);
        fields.resize(width);
        bool hasGap = false;
        for (std::size_t column = 0; column < width; ++column) {
            amounts[column] = parseAmount(fields[column].raw).value_or(0);
            hasGap |= isLabel[column] && trimmed(fields[column].raw).empty();
        }
        const bool repeatsLabel =
            hasTotalWord(row) && std::ranges::count_if(fields, isTotalLabel, &Field::raw) > 1;
        const auto sums = [&](std::size_t leastAddends) {
            return std::ranges::any_of(
                starts, [&](const RunningSums& start) { return addsUp(amounts, now, start, leastAddends); });
        };
        const bool isSum = (hasGap || repeatsLabel) && sums(1);
        // A record can repeat one amount, so a group of one counts only beside a larger one.
        isProven |= isSum && sums(2);
        if (isSum)
            found.insert(row);
        if (isSum || std::ranges::count(amounts, 0.0) == std::ssize(amounts)) {
            starts.resize(std::min(starts.size(), mostStarts));
            starts.push_back(now);
        } else {
            std::ranges::transform(now.sums, amounts, now.sums.begin(), std::plus());
            for (std::size_t column = 0; column < width; ++column)
                now.addends[column] += amounts[column] == 0 ? 0 : 1;
            others += hasGap ? 1 : 0;
        }
    }
    // Where many records leave a label empty, that is no sign of a subtotal.
    return others > found.size() || !isProven ? SumRows() : found;
}

} // namespace rowmend
