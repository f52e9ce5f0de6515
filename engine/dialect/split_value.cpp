// Where nearly every record has a field too many, there are no whole records to learn the columns from. The
// surplus delimiter still shows as punctuation: it alone is followed by a space, or it alone stands between a
// whole number and a fixed count of digits.
#include "engine/dialect/guesses.h"

#include "engine/base/ascii.h"
#include "engine/dialect/priors.h"

#include <functional>
#include <map>

namespace rowmend {
namespace {

bool isWholeNumber(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of("+-$"), text.size()));
    return !text.empty() && text.size() < 12 &&
           std::ranges::all_of(text, [](char c) { return isDigit(c) || c == '.'; });
}

// Returns the kind of punctuation that the delimiter between two fields could be, or an empty string.
std::string_view punctuationBetween(const Field& left, const Field& right, std::string_view delimiter)
{
    if (left.quoted || right.quoted || left.raw.empty() || trimmed(right.raw).empty())
        return {};
    if (right.raw.starts_with(' '))
        return "space";
    // A point in the left part can only group thousands.
    const std::size_t point = left.raw.rfind('.');
    const bool isInteger =
        isWholeNumber(left.raw) && (point == std::string_view::npos || point + 4 == left.raw.size());
    if (delimiter == "," && isInteger && right.raw.size() == 2 && std::ranges::all_of(right.raw, isDigit))
        return "cents";
    return {};
}

} // namespace

std::optional<std::size_t> findSplitColumn(std::span<const std::string_view> rows, const FieldParser& parser)
{
    constexpr std::size_t enoughRows = 400;
    rows = rows.first(std::min(rows.size(), enoughRows));
    if (rows.size() < threshold::repairsForPattern)
        return std::nullopt;
    std::map<std::pair<std::size_t, std::string_view>, double> counts;
    std::vector<Field> fields;
    for (const std::string_view row : rows) {
        parser.split(row, fields);
        for (std::size_t column = 0; column + 1 < fields.size(); ++column) {
            const auto kind =
                punctuationBetween(fields[column], fields[column + 1], parser.syntax().delimiter);
            if (!kind.empty())
                ++counts[{column, kind}];
        }
    }
    std::erase_if(counts, [&](const auto& entry) {
        return entry.second < threshold::punctuationShare * static_cast<double>(rows.size());
    });
    // A space after one delimiter says more than two digits do.
    const auto isSpaced = [](const auto& entry) { return entry.first.second == "space"; };
    if (std::ranges::any_of(counts, isSpaced))
        std::erase_if(counts, std::not_fn(isSpaced));
    return counts.size() == 1 ? std::optional(counts.begin()->first.first) : std::nullopt;
}

} // namespace rowmend
