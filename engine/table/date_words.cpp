#include "engine/table/date_words.h"

#include "engine/table/scanning.h"

namespace rowmend {
namespace {

bool startsWithLetter(std::string_view text)
{
    return !text.empty() && isLetter(text.front()) && !takeSpace(text);
}

// `word` must be in lower case.
bool takeWholeWord(std::string_view& text, std::string_view word)
{
    const bool found = std::ranges::equal(text.substr(0, word.size()), word, {}, toLower) &&
                       !startsWithLetter(text.substr(word.size()));
    text.remove_prefix(found ? word.size() : 0);
    return found;
}

using NamedNumber = std::pair<std::string_view, int>;

template <std::size_t size>
std::optional<int> takeNamed(std::string_view& text, const std::array<NamedNumber, size>& names)
{
    for (const auto& [name, number] : names) {
        if (takeWholeWord(text, name))
            return number;
    }
    return std::nullopt;
}

std::optional<int> takeSignedOffset(std::string_view& text)
{
    std::string_view rest = text;
    const bool isWest = takePrefix(rest, "-") || takePrefix(rest, "\u2212");
    if (!isWest && !takePrefix(rest, "+"))
        return std::nullopt;
    const std::string_view hours = takeDigits(rest, 2);
    const bool hasColon = takePrefix(rest, ":");
    const std::string_view minutes = takeDigits(rest);
    if (hours.empty() || numberOf(hours) > 14 || (minutes.size() != 2 && (hasColon || !minutes.empty())) ||
        numberOf(minutes) > 59)
        return std::nullopt;
    text = rest;
    return ((60 * numberOf(hours)) + numberOf(minutes)) * (isWest ? -1 : 1);
}

} // namespace

int numberOf(std::string_view digits)
{
    int number = 0;
    for (const char c : digits)
        number = (10 * number) + (c - '0');
    return number;
}

std::string_view takeWord(std::string_view& text)
{
    const std::string_view before = text;
    while (startsWithLetter(text))
        text.remove_prefix(1);
    const std::string_view word = before.substr(0, before.size() - text.size());
    if (!word.empty() && text.starts_with('.') && (text.size() == 1 || !isDigit(text[1])))
        text.remove_prefix(1);
    return word;
}

void takeOrdinalSuffix(std::string_view& text)
{
    for (const std::string_view suffix : {"st", "nd", "rd", "th", "er", "º"}) {
        if (!startsWithLetter(text) || takeWholeWord(text, suffix))
            return;
    }
}

std::optional<int> takeHalfOfDay(std::string_view& text)
{
    constexpr auto names = std::to_array<NamedNumber>({{"am", 0},
                                                       {"pm", 12},
                                                       {"a.m.", 0},
                                                       {"p.m.", 12},
                                                       {"a. m.", 0},
                                                       {"p. m.", 12},
                                                       {"a.\u00A0m.", 0},
                                                       {"p.\u00A0m.", 12},
                                                       {"午前", 0},
                                                       {"午後", 12},
                                                       {"上午", 0},
                                                       {"下午", 12},
                                                       {"오전", 0},
                                                       {"오후", 12}});
    return takeNamed(text, names);
}

std::optional<int> takeOffset(std::string_view& text)
{
    // CST, BST and IST are left out, since each names several zones.
    constexpr auto hours = std::to_array<NamedNumber>({{"z", 0},
                                                       {"utc", 0},
                                                       {"gmt", 0},
                                                       {"cet", 1},
                                                       {"cest", 2},
                                                       {"mez", 1},
                                                       {"mesz", 2},
                                                       {"eet", 2},
                                                       {"eest", 3},
                                                       {"jst", 9},
                                                       {"edt", -4},
                                                       {"est", -5},
                                                       {"cdt", -5},
                                                       {"mdt", -6},
                                                       {"mst", -7},
                                                       {"pdt", -7},
                                                       {"pst", -8}});
    if (!startsWithLetter(text) || !isAscii(text.front()))
        return takeSignedOffset(text);
    const auto named = takeNamed(text, hours);
    if (named == 0)
        return takeSignedOffset(text).value_or(0);
    return named ? std::optional(60 * *named) : std::nullopt;
}

} // namespace rowmend
