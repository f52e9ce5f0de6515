#pragma once

#include "engine/warehouse/books.h"

namespace rowmend {

// Another push has changed the table since this one was planned. Nothing was done, so plan it again.
class Overtaken : public Error {
public:
    explicit Overtaken(std::string table) : Error(Problem::Overtaken, std::move(table)) {}
};

// A database, reached through ODBC. One thread at a time may use it.
class Warehouse {
public:
    // The brand is the one that the driver names, unless one is given.
    explicit Warehouse(const OdbcLogin& login, const Control& control = {}, std::optional<Brand> brand = {});

    const SqlDialect& sql() const { return *m_sql; }
    // "PostgreSQL 15.0.18".
    std::string description() const;

    Books booksOf(const std::string& table) const { return {*m_sql, m_sql->find(table)}; }
    Count rowsIn(const WarehouseTable& table, const std::string& deliveryId = {});
    std::map<std::string, Count> rowsByDelivery(const WarehouseTable& table);
    Count rowsToRemove(const Books& books, const Load& load);

    // What may end a transaction, and so is done before it begins: creates the books and, on Snowflake, the
    // table.
    void prepare(Books& books, const Load& load);

    using Insert = std::function<Loaded(const WarehouseTable&)>;
    // One transaction: creates the table if need be, withdraws, inserts, keeps the rejected rows, counts the
    // table against the delivery, and enters it in the books.
    Loaded load(const Load& load, const Insert& insert, const Control& control);
    // What that runs, with `inserts` in their place.
    std::vector<std::string> loadSql(const Books& books, const Load& load,
                                     const std::vector<std::string>& inserts) const;

    // Deletes a delivery's rows, and those restaged from it, in one transaction. Gives their number.
    Count withdraw(const std::string& table, const std::string& deliveryId, const std::string& time,
                   const std::string& person);

    // Whether all its deliveries are withdrawn, it has no rows, and its columns are as Rowmend makes them.
    bool canDrop(const Books& books);
    // Throws unless it is such a table.
    void dropEmptyTable(const std::string& table);

    // Throws where deleting some or all of the table's rows would change other rows.
    void requireNoCascade(const WarehouseTable& table, bool emptiesTable) const;

    // The loads of a group share one transaction. One that fails rolls back all of them.
    void beginGroup() { m_isInGroup = true; }
    bool isInGroup() const { return m_isInGroup; }
    void commitGroup();
    void rollBackGroup();

private:
    std::vector<Statement> tableCreation(const WarehouseTable& table, const Load& load) const;
    std::vector<Statement> withdrawals(const Books& books, const Load& load) const;
    std::vector<Statement> changesBeforeInsert(const Books& books, const Load& load) const;
    void requireRemoved(const Books& books, const Load& load, Count expected);
    void runAll(const std::vector<Statement>& statements);

    OdbcConnection m_connection;
    std::unique_ptr<SqlDialect> m_sql;
    bool m_isInGroup = false;
};

} // namespace rowmend
