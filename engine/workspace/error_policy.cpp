#include "engine/workspace/error_policy.h"

#include "engine/base/ascii.h"

#include <charconv>

namespace rowmend {

std::optional<ErrorPolicy> ErrorPolicy::parse(std::string_view words)
{
    const std::string text = lowered(words);
    if (text == "continue")
        return tolerant();
    if (text == "skip_file" || text == "abort_statement")
        return ErrorPolicy{Limit::Records, 1, text == "abort_statement"};
    constexpr std::string_view prefix = "skip_file_";
    if (!text.starts_with(prefix) || !isDigit(text[prefix.size()]))
        return std::nullopt;
    const bool percent = text.ends_with('%');
    const char* const end = text.data() + text.size() - (percent ? 1 : 0);
    double amount = 0;
    const bool whole =
        std::from_chars(text.data() + prefix.size(), end, amount, std::chars_format::fixed).ptr == end;
    if (!whole || (percent ? amount > 100 : contains(text, '.') || amount < 1))
        return std::nullopt;
    return ErrorPolicy{percent ? Limit::Percent : Limit::Records, amount, false};
}

std::string ErrorPolicy::words() const
{
    if (limit == Limit::None)
        return "continue";
    if (limit == Limit::Records && amount == 1)
        return stopsLaterFiles ? "abort_statement" : "skip_file";
    std::array<char, 400> digits{};
    char* const end = std::to_chars(digits.begin(), digits.end(), amount, std::chars_format::fixed).ptr;
    return "skip_file_" + std::string(digits.data(), end) + (limit == Limit::Percent ? "%" : "");
}

bool ErrorPolicy::refuses(const Ledger& ledger, Count rejected) const
{
    const auto held = static_cast<double>(ledger.heldBack() + rejected);
    // As in Snowflake, a count must be reached, but a percentage must be exceeded.
    if (limit == Limit::Records)
        return held >= amount;
    return limit == Limit::Percent && held * 100 > amount * static_cast<double>(ledger.allRecords());
}

} // namespace rowmend
