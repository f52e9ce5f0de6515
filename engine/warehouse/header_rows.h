#pragma once

#include "engine/warehouse/sql_dialect.h"

// Rows that are a file's header, let in by a load that did not know better: more than half of their values
// are the names of their own columns, whatever the case, the spaces and the quotes.
namespace rowmend {

struct HeaderRows {
    Count count = 0;
    std::vector<std::string> columns; // Those that are compared.
    SqlRows examples;                 // Their distinct values, up to five.
    std::string deletion;             // The SQL that removes them.
};

HeaderRows findHeaderRows(const SqlDialect& sql, const WarehouseTable& table);

} // namespace rowmend
