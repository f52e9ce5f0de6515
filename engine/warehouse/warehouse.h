#pragma once

#include "engine/warehouse/dialects.h"
#include "engine/warehouse/reject_table.h"

namespace rowmend {

// Returns the dialect of the database that the driver names, or plain ODBC for an unknown one.
std::unique_ptr<SqlDialect> dialectFor(OdbcConnection& connection);

// Loads and withdraws deliveries over one ODBC connection. Only one thread at a time may use it.
class Warehouse {
public:
    explicit Warehouse(const OdbcLogin& login, const Control& control = {},
                       DialectFactory makeDialect = dialectFor);

    const SqlDialect& sql() const { return *m_sql; }
    // Returns the DBMS name and version.
    std::string description() const;

    DeliveryLog logOf(const std::string& table) const { return {*m_sql, m_sql->find(table)}; }
    Count rowsIn(const WarehouseTable& table, const std::string& deliveryId = {});
    std::map<std::string, Count> rowsByDelivery(const WarehouseTable& table);
    Count rowsToRemove(const DeliveryLog& log, const Load& load);

    // Runs the DDL that could end a transaction, so call it before one begins. It creates the delivery log,
    // and also the table if the database has no transactional DDL.
    void prepare(DeliveryLog& log, const Load& load);

    using Insert = std::function<Loaded(const WarehouseTable&)>;
    // It may throw to undo the load.
    using Check = std::function<void(const Loaded&, const WarehouseTable&)>;
    // In one transaction, creates or alters the table if needed, withdraws the replaced deliveries, inserts
    // or merges the rows, stores the rejects, verifies the row count and logs the delivery.
    Loaded load(const Load& load, const Insert& insert, const Control& control, const Check& check = {});
    using InsertSql = std::function<std::vector<std::string>(const WarehouseTable&)>;
    // Returns the SQL of load() for display.
    std::vector<std::string> loadSql(const DeliveryLog& log, const Load& load,
                                     const InsertSql& insertSql) const;

    // Deletes a delivery's rows, and those restaged from it, in one transaction. Returns their number.
    Count withdraw(const std::string& table, const std::string& deliveryId, const std::string& time,
                   const std::string& person);

    // Returns whether the table is empty, is as Rowmend created it, and has only withdrawn deliveries.
    bool canDrop(const DeliveryLog& log);
    // Throws unless canDrop() is true.
    void dropEmptyTable(const std::string& table);

    // Throws if withdrawing the deliveries would lose rows that belong to a merge.
    void requireNoMergeAffected(const DeliveryLog& log, const std::vector<std::string>& deliveryIds);
    // Throws if deleting some or all of the table's rows would change other rows.
    void requireNoCascade(const WarehouseTable& table, bool emptiesTable) const;

    // The loads of a group share one transaction. If one fails, all are rolled back.
    void beginGroup() { m_isInGroup = true; }
    bool isInGroup() const { return m_isInGroup; }
    void commitGroup();
    void rollBackGroup();

private:
    // Returns the DDL that creates the table, or adds and widens its columns.
    std::vector<Statement> tableDefinition(const WarehouseTable& table, const Load& load) const;
    std::vector<Statement> withdrawals(const DeliveryLog& log, const Load& load) const;
    // load() runs these two lists, and loadSql() shows them.
    std::vector<Statement> changesBeforeTransaction(const DeliveryLog& log, const Load& load) const;
    std::vector<Statement> changesBeforeInsert(const DeliveryLog& log, const Load& load) const;
    Loaded insertRows(const WarehouseTable& table, const Load& load, const Insert& insert);
    Loaded mergeRows(const DeliveryLog& log, const WarehouseTable& table, const Load& load,
                     const Insert& insert);
    void requireRemoved(const DeliveryLog& log, const Load& load, Count expected);
    void runAll(const std::vector<Statement>& statements);

    OdbcConnection m_connection;
    std::unique_ptr<SqlDialect> m_sql;
    bool m_isInGroup = false;
};

} // namespace rowmend
