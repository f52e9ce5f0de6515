#pragma once

#include "engine/warehouse/sql_dialect.h"

namespace rowmend {

// Loads by key. The rows first go into a temporary table, where they are compared with the table's.
class Merge {
public:
    // The dialect, the table and the load must outlive it.
    Merge(const SqlDialect& sql, const WarehouseTable& table, const Load& load);

    // It has the table's columns, and none of its constraints.
    const WarehouseTable& temporaryTable() const { return m_temporary; }
    // Where DDL ends a transaction, these must run before one begins.
    std::vector<Statement> creation() const;
    Statement emptying() const { return {filled("DELETE FROM {TEMPORARY}")}; }
    // Returns the statements with which apply() changes rows.
    std::vector<Statement> changes() const;

    Count countMatching() const;
    // Moves the temporary table's rows into the table. `loaded` must describe their insert, and then
    // describes the merge. Throws unless the table ends up with each of them.
    MergeOutcome& apply(Loaded& loaded) const;

private:
    std::string filled(const std::string& sql) const { return filledIn(sql, m_words); }
    Count countOf(const std::string& from) const;
    void requireUniqueKeys() const;
    Count countMatches(MergeOutcome& outcome) const;
    void rejectDiffering(Loaded& loaded) const;

    const SqlDialect& m_sql;
    const WarehouseTable& m_table;
    const Load& m_load;
    WarehouseTable m_temporary;
    SqlFragments m_words;
};

// Counts the keys that the table has already. Each row holds the values of `key`. It changes no table.
Count countKeysIn(const SqlDialect& sql, const WarehouseTable& table, const std::vector<std::string>& key,
                  const RowSource& keys);

} // namespace rowmend
