#include "engine/warehouse/warehouse.h"

#include "engine/base/ascii.h"
#include "engine/warehouse/errors.h"
#include "engine/warehouse/merge.h"
#include "engine/warehouse/merge_withdrawal.h"

#include <QScopeGuard>

#include <sql.h>

namespace rowmend {
namespace {

// Some databases report an unlimited text column with their maximum size.
constexpr int leastUnlimitedText = 4000;

// Withdrawn deliveries count too, because a new delivery's id depends on them.
std::set<std::pair<std::string, bool>> loggedStatesOf(const std::vector<Delivery>& deliveries)
{
    std::set<std::pair<std::string, bool>> states;
    for (const Delivery& delivery : deliveries) {
        if (delivery.isLogged)
            states.emplace(delivery.id, delivery.withdrawn);
    }
    return states;
}

} // namespace

std::unique_ptr<SqlDialect> dialectFor(OdbcConnection& connection)
{
    const std::string name = lowered(connection.info(SQL_DBMS_NAME));
    for (const auto& [word, makeDialect] : knownDialects) {
        if (contains(name, word))
            return makeDialect(connection);
    }
    return std::make_unique<SqlDialect>(connection);
}

Warehouse::Warehouse(const OdbcLogin& login, const Control& control, DialectFactory makeDialect)
    : m_connection(login, control), m_sql(makeDialect(m_connection))
{
    if (login.requiresTls)
        m_sql->requireTls();
}

std::string Warehouse::description() const
{
    return m_sql->connection().info(SQL_DBMS_NAME) + ' ' + m_sql->connection().info(SQL_DBMS_VER);
}

void Warehouse::runAll(const std::vector<Statement>& statements)
{
    for (const Statement& statement : statements)
        m_connection.run(statement);
}

Count Warehouse::rowsIn(const WarehouseTable& table, const std::string& deliveryId)
{
    Statement count{"SELECT count(*) FROM " + m_sql->sqlName(table)};
    if (!deliveryId.empty())
        count = {count.sql + " WHERE " + m_sql->sqlNames(table, {"_delivery_id"}) + " = ?", {deliveryId}};
    return std::stoll(m_connection.run(count).rows.at(0).at(0));
}

std::map<std::string, Count> Warehouse::rowsByDelivery(const WarehouseTable& table)
{
    const std::string id = m_sql->sqlNames(table, {"_delivery_id"});
    std::map<std::string, Count> counts;
    const std::string sql = "SELECT " + id + ", count(*) FROM " + m_sql->sqlName(table) + " GROUP BY " + id;
    for (const auto& row : m_connection.query(sql))
        counts[row[0]] = std::stoll(row[1]);
    return counts;
}

Count Warehouse::rowsToRemove(const DeliveryLog& log, const Load& load)
{
    const WarehouseTable& table = log.table();
    if (load.adoptsRows)
        return 0;
    if (load.emptiesTable)
        return table.exists() ? rowsIn(table) : 0;
    Count rows = 0;
    for (const std::string& id : RejectTable(log).withTheirRestages(load.withdrawals))
        rows += table.column("_delivery_id") != nullptr ? rowsIn(table, id) : 0;
    return rows;
}

// A trigger or a row policy can keep rows that were to be deleted.
void Warehouse::requireRemoved(const DeliveryLog& log, const Load& load, Count expected)
{
    if (const Count left = expected > 0 ? rowsToRemove(log, load) : 0; left > 0)
        throw Error(WarehouseError::RowsNotDeleted, log.table().name, std::to_string(left));
}

std::vector<Statement> Warehouse::withdrawals(const DeliveryLog& log, const Load& load) const
{
    const std::string deleteRows = "DELETE FROM " + m_sql->sqlName(log.table());
    std::vector<Statement> statements;
    if (load.emptiesTable)
        statements.push_back({deleteRows});
    const std::string idColumn = m_sql->sqlNames(log.table(), {"_delivery_id"});
    const std::string adoption = "UPDATE " + m_sql->sqlName(log.table()) + " SET " + idColumn + " = " +
                                 m_sql->literal(load.delivery.id);
    const std::string change = (load.adoptsRows ? adoption : deleteRows) + " WHERE " + idColumn + " = ?";
    for (const std::string& id : RejectTable(log).withTheirRestages(load.withdrawals)) {
        if (!load.emptiesTable && log.table().column("_delivery_id") != nullptr)
            statements.push_back({change, {id}});
        std::ranges::copy(log.withdrawal(id, load.delivery.stagedAt, load.approvedBy),
                          std::back_inserter(statements));
    }
    return statements;
}

std::vector<Statement> Warehouse::tableDefinition(const WarehouseTable& table, const Load& load) const
{
    if (table.exists())
        return m_sql->tableChanges(table, load);
    std::vector<Statement> statements{{m_sql->tableCreation(table, load)}};
    if (std::string index = m_sql->deliveryIndex(table, load);
        !index.empty() && load.provenance == Provenance::Columns)
        statements.push_back({std::move(index)});
    return statements;
}

void Warehouse::requireNoCascade(const WarehouseTable& table, bool emptiesTable) const
{
    if (const std::vector<std::string> children = m_sql->cascadesFrom(table, !emptiesTable);
        !children.empty())
        throw Error(WarehouseError::WouldCascade, table.name, commaList(children, std::identity()));
}

void Warehouse::requireNoMergeAffected(const DeliveryLog& log, const std::vector<std::string>& deliveryIds)
{
    rowmend::requireNoMergeAffected(
        log.deliveries(), RejectTable(log).withTheirRestages(deliveryIds), [&](const Delivery& each) {
            return log.table().column("_delivery_id") != nullptr && rowsIn(log.table(), each.id) > 0;
        });
}

void Warehouse::commitGroup()
{
    m_isInGroup = false;
    m_connection.commit();
}

void Warehouse::rollBackGroup()
{
    m_isInGroup = false;
    m_connection.rollBack();
}

std::vector<Statement> Warehouse::changesBeforeInsert(const DeliveryLog& log, const Load& load) const
{
    std::vector<Statement> statements = withdrawals(log, load);
    // Other tables may refer to keys that are deleted and then come back.
    if (const char* const defer = m_sql->traits().deferForeignKeys; defer != nullptr && !statements.empty())
        statements.insert(statements.begin(), {defer});
    if (m_sql->traits().ddlIsTransactional)
        std::ranges::copy(tableDefinition(log.table(), load), std::inserter(statements, statements.begin()));
    statements.push_back(log.entry(load.delivery));
    std::ranges::copy(RejectTable(log).resolution(load.resolves, load.delivery.id),
                      std::back_inserter(statements));
    return statements;
}

std::vector<Statement> Warehouse::changesBeforeTransaction(const DeliveryLog& log, const Load& load) const
{
    std::vector<Statement> statements;
    // The withdrawals come first, so that a crash cannot leave a new table with a dropped table's deliveries.
    for (const Delivery& earlier : load.history) {
        if (earlier.withdrawn && !log.table().exists())
            std::ranges::copy(log.withdrawal(earlier.id, load.delivery.stagedAt),
                              std::back_inserter(statements));
    }
    if (!m_sql->traits().ddlIsTransactional)
        std::ranges::copy(tableDefinition(log.table(), load), std::back_inserter(statements));
    return statements;
}

void Warehouse::prepare(DeliveryLog& log, const Load& load)
{
    const bool ddlCommits = !m_sql->traits().ddlIsTransactional;
    if (ddlCommits && m_connection.isInTransaction() && !tableDefinition(log.table(), load).empty())
        throw Error(WarehouseError::ColumnsInReplacement, log.table().name);
    log.create();
    runAll(changesBeforeTransaction(log, load));
    if (m_connection.isInTransaction())
        return;
    const bool isAltered = !load.addedColumns.empty() || !load.widenedColumns.empty();
    const WarehouseTable table =
        ddlCommits && (isAltered || !load.key.empty()) ? m_sql->find(load.delivery.table) : log.table();
    m_sql->prepareInsert(table, load);
    // A later file of the same transaction may merge, even if this one does not.
    if (ddlCommits && !load.key.empty() && m_sql->traits().canMerge) {
        const Merge merge(*m_sql, table, load);
        runAll(merge.creation());
        m_sql->prepareInsert(merge.temporaryTable(), load);
    }
}

std::vector<std::string> Warehouse::loadSql(const DeliveryLog& log, const Load& load,
                                            const InsertSql& insertSql) const
{
    std::vector<std::string> sql;
    const auto show = [&](const std::vector<Statement>& statements) {
        for (const Statement& statement : statements)
            sql.push_back(m_sql->shown(statement));
    };
    const auto merge =
        load.mergesInto(log.table()) ? std::optional(Merge(*m_sql, log.table(), load)) : std::nullopt;
    const std::vector<Statement> temporary = merge ? merge->creation() : std::vector<Statement>();
    const bool ddlCommits = !m_sql->traits().ddlIsTransactional;
    show(log.creation());
    show(changesBeforeTransaction(log, load));
    show(ddlCommits ? temporary : std::vector<Statement>());
    show({{"BEGIN"}, log.lock()});
    show(changesBeforeInsert(log, load));
    show(ddlCommits ? std::vector<Statement>() : temporary);
    std::ranges::copy(insertSql(merge ? merge->temporaryTable() : log.table()), std::back_inserter(sql));
    show(merge ? merge->changes() : std::vector<Statement>());
    sql.emplace_back("COMMIT");
    return sql;
}

Loaded Warehouse::insertRows(const WarehouseTable& table, const Load& load, const Insert& insert)
{
    // Other sessions may write meanwhile, so without _delivery_id only a single-writer table can be counted.
    const std::string counted = load.provenance == Provenance::Columns ? load.delivery.id : "";
    const bool counts = !load.onlyLogs && (!counted.empty() || m_sql->traits().hasOneWriter);
    const Count rowsBefore = counts && counted.empty() ? rowsIn(table) : 0;
    Loaded loaded = insert(table);
    if (counts)
        loaded.rows = rowsIn(table, counted) - rowsBefore;
    return loaded;
}

Loaded Warehouse::mergeRows(const DeliveryLog& log, const WarehouseTable& table, const Load& load,
                            const Insert& insert)
{
    const Merge merge(*m_sql, table, load);
    if (m_sql->traits().ddlIsTransactional)
        runAll(merge.creation());
    m_connection.run(merge.emptying());
    Loaded loaded = insert(merge.temporaryTable());
    MergeOutcome& outcome = merge.apply(loaded);
    for (const Delivery& former : load.history) {
        if (load.adoptsRows && std::ranges::count(load.withdrawals, former.id) > 0)
            outcome.takeOver(former);
    }
    if (load.provenance == Provenance::Columns)
        outcome.ownRows = rowsIn(table, load.delivery.id);
    Delivery logged = load.delivery;
    logged.merge = outcome;
    log.recordMerge(logged);
    return loaded;
}

Loaded Warehouse::load(const Load& load, const Insert& insert, const Control& control, const Check& check)
{
    const Delivery& delivery = load.delivery;
    DeliveryLog before = logOf(delivery.table);
    prepare(before, load);

    auto undo = qScopeGuard([this] { m_connection.rollBack(); });
    before.beginLocked();
    const DeliveryLog log = logOf(delivery.table);
    if (load.isStillNew ? !log.table().exists() || !load.isStillNew(log)
                        : loggedStatesOf(log.deliveries()) != loggedStatesOf(load.history))
        throw ConcurrentModification(delivery.table);
    const Count removed = rowsToRemove(log, load);
    runAll(changesBeforeInsert(log, load));
    requireRemoved(log, load, removed);

    const WarehouseTable table = m_sql->find(delivery.table);
    Loaded loaded = load.mergesInto(before.table()) ? mergeRows(log, table, load, insert)
                                                    : insertRows(table, load, insert);
    loaded.removed = removed;
    if (check)
        check(loaded, table);

    Count number = 0;
    for (Reject& reject : loaded.rejects) {
        reject.id = delivery.id + '-' + std::to_string(1'000'000 + ++number).substr(1);
        reject.deliveryId = delivery.id;
        reject.column = columnAtFault(reject, load, table);
    }
    RejectTable(log).add(loaded.rejects, delivery.stagedAt);
    const Count held = std::ranges::count_if(loaded.rejects, &Reject::isRawLine);
    const Count rejected = std::ssize(loaded.rejects) - held + loaded.rejectedElsewhere;
    const Count skipped = loaded.merge ? loaded.merge->skipped : 0;
    // The log entry is gone if a driver has rolled the transaction back on an error.
    if (loaded.rows + rejected + skipped != delivery.records ||
        !log.recordOutcome(delivery.id, rejected, held))
        throw Error(WarehouseError::RowCountDiffers, delivery.table,
                    std::to_string(loaded.rows) + " / " + std::to_string(delivery.records - rejected));
    control.throwIfStopped();
    if (!m_isInGroup)
        m_connection.commit();
    undo.dismiss();
    return loaded;
}

Count Warehouse::withdraw(const std::string& table, const std::string& deliveryId, const std::string& time,
                          const std::string& person)
{
    DeliveryLog log = logOf(table);
    const auto isLive = [&](const Delivery& each) { return each.id == deliveryId && !each.withdrawn; };
    if (std::ranges::none_of(log.deliveries(), isLive) &&
        std::ranges::none_of(log.deliveriesFoundInTable(), isLive))
        throw Error(WarehouseError::UnknownDelivery, deliveryId, table);
    if (log.table().column("_delivery_id") == nullptr)
        throw Error(WarehouseError::CannotWithdraw, table);
    requireNoCascade(log.table(), false);
    log.create();
    const auto undo = qScopeGuard([this] { m_connection.rollBack(); });
    log.beginLocked();
    requireNoMergeAffected(log, {deliveryId});
    const Load withdrawal{.delivery = {.stagedAt = time}, .withdrawals = {deliveryId}, .approvedBy = person};
    const Count rows = rowsToRemove(log, withdrawal);
    // Rows that were loaded without a delivery id would stay, and the next push would duplicate them.
    for (const Delivery& delivery : log.deliveries()) {
        if (isLive(delivery) && delivery.rows() > 0 && !delivery.hasProvenance)
            throw Error(WarehouseError::CannotWithdraw, table);
    }
    runAll(withdrawals(log, withdrawal));
    requireRemoved(log, withdrawal, rows);
    m_connection.commit();
    return rows;
}

bool Warehouse::canDrop(const DeliveryLog& log)
{
    const WarehouseTable& table = log.table();
    if (const std::vector<Delivery> all = log.deliveries();
        all.empty() || !std::ranges::all_of(all, &Delivery::withdrawn))
        return false;
    const auto isAsCreated = [](const TableColumn& column) {
        return lowered(column.name) == "_source_line" ||
               (column.type.base == ColumnType::Base::Text && !column.type.required && !column.isGenerated &&
                (column.type.size == 0 || column.type.size >= leastUnlimitedText));
    };
    const OwnColumns own = log.ownColumns();
    std::vector<TableColumn> columns = table.columns;
    std::erase_if(columns, [&](const TableColumn& column) {
        return own.types.contains(lowered(column.name)) || own.added.contains(lowered(column.name));
    });
    return table.columns.size() > provenanceColumns.size() && columns.size() >= provenanceColumns.size() &&
           std::ranges::all_of(columns, isAsCreated) &&
           std::ranges::equal(std::span(columns).last(provenanceColumns.size()), provenanceColumns, {},
                              [](const TableColumn& column) { return lowered(column.name); }) &&
           rowsIn(table) == 0;
}

void Warehouse::dropEmptyTable(const std::string& table)
{
    DeliveryLog log = logOf(table);
    const auto undo = qScopeGuard([this] { m_connection.rollBack(); });
    if (canDrop(log)) {
        log.create();
        log.beginLocked();
    }
    if (!canDrop(log))
        throw Error(WarehouseError::NotAnEmptyOwnTable, table);
    m_connection.query("DROP TABLE " + m_sql->sqlName(log.table()));
    m_connection.commit();
}

} // namespace rowmend
