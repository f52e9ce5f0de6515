#pragma once

#include "engine/heal/ledger.h"
#include "engine/warehouse/sql_dialect.h"

// Heals a file inside PostgreSQL or Snowflake, in set-based SQL over temporary tables. It drops repeated
// headers and blank lines, and joins split records if the join is unambiguous. It knows far less than the
// desktop's healer, so it holds any other suspect line for review, together with its neighbours.
namespace rowmend {

struct SqlFeed {
    char delimiter = ',';
    char quote = '"';                 // 0 means no quoting.
    LineNumber headerLine = 1;        // 0 means no header.
    std::vector<std::string> columns; // The names are spelt as in the header.
};

class SqlHealer {
public:
    SqlHealer(const SqlDialect& sql, SqlFeed feed);

    void setTableTypes(std::map<std::size_t, ColumnType> types) { m_tableTypes = std::move(types); }

    // Returns SQL that creates rowmend_raw (file_name, line_number, line_text), for the caller to fill.
    std::vector<std::string> landingSql() const;
    // Returns SQL that creates rowmend_healed, and rowmend_fates, which holds the Fate of each line.
    std::vector<std::string> healingSql() const;

    // Returns an expression over rowmend_healed for one column's value.
    std::string valueSql(std::size_t column) const;
    // Returns a select list over rowmend_healed for a row of a part.
    std::string partValuesSql(const Load& load) const;

    // Returns a query that yields a row if the file's header matches the feed's.
    std::string headerCheckSql() const;

    // These need a filled rowmend_raw, and heldLines() needs heal() to have run.
    bool headerMatches() const;
    Ledger heal(const Control& control) const;
    std::vector<Reject> heldLines(const std::string& file, const std::string& settings) const;

private:
    std::string expand(std::string sql) const;
    std::string matches(const std::string& text, const std::string& pattern) const;
    std::string cutSql(const std::string& text) const;
    std::string wellQuotedSql(const std::string& text) const;
    std::string bareSql(const std::string& text) const;
    std::string mayChangeSql() const;
    std::string fieldPattern() const;

    const SqlDialect& m_sql;
    SqlFeed m_feed;
    std::map<std::size_t, ColumnType> m_tableTypes; // The key is the column's index in the file.
    std::string m_mark; // This SQL yields the character that replaces each unquoted delimiter.
};

} // namespace rowmend
