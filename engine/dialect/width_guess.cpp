// The likeliest header gives the number of columns, unless nearly all records agree on another. A delimiter
// at the end or at both ends of every line is a frame and makes no column. Short records count as whole only
// if the file plainly omits trailing empty fields.
#include "engine/dialect/guesses.h"

#include "engine/base/ascii.h"
#include "engine/dialect/priors.h"
#include "engine/dialect/value_shape.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace rowmend {
namespace {

constexpr std::size_t leadingRows = 60;

// Returns the likeliest header, which is the widest row of names above the first row that holds numbers.
std::optional<std::size_t> likelyHeader(const Survey& survey)
{
    const std::vector<Row>& rows = survey.rows();
    const std::size_t usual = survey.usualWidth();
    std::optional<std::size_t> first;
    std::optional<std::size_t> widest;
    for (std::size_t index = 0; index < std::min(rows.size(), leadingRows); ++index) {
        const std::vector<std::string> cells = survey.parser().values(rows[index].text);
        const auto names = static_cast<std::size_t>(std::ranges::count_if(cells, isNameLike));
        const auto numbers = static_cast<std::size_t>(std::ranges::count_if(cells, isNumberLike));
        if (numbers > 0 && (widest || cells.size() >= usual) &&
            names + numbers > std::min<std::size_t>(2, usual - 1))
            return widest;
        if (numbers > 0 || names < 2 || names * 2 < cells.size())
            continue;
        if (cells.size() == usual && survey.wholeShare(usual) >= 0.5 &&
            (!widest || survey.joinedShare(rows[*widest].fields) < 0.8))
            return index;
        first = first.value_or(index);
        if (!widest || cells.size() > rows[*widest].fields)
            widest = index;
    }
    return first;
}

std::string firstShape(const Survey& survey, const Row& row)
{
    return coarseShape(survey.parser().values(row.text).front());
}

// Returns whether most rows start alike, as records do and the pieces of a split record do not.
bool rowsStartAlike(const Survey& survey, std::span<const Row> body)
{
    std::map<std::string, std::size_t> shapes;
    body = body.first(std::min<std::size_t>(body.size(), 200));
    std::size_t most = 0;
    for (const Row& row : body)
        most = std::max(most, ++shapes[firstShape(survey, row)]);
    return most * 10 >= body.size() * 8;
}

bool hasSplitColumn(const Survey& survey, std::span<const Row> body, std::size_t width)
{
    std::vector<std::string_view> longRows;
    for (const Row& row : body) {
        if (row.fields == width + 1)
            longRows.push_back(row.text);
    }
    return findSplitColumn(longRows, survey.parser()).has_value();
}

bool headerHolds(const Survey& survey, std::size_t width, std::span<const Row> body)
{
    const std::size_t usual = survey.usualWidth();
    const auto having = [&](std::size_t fields) {
        return static_cast<std::size_t>(std::ranges::count(body, fields, &Row::fields));
    };
    const auto opening = body.first(std::min<std::size_t>(body.size(), 2));
    const bool opensAsNamed =
        std::ranges::all_of(opening, [&](const Row& row) { return row.fields == width; });
    if (width == usual || opensAsNamed || having(width) * 10 >= body.size())
        return true;
    if (usual == width + 1 && having(width) >= threshold::repairsForPattern &&
        hasSplitColumn(survey, body, width))
        return true;
    const bool consistent = having(usual) >= 3 && having(usual) * 10 >= body.size() * 8;
    if (width > usual && survey.joinedShare(width) >= 0.6)
        return !consistent || !rowsStartAlike(survey, body);
    return !consistent && (width > usual || width >= 3 || body.size() < 3);
}

// Returns whether the rows of words at the top add up to one header whose names hold bare line breaks.
bool hasHeaderInPieces(const Survey& survey, std::span<const Row> rows, std::size_t width)
{
    std::size_t fields = 1;
    std::size_t index = 0;
    for (; index < rows.size() && fields < width && rows[index].fields < width; ++index) {
        if (std::ranges::any_of(survey.parser().values(rows[index].text), isNumberLike))
            return false;
        fields += rows[index].fields - 1;
    }
    return fields == width && index < rows.size() && rows[index].fields == width;
}

bool isEmpty(const Field& field)
{
    return field.raw.empty() && !field.quoted;
}

struct Edges {
    std::size_t rows = 0;
    std::size_t emptyFirst = 0;
    std::size_t emptyLast = 0;
};

template <typename Wanted>
Edges edgesOf(const Survey& survey, std::span<const Row> body, Wanted wanted)
{
    Edges edges;
    std::vector<Field> fields;
    for (const Row& row : body) {
        if (!wanted(row))
            continue;
        survey.parser().split(row.text, fields);
        ++edges.rows;
        edges.emptyFirst += isEmpty(fields.front()) ? 1 : 0;
        edges.emptyLast += isEmpty(fields.back()) ? 1 : 0;
    }
    return edges;
}

// Describes what one column holds in the rows that reach it.
struct ColumnUse {
    std::size_t endsHere = 0;
    bool seenEmpty = false;
    std::set<std::string> shapes;
    std::array<double, 2> filled{}; // Index 0 counts full rows, and index 1 short ones.
    std::array<double, 2> numbers{};

    bool seenNumber() const { return numbers[0] + numbers[1] > 0; }
    // Short rows that have lost a field further left hold other things here than full rows do.
    bool isShifted() const
    {
        return filled[0] >= 2 && filled[1] >= 2 &&
               std::abs((numbers[0] / filled[0]) - (numbers[1] / filled[1])) > 0.6;
    }
};

// Padding a record that was really cut short would make a wrong record, so several signs are needed: many
// short rows, none that ends on an empty or broken value, and columns that can plausibly be empty.
bool omitsTrailingEmpties(const Survey& survey, std::span<const Row> body, std::size_t width)
{
    const auto isShort = [&](const Row& row) { return row.fields > 1 && row.fields < width; };
    std::vector<Row> shortRows;
    std::ranges::copy_if(body, std::back_inserter(shortRows), isShort);
    if (shortRows.size() < 3 || shortRows.size() * 5 < body.size())
        return false;
    const Edges edges = edgesOf(survey, body, [&](const Row& row) { return row.fields <= width; });
    const double joinedUp =
        (survey.joinedShare(width) - survey.wholeShare(width)) * static_cast<double>(survey.rows().size());
    const bool keyed =
        rowsStartAlike(survey, shortRows) && contains(firstShape(survey, shortRows.front()), '9');
    if (edges.emptyLast * 50 > edges.rows ||
        (!keyed && joinedUp * 2 >= static_cast<double>(shortRows.size())))
        return false;

    std::vector<ColumnUse> columns(width);
    std::vector<std::pair<std::size_t, std::string>> lastShapes;
    for (const Row& row : body) {
        if (row.fields < 2 || row.fields > width)
            continue;
        const std::vector<std::string> cells = survey.parser().values(row.text);
        ++columns[cells.size() - 1].endsHere;
        if (isShort(row) && hasDigit(cells.back()))
            lastShapes.emplace_back(cells.size() - 1, coarseShape(cells.back()));
        const std::size_t group = isShort(row) ? 1 : 0;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            ColumnUse& use = columns[index];
            use.seenEmpty |= cells[index].empty();
            use.filled[group] += cells[index].empty() ? 0 : 1;
            use.numbers[group] += isNumberLike(cells[index]) ? 1 : 0;
            if (index + group < cells.size())
                use.shapes.insert(coarseShape(cells[index]));
        }
    }
    const auto broken = std::ranges::count_if(lastShapes, [&](const auto& last) {
        return columns[last.first].numbers[0] > 0 && !columns[last.first].shapes.contains(last.second);
    });
    const std::span optional(
        std::ranges::find_if(columns, [](const ColumnUse& use) { return use.endsHere > 0; }) + 1,
        columns.end());
    const bool everyLength = std::ranges::all_of(optional, &ColumnUse::endsHere);
    const bool plausible = std::ranges::any_of(optional, &ColumnUse::seenEmpty) ||
                           (everyLength && shortRows.size() * 10 >= body.size() * 3 &&
                            std::ranges::none_of(optional, &ColumnUse::seenNumber));
    return plausible && std::ranges::none_of(columns, &ColumnUse::isShifted) &&
           static_cast<std::size_t>(broken) * 10 <= shortRows.size();
}

// Returns whether many rows stop before a last column that is nearly always empty where it is written.
bool omitsEmptyLastField(const Survey& survey, std::span<const Row> body, std::size_t width)
{
    const Edges full = edgesOf(survey, body, [&](const Row& row) { return row.fields == width; });
    const Edges oneShort = edgesOf(survey, body, [&](const Row& row) { return row.fields + 1 == width; });
    return width > 2 && full.emptyLast >= 3 && full.emptyLast * 4 >= full.rows * 3 && oneShort.rows >= 3 &&
           oneShort.rows * 5 >= body.size() && oneShort.emptyLast == 0 &&
           (full.rows + oneShort.rows) * 50 >= body.size() * 49;
}

} // namespace

Layout guessLayout(const Survey& survey, const DialectChoices& choices)
{
    const std::span<const Row> rows = survey.rows();
    if (rows.empty() || survey.parser().syntax().delimiter.empty())
        return {.width = choices.columns.value_or(1)};
    const auto header = choices.headerLine == 0 ? std::nullopt : likelyHeader(survey);
    const std::span<const Row> body = header ? rows.subspan(*header + 1) : rows;
    const std::size_t named = header ? rows[*header].fields : 0;
    const std::size_t usual = survey.usualWidth();

    const Edges edges = edgesOf(survey, body, [&](const Row& row) { return row.fields == usual; });
    const bool rowsClose =
        usual > 2 && edges.rows * 2 > body.size() && edges.emptyLast * 20 >= edges.rows * 19;
    const Edges top =
        header ? edgesOf(survey, rows.subspan(*header, 1), [](const Row&) { return true; }) : Edges{};
    // One value in the last place makes it a column without a name.
    const bool allClose = edges.emptyLast == edges.rows;
    bool closes = header ? (named == usual && top.emptyLast == 1 && allClose) || named + 1 == usual
                         : survey.parser().syntax().delimiter == "|" && allClose;
    closes = closes && rowsClose && choices.columns.value_or(0) != usual;
    if (closes) {
        const bool opens = usual > 3 && edges.emptyFirst == edges.rows && (!header || top.emptyFirst == 1);
        return {.width = choices.columns.value_or(usual - (opens ? 2 : 1)),
                .opensWithDelimiter = opens,
                .closesWithDelimiter = true};
    }

    const bool headerAloneCloses = top.emptyLast == 1 && named == usual + 1;
    const bool byHeader = header && !headerAloneCloses &&
                          !(named < usual && hasHeaderInPieces(survey, rows.subspan(*header), usual)) &&
                          headerHolds(survey, named, body);
    std::size_t width = byHeader ? named : usual;
    // A header of years or dates fails every test for names, so the first row still gets extra weight.
    const std::size_t first = rows.front().fields;
    if (!header && first > 1 && survey.joinedShare(first) >= std::max(survey.joinedShare(usual), 0.3) &&
        survey.wholeShare(usual) < 0.8)
        width = first;
    width = choices.columns.value_or(choices.unnamedColumn && named + 1 == usual ? usual : width);
    // If the user says that the header is right, the columns that no record reaches are empty.
    const bool endsEarly = choices.columns && usual < width && !byHeader;
    return {.width = width,
            .omitsTrailingEmpties =
                width == named && (endsEarly || omitsTrailingEmpties(survey, body, width) ||
                                   omitsEmptyLastField(survey, body, width)),
            .hasSplitColumn = width == named + 1 && hasSplitColumn(survey, body, named)};
}

} // namespace rowmend
