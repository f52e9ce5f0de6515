#include "engine/jobs/query/query_job.h"

#include "engine/base/ascii.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/open_destination.h"
#include "engine/warehouse/errors.h"
#include "engine/warehouse/read_only.h"

namespace rowmend {
namespace {

template <typename Read>
auto readOnly(const QString& destination, const Workspace& workspace, const Control& control, Read read)
{
    const auto session = openDestination(destination, workspace, DestinationSession::Query, control);
    const ReadOnlyTransaction transaction(session->requireWarehouse().sql());
    try {
        return read(transaction.sql());
    } catch (const OdbcError& error) {
        if (error.errorCode() != WarehouseError::StatementFailed)
            throw;
        throw Error(WarehouseError::QueryFailed, withoutDriverNames(error.detail()));
    }
}

} // namespace

QStringList tablesIn(const SqlDialect& sql)
{
    QStringList names;
    if (const char* const query = sql.querySyntax().tableNames)
        sql.connection().run({query}, [&](const SqlRow& row) {
            if (const std::string name = row.text("name"); isLegalTableName(name))
                names += toQt(name);
        });
    return names;
}

std::optional<TableView> openTable(const TableRef& ref, const ViewOptions& options,
                                   const Workspace& workspace, const Control& control)
{
    return readOnly(ref.destination, workspace, control, [&](const SqlDialect& sql) {
        WarehouseTable table = sql.find(ref.table.toStdString());
        // A column that was added later stands after the provenance, but matters more.
        std::ranges::stable_partition(table.columns, [](const TableColumn& column) {
            return std::ranges::count(provenanceColumns, lowered(column.name)) == 0;
        });
        return table.exists() ? std::optional(openView(sql, std::move(table), options)) : std::nullopt;
    });
}

std::vector<RowValues> readTablePage(const QString& destination, const TableView& view, Count first,
                                     Count count, const Workspace& workspace, const Control& control)
{
    return readOnly(destination, workspace, control,
                    [&](const SqlDialect& sql) { return readPage(sql, view, first, count); });
}

RangeTotals addUpTableRange(const QString& destination, const TableView& view, const ViewRange& range,
                            const Workspace& workspace, const Control& control)
{
    return readOnly(destination, workspace, control,
                    [&](const SqlDialect& sql) { return addUpRange(sql, view, range); });
}

std::vector<ResultColumn> runQuery(const Query& query, const RowVisitor& visit, const Workspace& workspace,
                                   const Control& control, std::size_t mostRows)
{
    return readOnly(query.destination, workspace, control, [&](const SqlDialect& sql) {
        const std::string text =
            query.view ? querySqlOf(sql, *query.view) : checkedQuery(query.sql, sql.querySyntax());
        if (mostRows < std::numeric_limits<std::size_t>::max())
            sql.limitResults(mostRows);
        return sql.connection().run({text}, visit, mostRows).columns;
    });
}

QueryResult firstRowsOf(const Query& query, std::size_t mostRows, const Workspace& workspace,
                        const Control& control)
{
    QueryResult result;
    result.columns = runQuery(
        query, [&](const SqlRow& row) { result.rows.push_back(valuesOf(row)); }, workspace, control,
        mostRows + 1);
    result.hasMoreRows = result.rows.size() > mostRows;
    result.rows.resize(std::min(result.rows.size(), mostRows));
    for (std::size_t index = 0; index < result.columns.size(); ++index) {
        ResultColumn& column = result.columns[index];
        if (column.isUntyped)
            column.isNumber = std::ranges::all_of(result.rows, [&](const RowValues& row) {
                return !row[index] || column.hasNumber(*row[index]);
            });
    }
    return result;
}

} // namespace rowmend
