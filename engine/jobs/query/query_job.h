#pragma once

#include "engine/warehouse/table_view.h"
#include "engine/workspace/destinations.h"

#include <filesystem>

// Reads a destination's tables. None of these jobs can change its database.
namespace rowmend {

// Returns the tables of the default schema, without Rowmend's own. An unknown database lists none.
QStringList tablesIn(const SqlDialect& sql);

// Returns nothing if the table does not exist.
std::optional<TableView> openTable(const TableRef& ref, const ViewOptions& options,
                                   const Workspace& workspace, const Control& control);
std::vector<RowValues> readTablePage(const QString& destination, const TableView& view, Count first,
                                     Count count, const Workspace& workspace, const Control& control);
RangeTotals addUpTableRange(const QString& destination, const TableView& view, const ViewRange& range,
                            const Workspace& workspace, const Control& control);

// Holds either a user's SQL, or a view whose rows are all wanted.
struct Query {
    QString destination;
    std::string sql;
    std::optional<TableView> view;
};

// Passes each row to `visit`, and returns the result's columns. Throws unless the SQL is one read-only query.
std::vector<ResultColumn> runQuery(const Query& query, const RowVisitor& visit, const Workspace& workspace,
                                   const Control& control,
                                   std::size_t mostRows = std::numeric_limits<std::size_t>::max());

struct QueryResult {
    std::vector<ResultColumn> columns;
    std::vector<RowValues> rows;
    bool hasMoreRows = false;
};

QueryResult firstRowsOf(const Query& query, std::size_t mostRows, const Workspace& workspace,
                        const Control& control);

} // namespace rowmend
