#include "engine/delivery/configure_load.h"

#include "engine/delivery/errors.h"
#include "engine/delivery/run_progress.h"
#include "engine/delivery/table_name.h"
#include "engine/text/decoder.h"
#include "engine/text/size_limits.h"
#include "engine/warehouse/errors.h"

namespace rowmend {
namespace {

// Notes what later loads must know of the column.
void defineColumn(Load& load, const LoadColumn& column, const Conversion* conversion,
                  const WarehouseTable& table)
{
    OwnColumns& own = load.delivery.ownColumns;
    if (column.isKey)
        own.key.insert(lowered(load.key.emplace_back(column.name)));
    if (conversion != nullptr && conversion->type.isNumber() && (column.newType || !conversion->unit.empty()))
        own.units[lowered(column.name)] = conversion->unit;
    if (column.newType) {
        load.newTypes[column.name] = *column.newType;
        own.types[lowered(column.name)] = column.newType->words();
    }
    if (column.newType && column.tableType)
        load.widenedColumns.push_back(column.name);
    if (table.exists() && !column.tableType)
        own.added.insert(lowered(load.addedColumns.emplace_back(column.name)));
}

} // namespace

PushOptions withDefaults(const QString& fileName, const PushOptions& asked, const Recipe& recipe)
{
    return layered(layered(asked, recipe.push), {.destination = builtInDestination.toString(),
                                                 .table = defaultTableName(fileName),
                                                 .onError = ErrorPolicy(),
                                                 .mode = LoadMode::Append});
}

Target targetOf(const DestinationSession& session, const DeliveryLog* log, LogIndex* index)
{
    if (log == nullptr)
        return {.names = {.mostColumns = maxColumns + provenanceColumns.size()},
                .provenance = session.destination().provenance};
    const SqlDialect& sql = session.warehouse()->sql();
    Target target{.columns = log->table().columns,
                  .names = sql.nameRules(),
                  .provenance = session.destination().provenance,
                  .enforcesTypes = sql.traits().enforcesTypes,
                  .ownColumns = index != nullptr ? index->ownColumns(*log) : log->ownColumns(),
                  .storedType = sql.traits().storedType,
                  .canWiden = sql.traits().canWiden};
    // A name is truncated between characters, so it can end a few bytes short of the limit.
    constexpr std::size_t longestCharacter = 4;
    if (std::ranges::any_of(target.columns, [&](const TableColumn& column) {
            return column.name.size() + longestCharacter > target.names.longestBytes;
        }))
        target.shortenedColumns = log->shortenedColumns();
    if (const std::string encoding = sql.characterSet(); !encoding.empty() && Decoder::knows(encoding))
        target.characters = std::make_shared<const CharacterSet>(encoding);
    return target;
}

void requireLoadable(const ColumnPlan& plan, const std::string& table, const NameRules& rules)
{
    if (!isLegalTableName(table))
        throw Error(WarehouseError::BadTableName, table);
    if (plan.columns.empty())
        throw Error(DeliveryError::NoColumnsLeft);
    if (!plan.nameTakenTwice.empty())
        throw Error(DeliveryError::NameTakenTwice, plan.nameTakenTwice);
    if (const std::size_t most = rules.mostColumns - provenanceColumns.size(); plan.columns.size() > most)
        throw Error(DeliveryError::TooWideForWarehouse, table, std::to_string(most));
}

void mapColumns(Load& load, const ColumnPlan& columns, const WarehouseTable& table,
                const PushOptions& options, Provenance wanted)
{
    std::vector<std::pair<const TableColumn*, const LoadColumn*>> ordered;
    ordered.reserve(columns.columns.size());
    for (const LoadColumn& column : columns.columns)
        ordered.emplace_back(table.column(column.name), &column);
    std::ranges::sort(ordered, {}, [](const auto& each) { return std::pair(each.first == nullptr, each); });
    for (const auto& [inTable, column] : ordered) {
        load.columns.push_back(column->name);
        load.sources.push_back(column->source);
        load.emptyIsNull.push_back(column->takesEmptyAsNull());
        if (!column->wholeName.empty())
            load.delivery.shortenedColumns[column->name] = column->wholeName;
        defineColumn(load, *column, columns.conversionOf(*column), table);
    }
    load.conversions = columns.conversions;
    const OnDuplicate onDuplicate = options.onDuplicate.value_or(OnDuplicate::Hold);
    if (options.mode != LoadMode::Merge && onDuplicate != OnDuplicate::Last)
        load.onMatch = onDuplicate == OnDuplicate::First ? OnMatch::Skip : OnMatch::Reject;
    load.approvedBy = approverOf(options).toStdString();
    load.provenance = columns.hasProvenance ? wanted : Provenance::None;
    load.delivery.hasProvenance = load.provenance == Provenance::Columns;
    if (options.onError->limit == ErrorPolicy::Limit::Records && options.onError->amount == 1)
        load.onReject = options.onError->stopsLaterFiles ? OnReject::Abort : OnReject::SkipFile;
    load.rejectSettings =
        recipeToml({.columns = load.columns,
                    .reading = {.heal = {.dialect = {.delimiter = ",", .quote = '"', .escape = '\0'}}},
                    .push = {.mode = options.mode == LoadMode::Merge ? options.mode : std::nullopt,
                             .key = load.key,
                             .onDuplicate = options.onDuplicate}});
}

void configureLoad(Load& load, const ColumnPlan& columns, const WarehouseTable& table,
                   const PushOptions& options, const DestinationSession& session)
{
    const Provenance wanted = session.destination().provenance;
    mapColumns(load, columns, table, options, wanted);
    // COPY loads a part whole. Other loads can skip its provenance columns, and locate rejects by them.
    const bool isCopied =
        session.warehouse() != nullptr && session.warehouse()->sql().traits().loadsFromStage;
    load.partsHaveProvenance = (isCopied ? load.provenance : wanted) == Provenance::Columns;
}

void requireWithdrawable(const Load& load, const WarehouseTable& table, const DestinationSession& session)
{
    if (load.adoptsRows)
        return;
    if (load.emptiesTable || !load.withdrawals.empty())
        session.requireWarehouse().requireNoCascade(table, load.emptiesTable);
    if (!load.emptiesTable && !load.withdrawals.empty())
        session.warehouse()->requireNoMergeAffected(session.warehouse()->logOf(load.delivery.table),
                                                    load.withdrawals);
    for (const Delivery& earlier : load.history) {
        if (earlier.isUnderWay && std::ranges::count(load.withdrawals, earlier.id) > 0)
            throw Error(DeliveryError::StillPending, earlier.id, earlier.sourceName);
        const bool traceable = earlier.hasProvenance && table.column("_delivery_id") != nullptr;
        if (!load.emptiesTable && !traceable && std::ranges::count(load.withdrawals, earlier.id) > 0)
            throw Error(WarehouseError::CannotWithdraw, load.delivery.table);
    }
}

} // namespace rowmend
