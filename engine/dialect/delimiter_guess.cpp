// The sample is split at each mark that could be a delimiter, and scored by how many rows then have one field
// count. Usual delimiters have a higher prior. The best score wins, unless it leaves the rows uneven or reads
// as punctuation while another mark splits them evenly. A tie between two marks raises a question.
#include "engine/dialect/guesses.h"

#include "engine/base/ascii.h"
#include "engine/dialect/priors.h"
#include "engine/dialect/value_shape.h"
#include "engine/text/utf8.h"

#include <map>
#include <unicode/uchar.h>

namespace rowmend {
namespace {

constexpr double oneColumnScore = 0.4;
constexpr double unusual = 0.7;
constexpr std::size_t topRows = 40;

using Candidates = std::map<std::string, double, std::less<>>;

bool isMark(char c)
{
    return isAscii(c) && !isLetter(c) && !isDigit(c) && !contains(" \r\n\"'.-_/()[]{}\\`", c);
}

// Returns the marks, runs of marks and symbols of the first lines, each with its prior as a delimiter.
Candidates candidatesIn(std::string_view head)
{
    Candidates candidates{{"\t", 1.0}, {"|", 0.99}, {";", 0.98}, {",", 0.97}, {", ", 0.96}, {" ", unusual}};
    std::map<std::string_view, std::size_t> counts;
    for (std::size_t at = 0; at < head.size();) {
        const std::size_t begin = at;
        const int character = readCodePoint(head, at);
        if (character >= 0x80 &&
            (character == U'þ' || (u_isalnum(character) == 0 && u_isspace(character) == 0)))
            ++counts[head.substr(begin, at - begin)];
        if (!isMark(head[begin]))
            continue;
        ++counts[head.substr(begin, 1)];
        while (at < head.size() && isMark(head[at]))
            ++at;
        if (at - begin >= 2 && at - begin <= 5)
            ++counts[head.substr(begin, at - begin)];
    }
    std::vector<std::pair<std::string_view, std::size_t>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<std::string_view, std::size_t>::second);
    ranked.resize(std::min<std::size_t>(ranked.size(), 5));
    for (const auto& [mark, count] : ranked) {
        const bool control = static_cast<unsigned char>(mark.front()) < ' ';
        const bool run = mark.size() > 1 && isAscii(mark.front());
        const bool typical = mark == "¦" || mark == "§" || mark == "þ" || mark == "~" || mark == "^";
        if (mark == "@" || mark == "&" || mark == "=" || mark == "+" || mark == "%" ||
            (run && contains(mark, ',') && mark.size() == 2))
            continue;
        candidates.try_emplace(std::string(mark), control || run ? 1.0 : (typical ? 0.9 : unusual));
    }
    return candidates;
}

bool isNameRow(const Survey& survey, const Row& row)
{
    const std::vector<std::string> cells = survey.parser().values(row.text);
    return std::ranges::none_of(cells, isNumberLike) &&
           static_cast<std::size_t>(std::ranges::count_if(cells, isNameLike)) * 2 > cells.size();
}

// Returns whether the delimiter is mostly punctuation inside a value, as in "Smith, John" and "1,5".
bool readsAsPunctuation(const Survey& survey, bool commaMayBeDecimal)
{
    const std::string& delimiter = survey.parser().syntax().delimiter;
    std::size_t all = 0;
    std::size_t natural = 0;
    for (const Row& row : survey.rows()) {
        const std::string_view text = row.text;
        for (auto at = text.find(delimiter); at != std::string_view::npos;
             at = text.find(delimiter, at + 1)) {
            const char after = at + 1 < text.size() ? text[at + 1] : '\0';
            ++all;
            natural += after == ' ' || (commaMayBeDecimal && delimiter == "," && at > 0 &&
                                        isDigit(text[at - 1]) && isDigit(after))
                           ? 1
                           : 0;
        }
    }
    return natural * 5 > all * 4;
}

double quotedRowShare(const Survey& survey)
{
    const char quote = survey.parser().syntax().quote;
    const auto quoted = std::ranges::count_if(
        survey.rows(), [&](const Row& row) { return !row.faults.any() && contains(row.text, quote); });
    return static_cast<double>(quoted) / static_cast<double>(survey.rows().size());
}

// A space or a colon is usually just text, so it must give steady columns, one of them of numbers.
bool unusualHolds(const Survey& survey, std::size_t width, bool named)
{
    if (survey.joinedShare(width) < 0.85 || survey.wholeShare(width) < 0.7 ||
        survey.rows().size() < (named ? 2U : 4U))
        return false;
    std::vector<std::size_t> numbers(width);
    std::size_t rows = 0;
    std::size_t times = 0;
    for (const Row& row : survey.rows()) {
        if (row.fields != width || rows >= topRows)
            continue;
        ++rows;
        const std::vector<std::string> cells = survey.parser().values(row.text);
        for (std::size_t column = 0; column < width; ++column)
            numbers[column] += isNumberLike(cells[column]) ? 1 : 0;
        times += isNumberLike(row.text) && contains(cells.back(), ':') ? 1 : 0;
    }
    if (width == 2 && times * 2 > rows) // A date and its time are one value.
        return false;
    const std::string& delimiter = survey.parser().syntax().delimiter;
    const bool numbered = (std::ranges::max(numbers) + 1) * 10 >= rows * 9 && std::ranges::max(numbers) > 0;
    if (!named)
        return width >= 3 && numbered && delimiter != ":" && survey.rows().front().fields == width;
    return numbered || quotedRowShare(survey) > 0.3 || (width >= 4 && rows >= 4) ||
           (delimiter != " " && width >= 3);
}

double scoreAt(const Survey& survey, std::size_t width, double prior)
{
    const std::vector<Row>& rows = survey.rows();
    const Row& first = rows.front();
    const std::span top(rows.data(), std::min(rows.size(), topRows));
    const auto header = std::ranges::find_if(top, [&](const Row& row) { return row.fields == width; });
    const bool named = header != top.end() && isNameRow(survey, *header);
    const double joined = survey.joinedShare(width);
    const double single = survey.wholeShare(1);

    if (prior <= unusual) {
        const bool quotesBorderIt = named && width >= 3 && rows.size() >= 5 && quotedRowShare(survey) > 0.9;
        if (!quotesBorderIt && !unusualHolds(survey, width, named && (header == top.begin() || width >= 3)))
            return 0;
        prior = quotesBorderIt ? 0.95 : prior;
    }
    double agreement = 1.0;
    if (first.fields != width) {
        if (first.fields == 1 &&
            ((width <= 3 && joined < (named ? 0.55 : 0.75)) || joined < 0.3 ||
             (readsAsPunctuation(survey, width == 2 && !named) && (!named || width <= 3 || joined <= 0.9))))
            return 0;
        agreement = named ? 0.95 : (first.fields * 2 >= width ? 0.85 : 0.7);
    }
    // A row that does not fit still shows the delimiter, and a line without one may be part of a value.
    const double fit = (0.1 * survey.wholeShare(width)) + (0.9 * joined) + (0.55 * (1 - joined)) -
                       (0.1 * std::min(single, 1 - joined));
    const auto faulty = std::ranges::count_if(rows, [](const Row& row) { return row.faults.any(); });
    const double quoting = 1 - (0.15 * static_cast<double>(faulty) / static_cast<double>(rows.size()));
    return fit * agreement * prior * quoting * (1 - (0.1 / static_cast<double>(width - 1)));
}

// A delimiter such as "~|~" must account for all the marks it is made of, or it is only empty fields.
bool explainsItsParts(const Survey& survey)
{
    const std::string& delimiter = survey.parser().syntax().delimiter;
    if (delimiter == ", ") // Without quotes after it, the space belongs to the value.
        return quotedRowShare(survey) > 0;
    if (delimiter.size() == 1 || !isAscii(delimiter.front()))
        return true;
    const auto first = std::ranges::find_if(survey.rows(), [](const Row& row) { return row.fields > 1; });
    return first != survey.rows().end() &&
           std::ranges::none_of(survey.parser().values(first->text), [&](const std::string& cell) {
               return cell.find_first_of(delimiter) != std::string::npos;
           });
}

struct Contender {
    DelimiterGuess guess;
    std::size_t width = 1;
    double wholeShare = 0;
    bool isUsual = false;
    bool isPunctuation = false;
    bool isSteady = false; // Nearly all rows have the first row's field count.
};

std::vector<Contender> rankContenders(std::span<const std::string_view> pieces)
{
    constexpr std::size_t headBytes = 8192;

    std::vector<Contender> contenders;
    for (const auto& [delimiter, prior] : candidatesIn(pieces.front().substr(0, headBytes))) {
        Contender best{.guess = {.score = oneColumnScore}};
        for (const char quote : {'"', '\''}) {
            if (!occursIn(pieces, quote == '"' ? delimiter : delimiter + quote))
                continue;
            const Survey survey(pieces, {.delimiter = delimiter, .quote = quote});
            if (survey.rows().empty() || !explainsItsParts(survey))
                continue;
            const bool run = delimiter.size() > 1 && prior == 1.0;
            const std::size_t first = survey.rows().front().fields;
            for (const std::size_t width : {survey.usualWidth(), first}) {
                // A run gives fewer fields than its own marks do, and must not lose by that.
                const double score = width < 2 ? 0 : scoreAt(survey, width, prior) * (run ? 1.07 : 1.0);
                if (score <= best.guess.score)
                    continue;
                const double whole = survey.wholeShare(width);
                best = {{delimiter, score, first > 1},
                        width,
                        whole,
                        prior > unusual,
                        readsAsPunctuation(survey, !isNameRow(survey, survey.rows().front()) ||
                                                       contains(survey.rows().front().text, ", ")),
                        whole >= threshold::steadyShare && first == width && survey.rows().size() >= 4};
            }
        }
        if (!best.guess.delimiter.empty())
            contenders.push_back(std::move(best));
    }
    std::ranges::stable_sort(contenders, std::greater(),
                             [](const Contender& each) { return each.guess.score; });
    return contenders;
}

// Spaces and colons are steady in any column of dates and times.
bool couldRival(const Contender& rival, const Contender& best)
{
    const std::string& mark = rival.guess.delimiter;
    const bool sharesMark = contains(mark, best.guess.delimiter) || contains(best.guess.delimiter, mark);
    return rival.isSteady && !rival.isPunctuation && !sharesMark && mark != " " && mark != ":";
}

// Returns whether most lines have several gaps of two spaces or more, as a printed table has.
bool isAlignedBySpaces(std::span<const std::string_view> pieces)
{
    const Survey survey(pieces, {.delimiter = {}});
    const auto aligned = std::ranges::count_if(survey.rows(), [](const Row& row) {
        const std::string_view text = trimmed(row.text);
        const std::size_t gap = text.find("  ");
        return gap != std::string_view::npos && contains(text.substr(text.find_first_not_of(' ', gap)), "  ");
    });
    return aligned >= 4 && static_cast<std::size_t>(aligned) * 5 >= survey.rows().size() * 4;
}

} // namespace

DelimiterGuess guessDelimiter(std::span<const std::string_view> pieces)
{
    const std::vector<Contender> contenders = rankContenders(pieces);
    if ((contenders.empty() || contenders.front().guess.delimiter == " ") && isAlignedBySpaces(pieces))
        return {.score = oneColumnScore, .rival = " "};
    if (contenders.empty())
        return {.score = oneColumnScore};
    const Contender& best = contenders.front();
    const auto rival =
        std::ranges::find_if(contenders, [&](const Contender& each) { return couldRival(each, best); });
    DelimiterGuess guess = best.guess;
    if (rival == contenders.end())
        return guess;
    // Lists of one length are steady too, but only the real delimiter is in the header as well.
    const bool splitsHeaderToo = rival->isUsual && rival->wholeShare == 1 && !best.guess.onFirstLine;
    if (splitsHeaderToo || (!best.isSteady && rival->width > best.width) ||
        (best.isPunctuation && rival->isUsual))
        return rival->guess;
    if (best.wholeShare < 0.5 ||
        (rival->isUsual && rival->guess.score >= threshold::closeDelimiterScore * best.guess.score))
        guess.rival = rival->guess.delimiter;
    return guess;
}

} // namespace rowmend
