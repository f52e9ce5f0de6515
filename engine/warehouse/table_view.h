#pragma once

#include "engine/warehouse/sql_dialect.h"

// Reads a table a page at a time. The database does the filtering, the sorting and the adding up.
namespace rowmend {

// Holds a row's values as text. std::nullopt means NULL.
using RowValues = std::vector<std::optional<std::string>>;

RowValues valuesOf(const SqlRow& row);

struct ValueFilter {
    std::string column;
    std::optional<std::string> value;
    bool excludes = false;
    bool isByMonth = false; // The value is the start of a date, such as "2026-03".

    bool operator==(const ValueFilter&) const = default;
};

struct ViewOptions {
    std::vector<ValueFilter> filters;
    std::string groupBy;                   // It names a column, or is empty. Dates are grouped by month.
    std::optional<std::size_t> sortColumn; // It is an index into TableView::columns.
    bool isDescending = false;
};

// A grouped view has the group's value, its number of rows, and the sum of each column of numbers.
struct TableView {
    WarehouseTable table;
    ViewOptions options;
    std::vector<TableColumn> columns;
    Count rows = 0;
    Count tableRows = 0;
    bool hasRowIds = false;
    std::optional<Count> firstRowId; // It is set if the row ids have no gaps.

    bool isGrouped() const { return !options.groupBy.empty(); }
};

// Both ranges are half-open.
struct ViewRange {
    Count firstRow = 0;
    Count endRow = 0;
    std::size_t firstColumn = 0;
    std::size_t endColumn = 0;

    bool isEmpty() const { return firstRow == endRow; }
    bool operator==(const ViewRange&) const = default;
};

struct RangeTotals {
    Count values = 0;               // NULL does not count.
    std::optional<std::string> sum; // It is unset if the range has no numbers.
};

bool isGroupedByMonth(const ColumnType& type);

// Counts the rows. Options that name a column which the table lacks are dropped.
TableView openView(const SqlDialect& sql, WarehouseTable table, ViewOptions options);
std::vector<RowValues> readPage(const SqlDialect& sql, const TableView& view, Count first, Count count);
RangeTotals addUpRange(const SqlDialect& sql, const TableView& view, const ViewRange& range);
// Returns a query for all the view's rows.
std::string querySqlOf(const SqlDialect& sql, const TableView& view);

} // namespace rowmend
