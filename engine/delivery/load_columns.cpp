#include "engine/delivery/load_columns.h"

#include "engine/base/ascii.h"
#include "engine/base/qt/messages.h"
#include "engine/text/utf8.h"
#include "engine/warehouse/delivery.h"

#include <algorithm>
#include <set>

namespace rowmend {
namespace {

// Returns, in lower case, the names that `others` has too, and appends the rest to `lacking`.
std::vector<std::string> commonNames(const std::vector<std::string>& names,
                                     const std::vector<std::string>& others,
                                     std::vector<std::string>& lacking)
{
    std::set<std::string> known;
    std::ranges::transform(others, std::inserter(known, known.end()), lowered);
    std::vector<std::string> both;
    for (const std::string& name : names) {
        if (known.contains(lowered(name)))
            both.push_back(lowered(name));
        else
            lacking.push_back(name);
    }
    return both;
}

// Returns the table's spelling of a name that differs from it only in the case of non-ASCII letters.
std::string nameInTable(const std::string& name, const std::vector<TableColumn>& columns,
                        const std::map<std::string, const TableColumn*>& unfilled)
{
    if (isAllAscii(name) || unfilled.contains(lowered(name)))
        return name;
    const auto found = std::ranges::find_if(columns, [&](const TableColumn& column) {
        return unfilled.contains(lowered(column.name)) &&
               QString::fromStdString(column.name)
                       .compare(QString::fromStdString(name), Qt::CaseInsensitive) == 0;
    });
    return found == columns.end() ? name : found->name;
}

// If a header has both "u" and "U", the later one gets a number. This keeps the numbering that the table has.
void matchTwinsByCase(std::vector<std::string>& names, const ColumnPlan& plan, const Dialect& dialect,
                      const std::vector<TableColumn>& columns)
{
    std::map<std::string, std::vector<std::size_t>> twins;
    for (std::size_t place = 0; place < names.size(); ++place) {
        if (const std::string& own = dialect.columns[plan.columns[place].source];
            names[place].starts_with(own))
            twins[lowered(own)].push_back(place);
    }
    std::erase_if(twins, [](const auto& entry) { return entry.second.size() < 2; });
    for (const auto& [folded, places] : twins) {
        std::vector<std::string> matched;
        for (const std::size_t place : places) {
            const std::string& own = dialect.columns[plan.columns[place].source];
            const auto found = std::ranges::find_if(columns, [&](const TableColumn& column) {
                const auto isTwin = [&](std::size_t other) {
                    return lowered(names[other]) == lowered(column.name);
                };
                return column.name.starts_with(own) && std::ranges::any_of(places, isTwin) &&
                       std::ranges::count(matched, column.name) == 0;
            });
            if (found != columns.end())
                matched.push_back(found->name);
        }
        for (std::size_t index = 0; matched.size() == places.size() && index < places.size(); ++index)
            names[places[index]] = matched[index];
    }
}

// Maps each long name to the column that an earlier delivery truncated it to, never to another name's column.
void matchShortenedNames(std::vector<std::string>& names, const ColumnPlan& plan, const Target& target)
{
    NameRules rules = target.names;
    for (const auto& [shortened, whole] : target.shortenedColumns)
        rules.reserved.push_back(lowered(shortened));
    for (std::size_t place = 0; place < names.size(); ++place) {
        const std::string& whole = plan.columns[place].wholeName;
        if (whole.empty() || target.shortenedColumns.empty())
            continue;
        const auto known = std::ranges::find_if(target.shortenedColumns, [&](const auto& entry) {
            return QString::fromStdString(entry.second)
                       .compare(QString::fromStdString(whole), Qt::CaseInsensitive) == 0;
        });
        names[place] =
            known != target.shortenedColumns.end() ? known->first : legalColumnNames({whole}, rules).front();
        rules.reserved.push_back(lowered(names[place]));
    }
}

// A file exported from a Rowmend table has provenance columns of its own, which a new table stores under
// numbered names. Returns the provenance name if the existing table lacks the numbered one, or else "".
std::string provenanceNameOf(const std::string& own, const std::string& numbered, const WarehouseTable& table)
{
    const std::string name = lowered(trimmed(own));
    const bool isProvenance = std::ranges::count(provenanceColumns, name) > 0;
    return isProvenance && table.exists() && table.column(numbered) == nullptr ? name : std::string();
}

} // namespace

Drift driftBetween(const std::vector<std::string>& found, const std::vector<std::string>& expected)
{
    Drift drift;
    drift.reordered =
        commonNames(found, expected, drift.added) != commonNames(expected, found, drift.missing);
    return drift;
}

Drift recipeDrift(const Dialect& dialect, const Recipe& recipe)
{
    Drift drift = recipe.columns.empty() ? Drift() : driftBetween(columnKeys(dialect), recipe.columns);
    if (recipe.push.addsColumns)
        drift.added.clear();
    return drift;
}

void acceptNewColumns(Drift& drift, const Target& target)
{
    drift.added.clear();
    std::erase_if(drift.missing,
                  [&](const std::string& name) { return target.ownColumns.added.contains(lowered(name)); });
}

TypeViolation LoadColumn::checkChoices(Value value) const
{
    if (value && value->empty() && (isKey || takesEmptyAsNull()))
        value.reset();
    if (!value && isKey)
        return TypeViolation::Missing;
    const TypeViolation violation = chosenType ? chosenType->check(value) : TypeViolation::None;
    return violation == TypeViolation::None ? rules.check(value) : violation;
}

TypeViolation LoadColumn::check(Value value, bool tableEnforcesTypes) const
{
    if (value && value->empty() && takesEmptyAsNull())
        value.reset();
    if (characters && value && !characters->holds(*value))
        return TypeViolation::UnknownCharacter;
    const std::optional<ColumnType>& type = typeAfterLoad();
    TypeViolation violation = checkChoices(value);
    if (violation == TypeViolation::None && type && !tableEnforcesTypes)
        violation = type->check(value);
    return violation == TypeViolation::None && type && value ? type->checkUnchanged(*value) : violation;
}

std::vector<std::string> ColumnPlan::keyNames() const
{
    std::vector<std::string> names;
    for (const LoadColumn& column : columns) {
        if (column.isKey)
            names.push_back(column.name);
    }
    return names;
}

const Conversion* ColumnPlan::conversionOf(const LoadColumn& column) const
{
    if (!conversions)
        return nullptr;
    const std::optional<Conversion>& conversion = (*conversions)[column.source];
    return conversion ? &*conversion : nullptr;
}

bool LoadColumn::takesAnything() const
{
    return !characters && !isKey && rules.rules() == ColumnRules() &&
           chosenType.value_or(ColumnType()).takesAnything() &&
           typeAfterLoad().value_or(ColumnType()).takesAnything();
}

bool ColumnPlan::checksValuesOf(const LoadColumn& column) const
{
    const Conversion* const conversion = conversionOf(column);
    return !column.takesAnything() ||
           (conversion != nullptr && conversion->type.base != ColumnType::Base::Text);
}

ColumnPlan planColumns(const Dialect& dialect, const Recipe& recipe, const Target& target)
{
    const WarehouseTable table{.columns = target.columns};
    std::map<std::string, const TableColumn*> unfilled;
    for (const TableColumn& column : target.columns)
        unfilled[lowered(column.name)] = &column;
    const auto ours = columnsFor(target.provenance);
    ColumnPlan plan{.tableEnforcesTypes = target.enforcesTypes};
    plan.hasProvenance = unfilled.empty() || std::ranges::all_of(ours, [&](std::string_view name) {
                             return unfilled.contains(std::string(name));
                         });
    for (const std::string_view name : plan.hasProvenance ? ours : ours.first(0))
        unfilled.erase(std::string(name));
    std::set<std::string> taken(provenanceColumns.begin(), provenanceColumns.end());
    taken.insert(ours.begin(), ours.end());
    std::set<std::string> mayBeMissing = taken;

    const std::vector<std::string> keys = columnKeys(dialect);
    const std::vector<ColumnChoice> choices = choicesByColumn(keys, recipe);
    std::vector<std::string> names;
    for (std::size_t source = 0; source < keys.size(); ++source) {
        const ColumnChoice& choice = choices[source];
        const std::string name = choice.loadAs.empty() ? keys[source] : choice.loadAs;
        const std::string provenance =
            choice.loadAs.empty() ? provenanceNameOf(dialect.columns[source], name, table) : "";
        if (choice.leftOut || (!provenance.empty() && !unfilled.contains(provenance))) {
            mayBeMissing.insert(lowered(name));
            continue;
        }
        plan.columns.push_back({.source = source,
                                .name = provenance,
                                .chosenType = choice.type,
                                .wholeName = name.size() > target.names.longestBytes ? name : std::string(),
                                .characters = target.characters,
                                .rules = RuleCheck(choice.rules)});
        if (!taken.insert(lowered(names.emplace_back(name))).second)
            plan.nameTakenTwice = name;
    }
    if (plan.nameTakenTwice.empty())
        names = legalColumnNames(names, target.names);
    matchTwinsByCase(names, plan, dialect, target.columns);
    matchShortenedNames(names, plan, target);
    for (std::size_t place = 0; place < names.size(); ++place) {
        LoadColumn& column = plan.columns[place];
        if (column.name.empty())
            column.name = nameInTable(names[place], target.columns, unfilled);
        if (const auto inTable = unfilled.extract(lowered(column.name)))
            column.tableType = inTable.mapped()->type;
        else if (!target.columns.empty() && column.name != plan.nameTakenTwice)
            plan.tableDrift.added.push_back(column.name);
    }
    for (const TableColumn& column : target.columns) {
        if (unfilled.contains(lowered(column.name)) && !mayBeMissing.contains(lowered(column.name)) &&
            !column.isGenerated)
            plan.tableDrift.missing.push_back(column.name);
    }
    return plan;
}

QString violationTitle(TypeViolation violation)
{
    switch (violation) {
    case TypeViolation::Missing: return Messages::tr("empty, but required");
    case TypeViolation::WrongType: return Messages::tr("not of its type");
    case TypeViolation::TooLong: return Messages::tr("too long");
    case TypeViolation::TooLarge: return Messages::tr("too large");
    case TypeViolation::TooPrecise: return Messages::tr("too precise, and would be rounded");
    case TypeViolation::WouldChange: return Messages::tr("not kept as it is written by that type");
    case TypeViolation::UnknownCharacter:
        return Messages::tr("written with a character that the database cannot store");
    case TypeViolation::BelowMin: return Messages::tr("below its minimum");
    case TypeViolation::AboveMax: return Messages::tr("above its maximum");
    case TypeViolation::NotListed: return Messages::tr("not one of the allowed values");
    case TypeViolation::NoMatch: return Messages::tr("not of the required pattern");
    case TypeViolation::NotUnique: return Messages::tr("a repeat of an earlier record's value");
    case TypeViolation::DuplicateKey: return Messages::tr("also the key of a record with other values");
    case TypeViolation::None: break;
    }
    return {};
}

} // namespace rowmend
