#pragma once

#include "engine/warehouse/sql_dialect.h"

namespace rowmend {

// Returns the query without the comments before it and a semicolon after it. Throws unless the text is one
// query that names nothing which could change the database.
std::string checkedQuery(const std::string& text, const QuerySyntax& syntax);

// While it lives, the database refuses changes as far as it can. Whatever was done is then rolled back.
class ReadOnlyTransaction {
public:
    explicit ReadOnlyTransaction(const SqlDialect& sql) : m_sql(sql) { sql.beginReadOnly(); }
    ReadOnlyTransaction(const ReadOnlyTransaction&) = delete;
    ReadOnlyTransaction& operator=(const ReadOnlyTransaction&) = delete;
    ~ReadOnlyTransaction() { m_sql.connection().rollBack(); }

    const SqlDialect& sql() const { return m_sql; }

private:
    const SqlDialect& m_sql;
};

} // namespace rowmend
