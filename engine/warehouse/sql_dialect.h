#pragma once

#include "engine/warehouse/load.h"
#include "engine/warehouse/names.h"

namespace rowmend {

enum class Brand : std::uint8_t { Sqlite, PostgreSql, Snowflake, MariaDb, Other };

// What differs from one database to the next. By itself it serves any database that has an ODBC driver,
// transactions and INSERT with several rows.
class SqlDialect {
public:
    explicit SqlDialect(OdbcConnection& connection) : m_connection(&connection) {}
    SqlDialect(const SqlDialect&) = delete;
    SqlDialect& operator=(const SqlDialect&) = delete;
    virtual ~SqlDialect() = default;

    OdbcConnection& connection() const { return *m_connection; }

    virtual Brand brand() const { return Brand::Other; }
    virtual NameRules nameRules() const { return {.longestBytes = 63, .mostColumns = 1000}; }
    virtual bool ddlIsTransactional() const { return false; }
    virtual std::string quoted(std::string_view name) const;
    virtual std::string literal(std::string_view text) const { return enclosed(text, '\''); }
    virtual std::string textType() const;
    virtual std::string timeType() const { return "TIMESTAMP"; }

    virtual std::string asText(const std::string& expression) const
    {
        return "CAST(" + expression + " AS " + textType() + ')';
    }
    // Returns ICU's name for the database's character set, or nothing where it takes all of Unicode.
    virtual std::string characterSet() const { return {}; }
    // Returns what follows the column list in CREATE TABLE.
    virtual std::string tableOptions() const { return {}; }
    // Returns the SQL that indexes a new table's _delivery_id, or nothing where the database needs no index.
    virtual std::string deliveryIndex(const WarehouseTable& /*table*/, const Load& /*load*/) const
    {
        return {};
    }
    // Throws where a failed load into the table could not be undone.
    virtual void requireRollback(const WarehouseTable& table) const;
    // Returns the tables whose foreign keys delete or change their rows when this table's are deleted.
    virtual std::vector<std::string> cascadesFrom(const WarehouseTable& /*table*/, bool /*withItself*/) const
    {
        return {};
    }

    // `name` may start with a schema, and for Snowflake a database, each followed by a dot.
    WarehouseTable find(const std::string& name) const;
    // One of Rowmend's own tables, in the same schema.
    WarehouseTable findBeside(const WarehouseTable& table, const std::string& name) const;
    // The same as it would be created. The database is not asked.
    WarehouseTable ownTable(const WarehouseTable& table, const std::string& name) const
    {
        return {table.schema, folded(name)};
    }
    // Adds a column to one of Rowmend's own tables that an earlier release made without it. The table stays
    // as it is inside a transaction, and for a user who may not alter it.
    void addColumn(WarehouseTable& table, const std::string& name, const std::string& type) const;
    // Returns CREATE TABLE and the name, without the column list.
    std::string tableCreation(const WarehouseTable& table) const
    {
        return std::string("CREATE TABLE ") + (brand() == Brand::Other ? "" : "IF NOT EXISTS ") +
               sqlName(table);
    }
    std::string tableCreation(const WarehouseTable& table, const Load& load) const;
    std::string sqlName(const WarehouseTable& table) const { return table.schema + quoted(table.name); }
    // The table's own spelling of them, or as it would be created.
    std::string sqlNames(const WarehouseTable& table, const std::vector<std::string>& columns) const;
    // With its values written in, for a person to read.
    std::string shown(const Statement& statement) const;

    // Makes other loads into the table wait until this transaction ends.
    virtual Statement lock(const WarehouseTable& table, const WarehouseTable& deliveries) const;
    // Begins a transaction unless one is open, and takes that lock. It waits as long as a statement may take.
    virtual void beginLocked(const WarehouseTable& table, const WarehouseTable& deliveries) const;
    // Returns what must be created before the lock can be taken.
    virtual std::vector<Statement> lockCreation(const WarehouseTable& /*table*/) const { return {}; }
    // Does, before the transaction, what insert() needs and might end one.
    virtual void prepareInsert(const WarehouseTable& /*table*/, const Load& /*load*/) const {}
    virtual std::size_t valuesPerInsert() const { return 1000; }
    // What insert() runs.
    virtual std::vector<std::string> insertSql(const WarehouseTable& table, const Load& load) const;
    // Inside the transaction. It goes on past rows that the table rejects.
    virtual Loaded insert(const WarehouseTable& table, const Load& load, const RowSource& rows,
                          const Control& control) const;

protected:
    // For one that only words SQL, and asks no database.
    SqlDialect() = default;

    virtual std::vector<std::string> partsOf(const std::string& name) const;
    // Fills in the columns, and corrects the name where the table has it in another case.
    virtual void describe(WarehouseTable& table) const;
    virtual std::string schemaNamed(const std::string& name) const { return quoted(folded(name)); }
    virtual std::string insertHead(const WarehouseTable& table, const Load& load) const;
    virtual bool isAboutTheRow(const OdbcError& error) const;

    std::string folded(std::string_view name) const
    {
        return nameRules().upperCase ? upperCased(name) : std::string(name);
    }

    std::vector<std::string> firstColumnOf(const Statement& query) const;

private:
    void requireTransaction(const WarehouseTable& table, const OdbcError& cause) const;

    OdbcConnection* m_connection = nullptr;
};

// A serial number or the time of loading, which no file has to bring.
bool fillsItself(std::string_view columnDefault);

} // namespace rowmend
