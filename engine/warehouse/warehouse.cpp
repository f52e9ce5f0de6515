#include "engine/warehouse/warehouse.h"

#include "engine/heal/healed_form.h"
#include "engine/text/ascii.h"
#include "engine/warehouse/mariadb_dialect.h"
#include "engine/warehouse/postgres_dialect.h"
#include "engine/warehouse/snowflake/snowflake_dialect.h"
#include "engine/warehouse/sqlite_dialect.h"

#include <QScopeGuard>

#include <sql.h>

namespace rowmend {
namespace {

// Some databases give a text column without a limit their largest size.
constexpr int leastUnlimitedText = 4000;

std::unique_ptr<SqlDialect> dialectFor(OdbcConnection& connection, std::optional<Brand> brand)
{
    const std::string name = lowered(connection.info(SQL_DBMS_NAME));
    const auto is = [&](Brand wanted, const char* word) {
        return brand ? brand == wanted : contains(name, word);
    };
    if (is(Brand::Sqlite, "sqlite"))
        return std::make_unique<SqliteDialect>(connection);
    if (is(Brand::PostgreSql, "postgresql"))
        return std::make_unique<PostgresDialect>(connection);
    if (is(Brand::Snowflake, "snowflake"))
        return std::make_unique<SnowflakeDialect>(connection);
    if (is(Brand::MariaDb, "mariadb") || is(Brand::MariaDb, "mysql"))
        return std::make_unique<MariaDbDialect>(connection);
    return std::make_unique<SqlDialect>(connection);
}

// Withdrawn ones count too: a delivery's id depends on them.
std::set<std::pair<std::string, bool>> standingOf(const std::vector<Delivery>& deliveries)
{
    std::set<std::pair<std::string, bool>> standing;
    for (const Delivery& delivery : deliveries) {
        if (delivery.inBooks)
            standing.emplace(delivery.id, delivery.withdrawn);
    }
    return standing;
}

} // namespace

Warehouse::Warehouse(const OdbcLogin& login, const Control& control, std::optional<Brand> brand)
    : m_connection(login, control), m_sql(dialectFor(m_connection, brand))
{
    // MariaDB's driver goes on without TLS where the server has none.
    if (login.requiresTls && m_sql->brand() == Brand::MariaDb &&
        m_connection.query("SHOW SESSION STATUS LIKE 'Ssl_cipher'").at(0).at(1).empty())
        throw Error(Problem::NoTls, login.label, "FORCETLS=0");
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

Count Warehouse::rowsToRemove(const Books& books, const Load& load)
{
    const WarehouseTable& table = books.table();
    if (load.emptiesTable)
        return table.exists() ? rowsIn(table) : 0;
    Count rows = 0;
    for (const std::string& id : books.withTheirRestages(load.withdrawals))
        rows += table.column("_delivery_id") != nullptr ? rowsIn(table, id) : 0;
    return rows;
}

// A trigger or a row policy can keep rows that were to be deleted.
void Warehouse::requireRemoved(const Books& books, const Load& load, Count expected)
{
    if (const Count left = expected > 0 ? rowsToRemove(books, load) : 0; left > 0)
        throw Error(Problem::RowsNotDeleted, books.table().name, std::to_string(left));
}

std::vector<Statement> Warehouse::withdrawals(const Books& books, const Load& load) const
{
    const std::string deleteRows = "DELETE FROM " + m_sql->sqlName(books.table());
    std::vector<Statement> statements;
    if (load.emptiesTable)
        statements.push_back({deleteRows});
    for (const std::string& id : books.withTheirRestages(load.withdrawals)) {
        if (!load.emptiesTable && books.table().column("_delivery_id") != nullptr)
            statements.push_back(
                {deleteRows + " WHERE " + m_sql->sqlNames(books.table(), {"_delivery_id"}) + " = ?", {id}});
        std::ranges::copy(books.withdrawal(id, load.delivery.stagedAt, load.approvedBy),
                          std::back_inserter(statements));
    }
    return statements;
}

std::vector<Statement> Warehouse::tableCreation(const WarehouseTable& table, const Load& load) const
{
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
        throw Error(Problem::WouldCascade, table.name, commaList(children, std::identity()));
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

std::vector<Statement> Warehouse::changesBeforeInsert(const Books& books, const Load& load) const
{
    std::vector<Statement> statements = withdrawals(books, load);
    // Other tables may refer to keys that are deleted and then come back.
    if (!statements.empty() && m_sql->brand() == Brand::Sqlite)
        statements.insert(statements.begin(), {"PRAGMA defer_foreign_keys = ON"});
    if (!books.table().exists() && m_sql->ddlIsTransactional())
        std::ranges::copy(tableCreation(books.table(), load), std::inserter(statements, statements.begin()));
    statements.push_back(books.entry(load.delivery));
    std::ranges::copy(books.resolution(load.resolves, load.delivery.id), std::back_inserter(statements));
    return statements;
}

void Warehouse::prepare(Books& books, const Load& load)
{
    books.create();
    if (books.table().exists())
        return;
    // First, so that no crash leaves a new, empty table beside the deliveries to a dropped one.
    for (const Delivery& earlier : load.history) {
        if (earlier.withdrawn)
            runAll(books.withdrawal(earlier.id, load.delivery.stagedAt));
    }
    if (!m_sql->ddlIsTransactional())
        runAll(tableCreation(books.table(), load));
}

std::vector<std::string> Warehouse::loadSql(const Books& books, const Load& load,
                                            const std::vector<std::string>& inserts) const
{
    std::vector<Statement> statements = books.creation();
    if (!books.table().exists() && !m_sql->ddlIsTransactional())
        std::ranges::copy(tableCreation(books.table(), load), std::back_inserter(statements));
    statements.insert(statements.end(), {{"BEGIN"}, books.lock()});
    std::ranges::copy(changesBeforeInsert(books, load), std::back_inserter(statements));
    std::vector<std::string> sql;
    sql.reserve(statements.size() + inserts.size() + 1);
    for (const Statement& statement : statements)
        sql.push_back(m_sql->shown(statement));
    sql.insert(sql.end(), inserts.begin(), inserts.end());
    sql.emplace_back("COMMIT");
    return sql;
}

Loaded Warehouse::load(const Load& load, const Insert& insert, const Control& control)
{
    const Delivery& delivery = load.delivery;
    Books before = booksOf(delivery.table);
    prepare(before, load);
    m_sql->prepareInsert(before.table(), load);

    auto undo = qScopeGuard([this] { m_connection.rollBack(); });
    before.beginLocked();
    const Books books = booksOf(delivery.table);
    if (standingOf(books.deliveries()) != standingOf(load.history))
        throw Overtaken(delivery.table);
    const Count removed = rowsToRemove(books, load);
    runAll(changesBeforeInsert(books, load));
    requireRemoved(books, load, removed);

    // Others may write to a server's table meanwhile, so without our columns only SQLite's can be counted.
    const WarehouseTable table = m_sql->find(delivery.table);
    const std::string counted = load.provenance == Provenance::Columns ? delivery.id : "";
    const bool counts = !load.onlyBooks && (!counted.empty() || m_sql->brand() == Brand::Sqlite);
    const Count rowsBefore = counts && counted.empty() ? rowsIn(table) : 0;
    Loaded loaded = insert(table);
    loaded.removed = removed;
    if (counts)
        loaded.rows = rowsIn(table, counted) - rowsBefore;

    Count number = 0;
    for (Reject& reject : loaded.rejects) {
        reject.id = delivery.id + '-' + std::to_string(1'000'000 + ++number).substr(1);
        reject.deliveryId = delivery.id;
        reject.column = columnAtFault(reject, load, table);
    }
    books.addRejects(loaded.rejects, delivery.stagedAt);
    const Count held = std::ranges::count_if(loaded.rejects, &Reject::isRawLine);
    const Count rejected = std::ssize(loaded.rejects) - held + loaded.rejectedElsewhere;
    // The entry is gone where a driver has rolled the transaction back on an error.
    if (loaded.rows + rejected != delivery.records || !books.settle(delivery.id, rejected, held))
        throw Error(Problem::RowCountDiffers, delivery.table,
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
    Books books = booksOf(table);
    const auto isLive = [&](const Delivery& each) { return each.id == deliveryId && !each.withdrawn; };
    if (std::ranges::none_of(books.deliveries(), isLive) &&
        std::ranges::none_of(books.deliveriesFoundInTable(), isLive))
        throw Error(Problem::UnknownDelivery, deliveryId, table);
    if (books.table().column("_delivery_id") == nullptr)
        throw Error(Problem::CannotWithdraw, table);
    requireNoCascade(books.table(), false);
    books.create();
    const auto undo = qScopeGuard([this] { m_connection.rollBack(); });
    books.beginLocked();
    const Load withdrawal{.delivery = {.stagedAt = time}, .withdrawals = {deliveryId}, .approvedBy = person};
    const Count rows = rowsToRemove(books, withdrawal);
    // Its rows may have been loaded without their id, and would then be doubled by the next push.
    for (const Delivery& delivery : books.deliveries()) {
        if (isLive(delivery) && delivery.rows() > 0 && !delivery.hasProvenance)
            throw Error(Problem::CannotWithdraw, table);
    }
    runAll(withdrawals(books, withdrawal));
    requireRemoved(books, withdrawal, rows);
    m_connection.commit();
    return rows;
}

bool Warehouse::canDrop(const Books& books)
{
    const WarehouseTable& table = books.table();
    if (const std::vector<Delivery> all = books.deliveries();
        all.empty() || !std::ranges::all_of(all, &Delivery::withdrawn))
        return false;
    const auto isAsMade = [](const TableColumn& column) {
        return lowered(column.name) == "_source_line" ||
               (column.type.base == ColumnType::Base::Text && !column.type.required && !column.fillsItself &&
                (column.type.size == 0 || column.type.size >= leastUnlimitedText));
    };
    return table.columns.size() > provenanceColumns.size() && std::ranges::all_of(table.columns, isAsMade) &&
           std::ranges::equal(std::span(table.columns).last(provenanceColumns.size()), provenanceColumns, {},
                              [](const TableColumn& column) { return lowered(column.name); }) &&
           rowsIn(table) == 0;
}

void Warehouse::dropEmptyTable(const std::string& table)
{
    Books books = booksOf(table);
    const auto undo = qScopeGuard([this] { m_connection.rollBack(); });
    if (canDrop(books)) {
        books.create();
        books.beginLocked();
    }
    if (!canDrop(books))
        throw Error(Problem::NotAnEmptyOwnTable, table);
    m_connection.query("DROP TABLE " + m_sql->sqlName(books.table()));
    m_connection.commit();
}

} // namespace rowmend
