// A header line must yield as many names as the records have fields. Another delimiter, broken quotes and
// empty surplus names are repaired. If a name has to be split, joined or made up, the result is a guess.
#include "engine/dialect/header_names.h"

#include "engine/base/ascii.h"
#include "engine/dialect/decoration.h"
#include "engine/text/lines.h"

#include <tuple>

namespace rowmend {
namespace {

using NameList = std::vector<std::string>;

Syntax unframed(Syntax syntax)
{
    syntax.opensWithDelimiter = false;
    syntax.closesWithDelimiter = false;
    return syntax;
}

std::string withBreaksAsSpaces(std::string_view text)
{
    std::string joined;
    forEachLine(text, [&](std::string_view line) {
        const std::string_view content = withoutLineEnd(line);
        joined.append(content).append(content.size() < line.size() ? " " : "");
    });
    return joined;
}

NameList namesIn(std::string_view text, const Syntax& syntax)
{
    const FieldParser parser(syntax);
    std::vector<Field> fields;
    parser.split(text, fields);
    const bool areUsuallyQuoted =
        static_cast<std::size_t>(std::ranges::count_if(fields, &Field::quoted)) + 1 >= fields.size();
    NameList names;
    for (const Field& field : fields) {
        std::string name = field.quoted ? parser.value(field) : withBreaksAsSpaces(parser.value(field));
        if (!field.quoted && syntax.quote != 0 && name.starts_with(syntax.quote)) {
            if (name.size() > 1 && name.ends_with(syntax.quote))
                name = name.substr(1, name.size() - 2);
            else if (areUsuallyQuoted)
                name.erase(0, 1);
        }
        names.push_back(std::move(name));
    }
    return names;
}

// "Report for March" is a title, however many columns the file has.
bool isJoiningWord(const std::string& word)
{
    return !word.empty() && contains(" for of the and by in on per - ", ' ' + word + ' ');
}

// Rates the sign that two names meet before `at`. "TIMEQty" and "PriceProduct" show a lost delimiter.
int seamStrength(std::string_view name, std::size_t at)
{
    const char before = name[at - 1];
    const char here = name[at];
    if (before == '"' && here == '"')
        return 5;
    if (before == '"' || here == '"')
        return 4;
    if (at >= 2 && isUpper(name[at - 2]) && isUpper(before) && isUpper(here) && at + 1 < name.size() &&
        isLower(name[at + 1]))
        return 3;
    if (isLower(before) && isUpper(here))
        return at + 1 < name.size() && isUpper(name[at + 1]) ? 2 : 1;
    return 0;
}

bool splitGluedName(NameList& names)
{
    int strongest = 0;
    int rivals = 0;
    std::pair<std::size_t, std::size_t> best;
    for (std::size_t index = 0; index < names.size(); ++index) {
        for (std::size_t at = 1; at < names[index].size(); ++at) {
            const int strength = seamStrength(names[index], at);
            rivals = strength > strongest ? 0 : rivals + (strength == strongest ? 1 : 0);
            if (strength > strongest)
                std::tie(strongest, best) = std::pair(strength, std::pair(index, at));
        }
    }
    if (strongest == 0 || (rivals > 0 && strongest < 4))
        return false;
    std::string right = names[best.first].substr(best.second);
    names[best.first].resize(best.second);
    if (strongest >= 4) {
        std::erase(names[best.first], '"');
        std::erase(right, '"');
    }
    names.insert(names.begin() + static_cast<std::ptrdiff_t>(best.first) + 1, std::move(right));
    return true;
}

void mergeIntoPrevious(NameList& names, NameList::iterator name, const std::string& delimiter)
{
    *std::prev(name) += delimiter + *name;
    names.erase(name);
}

void removeEmptyNames(NameList& names, std::size_t width)
{
    for (std::size_t index = names.size(); index-- > 0 && names.size() > width;) {
        if (names[index].empty())
            names.erase(names.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

// Returns false if nothing shows which names belong together.
bool glueContinuedNames(NameList& names, std::size_t width, const std::string& delimiter)
{
    const auto continues = [](const std::string& left, const std::string& right) {
        return right.starts_with(' ') || countOf(left, "(") > countOf(left, ")");
    };
    while (names.size() > width) {
        const auto continued = std::ranges::adjacent_find(names, continues);
        if (continued == names.end())
            return false;
        mergeIntoPrevious(names, std::next(continued), delimiter);
    }
    return true;
}

} // namespace

std::string madeUpName(std::size_t column)
{
    return "column_" + std::to_string(column + 1);
}

HeaderNames readHeaderNames(std::string_view text, const Syntax& syntax, std::size_t width,
                            std::optional<std::size_t> unnamedColumn)
{
    for (const Syntax& variant : {syntax, unframed(syntax)}) {
        const FieldParser parser(variant);
        if (const StrictRecord record = parser.parse(text);
            record.valid() && record.end == text.size() && record.fields == width)
            return {parser.values(text), HeaderDamage::None};
    }
    NameList names = namesIn(text, syntax);
    if (const auto inner = unquoteLine(text);
        inner && (names.size() < width || namesIn(*inner, syntax).size() == width))
        names = namesIn(*inner, syntax);
    for (const char* const other : {",", ";", "\t", "|", " "}) {
        if (names.size() >= width)
            break;
        if (NameList otherwise = namesIn(text, {.delimiter = other});
            otherwise.size() == width && std::ranges::none_of(otherwise, isJoiningWord))
            names = std::move(otherwise);
    }
    removeEmptyNames(names, width);
    if (unnamedColumn && *unnamedColumn <= width && names.size() + 1 == width)
        names.insert(names.begin() + static_cast<std::ptrdiff_t>(*unnamedColumn) - 1,
                     madeUpName(*unnamedColumn - 1));
    const std::size_t found = names.size();
    if (found == width)
        return {std::move(names), HeaderDamage::Mended};
    const bool hasEvidentSplit = found > width ? glueContinuedNames(names, width, syntax.delimiter)
                                               : found + 1 == width && splitGluedName(names);
    while (names.size() > width)
        mergeIntoPrevious(names, std::prev(names.end()), syntax.delimiter);
    while (names.size() < width)
        names.push_back(madeUpName(names.size()));
    return {std::move(names), HeaderDamage::NamesGuessed, found, hasEvidentSplit};
}

std::vector<std::string> commentedNames(std::string_view line, const Syntax& syntax)
{
    const std::string opening = lowered(line.substr(0, 8));
    if (opening != "#fields:" && opening != "#fields\t")
        return {};
    const std::string_view list = trimmed(line.substr(opening.size()));
    const bool ownDelimiter = !syntax.delimiter.empty() && contains(list, syntax.delimiter);
    return namesIn(list, {.delimiter = ownDelimiter ? syntax.delimiter : " "});
}

} // namespace rowmend
