#pragma once

#include "engine/warehouse/sql_dialect.h"

// Heals a file inside PostgreSQL or Snowflake, in set-based SQL over temporary tables. It drops repeated
// headers and blank lines, and joins split records where that is the only reading. It knows far less than the
// desktop's healer, so whatever else is odd is held, together with the lines beside it.
namespace rowmend {

struct SqlFeed {
    char delimiter = ',';
    char quote = '"';                 // 0 for none.
    LineNumber headerLine = 1;        // 0 for none.
    std::vector<std::string> columns; // As the header has them.
};

class SqlHealer {
public:
    SqlHealer(const SqlDialect& sql, SqlFeed feed);

    void setTableTypes(std::map<std::size_t, ColumnType> types) { m_tableTypes = std::move(types); }

    // Makes rowmend_raw (file_name, line_number, line_text), for the caller to fill.
    std::vector<std::string> landingSql() const;
    // Makes rowmend_healed, and rowmend_fates, which gives each line its fate by the ledger's names.
    std::vector<std::string> healingSql() const;

    // One of a record's values, over rowmend_healed, which also has its line_number.
    std::string valueSql(std::size_t column) const;

    // Rows of: fate, whether it is a repeated header, lines, records.
    static std::string tallySql();
    // Rows of: line_number, line_text, and 1 where the line looks like a total.
    static std::string heldSql();
    // One row if the header is the feed's.
    std::string headerCheckSql() const;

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
    std::map<std::size_t, ColumnType> m_tableTypes; // By the column's place in the file.
    std::string m_mark; // SQL for the character that stands for a delimiter that is not in quotes.
};

} // namespace rowmend
