#include "engine/jobs/push/load_columns.h"

#include "engine/text/ascii.h"
#include "engine/text/utf8.h"
#include "engine/warehouse/delivery.h"

#include <algorithm>
#include <set>

namespace rowmend {
namespace {

// Puts those that `others` lacks into `lacking`, and gives the rest in lower case.
std::vector<std::string> shared(const std::vector<std::string>& names, const std::vector<std::string>& others,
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

// Returns the table's spelling of a name whose letters beyond ASCII differ only in their case.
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

// Of "u" and "U", the later one in a header gets a number. The table shows which had it when it was made.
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

// Gives each long name the column that an earlier delivery cut it to, and never that of another long name.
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

// A file that was exported from one of Rowmend's tables has the provenance columns itself, and a new table
// keeps them under numbered names. Returns the column's own name where an existing table lacks that number.
std::string provenanceNameOf(const std::string& own, const std::string& numbered, const WarehouseTable& table)
{
    std::string name = lowered(trimmed(own));
    return std::ranges::count(provenanceColumns, name) > 0 && table.exists() &&
                   table.column(numbered) == nullptr
               ? name
               : std::string();
}

} // namespace

Drift driftBetween(const std::vector<std::string>& found, const std::vector<std::string>& expected)
{
    Drift drift;
    drift.reordered = shared(found, expected, drift.added) != shared(expected, found, drift.missing);
    return drift;
}

Drift recipeDrift(const Dialect& dialect, const Recipe& recipe)
{
    return recipe.columns.empty() ? Drift() : driftBetween(columnKeys(dialect), recipe.columns);
}

Misfit LoadColumn::check(Value value, bool tableJudges) const
{
    if (value && value->empty() && takesEmptyAsNull())
        value.reset();
    if (characters && value && !characters->holds(*value))
        return Misfit::UnknownCharacter;
    Misfit misfit = chosenType ? chosenType->check(value) : Misfit::None;
    if (misfit == Misfit::None && tableType && !tableJudges)
        misfit = tableType->check(value);
    return misfit == Misfit::None && tableType && value ? tableType->checkUnchanged(*value) : misfit;
}

bool ColumnPlan::checksValues() const
{
    return std::ranges::any_of(columns, [](const LoadColumn& column) {
        return column.characters || !column.chosenType.value_or(ColumnType()).takesAnything() ||
               !column.tableType.value_or(ColumnType()).takesAnything();
    });
}

ColumnPlan planColumns(const Dialect& dialect, const Recipe& recipe, const Target& target)
{
    const WarehouseTable table{.columns = target.columns};
    std::map<std::string, const TableColumn*> unfilled;
    for (const TableColumn& column : target.columns)
        unfilled[lowered(column.name)] = &column;
    const auto ours = columnsFor(target.provenance);
    ColumnPlan plan{.tableJudges = target.judgesItself};
    plan.hasProvenance = unfilled.empty() || std::ranges::all_of(ours, [&](std::string_view name) {
                             return unfilled.contains(std::string(name));
                         });
    for (const std::string_view name : plan.hasProvenance ? ours : ours.first(0))
        unfilled.erase(std::string(name));
    std::set<std::string> taken(provenanceColumns.begin(), provenanceColumns.end());
    taken.insert(ours.begin(), ours.end());
    std::set<std::string> mayBeMissing = taken;

    const std::vector<std::string> keys = columnKeys(dialect);
    std::vector<std::string> names;
    for (std::size_t source = 0; source < keys.size(); ++source) {
        const ColumnChoice choice = recipe.choiceFor(keys[source]);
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
                                .characters = target.characters});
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
            !column.fillsItself)
            plan.tableDrift.missing.push_back(column.name);
    }
    return plan;
}

std::optional<Rejection> firstRejection(const Piece& piece, const ColumnPlan& plan, RecordValues& values)
{
    std::optional<Rejection> first;
    values.forEachRecord(piece, [&](std::span<const Value> record) {
        for (std::size_t index = 0; index < plan.columns.size() && !first; ++index) {
            const LoadColumn& column = plan.columns[index];
            const Value value = record[column.source];
            const Misfit misfit = column.check(value, plan.tableJudges);
            if (misfit != Misfit::None)
                first = {piece.firstLine, index, misfit};
        }
    });
    return first;
}

} // namespace rowmend
