#pragma once

#include "engine/warehouse/sql_dialect.h"

// Finds header lines that an earlier load inserted as data. In such a row, more than half of the text values
// equal their column's name, ignoring case, spaces, underscores and quotes.
namespace rowmend {

struct HeaderRows {
    Count count = 0;
    std::vector<std::string> columns; // Only these columns are compared.
    SqlRows examples;                 // It holds up to five distinct matching rows.
    std::string deletion;             // This SQL deletes the matching rows.
};

HeaderRows findHeaderRows(const SqlDialect& sql, const WarehouseTable& table);

void deleteHeaderRows(const SqlDialect& sql, const HeaderRows& found);

} // namespace rowmend
