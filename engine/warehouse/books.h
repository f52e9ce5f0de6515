#pragma once

#include "engine/warehouse/sql_dialect.h"

#include <set>

namespace rowmend {

// What Rowmend keeps in a warehouse about one table: its rows of _rowmend_deliveries and _rowmend_rejects,
// which stand in the same schema. They are the truth on what the table has had. docs/formats.md describes
// them.
class Books {
public:
    Books(const SqlDialect& sql, WarehouseTable table);

    // The tables that have had deliveries, in the connection's own schema.
    static std::vector<std::string> tablesIn(const SqlDialect& sql);

    const WarehouseTable& table() const { return m_table; }

    std::string deliveriesSql() const { return m_sql.sqlName(m_deliveries); }
    std::string rejectsSql() const { return m_sql.sqlName(m_rejects); }

    // Oldest first. If the table has been dropped, they all count as withdrawn.
    std::vector<Delivery> deliveries() const;
    // Returns those whose rows are in the table although the log has them withdrawn or in another table.
    // Someone has renamed, copied or restored a table.
    std::vector<Delivery> deliveriesFoundInTable() const;
    Count countOpenRejects(const std::vector<std::string>& deliveryIds) const;
    // Visits those still to be dealt with, by file and line.
    void forEachOpenReject(const std::function<void(Reject&)>& visit) const;
    ShortenedColumns shortenedColumns() const;
    std::set<std::string> rejectIds(bool openOnly) const;
    // With those that loaded their rejected rows, and so on: a file's rows leave the table together.
    std::vector<std::string> withTheirRestages(std::vector<std::string> deliveryIds) const;

    // Outside any transaction.
    std::vector<Statement> creation() const;
    void create();

    Statement lock() const { return m_sql.lock(m_table, m_deliveries); }
    void beginLocked() const { m_sql.beginLocked(m_table, m_deliveries); }
    Statement entry(const Delivery& delivery) const;
    // The books alone, not the table's rows. What the delivery had resolved is open again.
    std::vector<Statement> withdrawal(const std::string& deliveryId, const std::string& time,
                                      const std::string& person = {}) const;
    std::vector<Statement> resolution(const std::vector<std::string>& rejectIds,
                                      const std::string& deliveryId) const;

    void addRejects(const std::vector<Reject>& rejects, const std::string& time) const;
    // Completes the delivery's entry, and gives false where that is gone.
    bool settle(const std::string& deliveryId, Count rejected, Count held) const;

private:
    bool logHas(const std::string& column) const;
    std::vector<Delivery> selectDeliveries(const std::string& condition) const;
    std::string tableCondition() const;
    const std::string& rejectCondition() const;
    SqlRows selectRejects(const std::string& columns, const std::string& rest) const;

    const SqlDialect& m_sql;
    WarehouseTable m_table;
    WarehouseTable m_deliveries;
    WarehouseTable m_rejects;
    mutable std::string m_rejectCondition; // It is kept, since finding it reads the table.
};

} // namespace rowmend
