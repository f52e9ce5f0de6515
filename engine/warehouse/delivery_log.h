#pragma once

#include "engine/warehouse/sql_dialect.h"

namespace rowmend {

// Reads and writes one table's rows in _rowmend_deliveries and _rowmend_rejects, which are in the table's
// schema. They are the authoritative record of what was loaded. docs/formats.md describes them.
class DeliveryLog {
public:
    DeliveryLog(const SqlDialect& sql, WarehouseTable table);

    // Returns the tables in the connection's default schema that have deliveries or rejected rows.
    static std::vector<std::string> tablesIn(const SqlDialect& sql);

    const WarehouseTable& table() const { return m_table; }

    std::string deliveriesSql() const { return m_sql.sqlName(m_deliveries); }
    std::string rejectsSql() const { return m_sql.sqlName(m_rejects); }

    // Returns the oldest first. If the table has been dropped, they all count as withdrawn.
    std::vector<Delivery> deliveries() const { return selectDeliveries(tableCondition()); }
    // Returns the deliveries that have rows in the table, but are logged as withdrawn or under another table.
    // That happens when someone renames, copies or restores a table.
    std::vector<Delivery> deliveriesFoundInTable() const;
    // These three cover the entries of all tables. Entries are never deleted.
    Count countAllEntries() const { return countOfAll("*"); }
    Count countAllWithdrawals() const { return countOfAll("withdrawn_at"); }
    // Fills in only the fields that tell which file a delivery came from.
    void forEachSource(const std::function<void(const Delivery&)>& visit) const;
    ShortenedColumns shortenedColumns() const;
    OwnColumns ownColumns() const;

    // The log's tables must be created outside any transaction.
    std::vector<Statement> creation() const;
    void create();

    Statement lock() const { return m_sql.lock(m_table, m_deliveries); }
    void beginLocked() const { m_sql.beginLocked(m_table, m_deliveries); }
    Statement entry(const Delivery& delivery) const;
    // Returns SQL that updates the log and reopens the rejects that the delivery resolved. The caller deletes
    // the table's rows.
    std::vector<Statement> withdrawal(const std::string& deliveryId, const std::string& time,
                                      const std::string& person = {}) const;

    void recordMerge(const Delivery& delivery) const;
    // Stores the final counts. Returns false if the delivery's entry no longer exists.
    bool recordOutcome(const std::string& deliveryId, Count rejected, Count held) const;

private:
    friend class RejectTable;

    Count countOfAll(const std::string& column) const;
    bool logHas(const std::string& column) const;
    std::vector<Delivery> selectDeliveries(const std::string& condition) const;
    std::string tableCondition() const;
    const std::string& rejectCondition() const;

    const SqlDialect& m_sql;
    WarehouseTable m_table;
    WarehouseTable m_deliveries;
    WarehouseTable m_rejects;
    mutable std::string m_rejectCondition; // It is cached, since building it reads the table.
};

} // namespace rowmend
