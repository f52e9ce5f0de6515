#include "engine/warehouse/table_view.h"

#include "engine/base/ascii.h"
#include "engine/table/decimal.h"

#include <ranges>

namespace rowmend {
namespace {

bool isSummed(const TableColumn& column)
{
    return column.type.isNumber() && std::ranges::count(provenanceColumns, lowered(column.name)) == 0;
}

// Writes the SQL of one view. Its rows are always called `t`.
class ViewSql {
public:
    ViewSql(const SqlDialect& sql, const TableView& view) : m_sql(sql), m_view(view) {}

    std::string column(std::size_t index) const
    {
        return m_view.isGrouped() ? "t.c" + std::to_string(index) : columnOf(m_view.columns[index]);
    }

    // `each` makes an item of the select list from a column's index.
    template <typename Each>
    std::string select(Each each) const
    {
        return "SELECT " + commaList(std::views::iota(std::size_t{0}, m_view.columns.size()), each) + from();
    }

    std::string from() const
    {
        std::string rows = " FROM " + m_sql.sqlName(m_view.table) + " t" + where();
        if (!m_view.isGrouped())
            return rows;
        const TableColumn& grouped = *m_view.table.column(m_view.options.groupBy);
        const std::string key = isGroupedByMonth(grouped.type) ? monthOf(grouped) : comparable(grouped);
        std::string list = key + " AS c0, count(*) AS c1";
        for (std::size_t index = 2; index < m_view.columns.size(); ++index)
            list += ", " + sumOf(columnOf(m_view.columns[index]), m_view.columns[index].type) + " AS c" +
                    std::to_string(index);
        return " FROM (SELECT " + list + rows + " GROUP BY " + key + ") t";
    }

    // Rows that sort alike still need a fixed order, or a page could repeat or miss some.
    std::string orderBy(bool isReversed = false) const
    {
        const ViewOptions& options = m_view.options;
        std::vector<std::string> keys;
        if (const auto sorted = options.sortColumn)
            keys.push_back((m_view.isGrouped() ? column(*sorted) : comparable(m_view.columns[*sorted])) +
                           (options.isDescending != isReversed ? " DESC" : ""));
        if (m_view.isGrouped())
            keys.push_back(column(0));
        else if (m_view.hasRowIds)
            keys.push_back(rowId() + (isReversed ? " DESC" : ""));
        else if (options.sortColumn || !m_sql.querySyntax().stableOrder)
            addTieBreakers(keys);
        return keys.empty() ? "" : " ORDER BY " + commaList(keys, std::identity());
    }

    // Returns what follows from() to select these rows.
    std::string rowsFrom(Count first, Count count, bool isReversed = false) const
    {
        if (m_view.firstRowId && !m_view.options.sortColumn && m_view.options.filters.empty())
            return " WHERE " + rowId() + " >= " + std::to_string(*m_view.firstRowId + first) + orderBy() +
                   limit(0, count);
        return orderBy(isReversed) + limit(isReversed ? m_view.rows - first - count : first, count);
    }

    // A database that stores decimals as doubles adds them exactly only as whole numbers.
    static std::string sumOf(const std::string& expression, const ColumnType& type)
    {
        constexpr int mostExactDecimals = 6;
        if (!type.convertsNumbers || type.scale == 0 || type.scale > mostExactDecimals)
            return "sum(" + expression + ')';
        const std::string factor = "1e" + std::to_string(type.scale);
        return "sum(round(" + expression + " * " + factor + ")) / " + factor;
    }

    void keepOrderStable() const
    {
        if (m_view.options.sortColumn || m_view.isGrouped())
            return;
        for (const char* const setting : m_sql.querySyntax().stableOrder.value_or(std::vector<const char*>()))
            m_sql.connection().query(setting);
    }

private:
    std::string columnOf(const TableColumn& column) const { return "t." + m_sql.quoted(column.name); }
    std::string rowId() const { return std::string("t.") + m_sql.querySyntax().rowId; }
    std::string monthOf(const TableColumn& column) const
    {
        return "substr(" + m_sql.asText(columnOf(column)) + ", 1, 7)";
    }

    // A type that Rowmend does not know, such as JSON, may be comparable only as text.
    std::string comparable(const TableColumn& column) const
    {
        return column.type.base == ColumnType::Base::Text && !m_view.hasRowIds
                   ? m_sql.asText(columnOf(column))
                   : columnOf(column);
    }

    std::string limit(Count first, Count count) const
    {
        return filledIn(m_sql.querySyntax().limit,
                        {{"FIRST", std::to_string(first)}, {"COUNT", std::to_string(count)}});
    }

    // Values are compared as the text that is shown, so a row always matches its own value.
    std::string where() const
    {
        std::string conditions;
        for (const ValueFilter& filter : m_view.options.filters) {
            const TableColumn& column = *m_view.table.column(filter.column);
            const std::string text = filter.isByMonth ? monthOf(column) : m_sql.asText(columnOf(column));
            conditions += conditions.empty() ? " WHERE (" : " AND (";
            if (!filter.value)
                conditions += columnOf(column) + (filter.excludes ? " IS NOT NULL" : " IS NULL");
            else if (filter.excludes)
                conditions +=
                    text + " <> " + m_sql.literal(*filter.value) + " OR " + columnOf(column) + " IS NULL";
            else
                conditions += text + " = " + m_sql.literal(*filter.value);
            conditions += ')';
        }
        return conditions;
    }

    void addTieBreakers(std::vector<std::string>& keys) const
    {
        constexpr std::size_t mostColumns = 24;
        for (const char* const name : {"_staged_at", "_delivery_id", "_source_line"}) {
            if (const TableColumn* const column = m_view.table.column(name))
                keys.push_back(columnOf(*column));
        }
        for (const TableColumn& column : m_view.columns | std::views::take(mostColumns))
            keys.push_back(comparable(column));
    }

    const SqlDialect& m_sql;
    const TableView& m_view;
};

Count countOfRows(const SqlDialect& sql, const std::string& from)
{
    return std::stoll(sql.connection().query("SELECT count(*)" + from).at(0).at(0));
}

std::vector<TableColumn> groupColumns(const WarehouseTable& table, const TableColumn& grouped)
{
    std::vector<TableColumn> columns{grouped, {.type = {ColumnType::Base::Integer}}};
    std::ranges::copy_if(table.columns, std::back_inserter(columns),
                         [&](const TableColumn& column) { return isSummed(column) && &column != &grouped; });
    return columns;
}

// A view, or a table without row ids, fails the query or answers NULL.
void findRowIds(const SqlDialect& sql, TableView& view)
{
    const char* const rowId = sql.querySyntax().rowId;
    if (rowId == nullptr || view.table.column(rowId) != nullptr)
        return;
    const std::string from = '(' + std::string(rowId) + ") FROM " + sql.sqlName(view.table) + ')';
    try {
        const auto ends = sql.connection().query("SELECT (SELECT min" + from + ", (SELECT max" + from).at(0);
        view.hasRowIds = !ends.at(0).empty() && ends[0] != "-1";
        if (view.hasRowIds && !view.isGrouped() &&
            std::stoll(ends[1]) - view.tableRows + 1 == std::stoll(ends[0]))
            view.firstRowId = std::stoll(ends[0]);
    } catch (const OdbcError&) {
        view.hasRowIds = false;
    }
}

} // namespace

RowValues valuesOf(const SqlRow& row)
{
    RowValues values(row.result.columns.size());
    for (std::size_t column = 0; column < values.size(); ++column)
        values[column] = row.at(column);
    return values;
}

bool isGroupedByMonth(const ColumnType& type)
{
    return type.base == ColumnType::Base::Date || type.base == ColumnType::Base::Timestamp;
}

TableView openView(const SqlDialect& sql, WarehouseTable table, ViewOptions options)
{
    std::erase_if(options.filters,
                  [&](const ValueFilter& filter) { return table.column(filter.column) == nullptr; });
    const TableColumn* const grouped = options.groupBy.empty() ? nullptr : table.column(options.groupBy);
    std::vector<TableColumn> columns = grouped != nullptr ? groupColumns(table, *grouped) : table.columns;
    if (grouped == nullptr)
        options.groupBy.clear();
    if (options.sortColumn >= columns.size())
        options.sortColumn.reset();
    TableView view{std::move(table), std::move(options), std::move(columns)};
    view.rows = view.tableRows = countOfRows(sql, " FROM " + sql.sqlName(view.table));
    findRowIds(sql, view);
    if (view.isGrouped() || !view.options.filters.empty())
        view.rows = countOfRows(sql, ViewSql(sql, view).from());
    return view;
}

std::vector<RowValues> readPage(const SqlDialect& sql, const TableView& view, Count first, Count count)
{
    const ViewSql writer(sql, view);
    count = std::clamp<Count>(view.rows - first, 0, count);
    // Skipping rows takes time, so a late page is read from the end if the order can be reversed exactly.
    const bool isSeek = view.firstRowId && !view.options.sortColumn && view.options.filters.empty();
    const bool isReversed = view.hasRowIds && !view.isGrouped() && !isSeek && first > view.rows / 2;
    writer.keepOrderStable();
    std::vector<RowValues> rows;
    sql.connection().run({writer.select([&](std::size_t index) { return sql.asText(writer.column(index)); }) +
                          writer.rowsFrom(first, count, isReversed)},
                         [&](const SqlRow& row) { rows.push_back(valuesOf(row)); });
    if (isReversed)
        std::ranges::reverse(rows);
    return rows;
}

RangeTotals addUpRange(const SqlDialect& sql, const TableView& view, const ViewRange& range)
{
    const ViewSql writer(sql, view);
    const Count count = range.endRow - range.firstRow;
    const bool isWhole = count == view.rows;
    const auto alias = [](std::size_t index) { return 'v' + std::to_string(index); };
    std::string from = writer.from();
    if (!isWhole) {
        writer.keepOrderStable();
        from =
            " FROM (" +
            writer.select([&](std::size_t index) { return writer.column(index) + " AS " + alias(index); }) +
            writer.rowsFrom(range.firstRow, count) + ") s";
    }
    std::vector<std::string> counts;
    std::vector<std::string> sums;
    for (std::size_t index = range.firstColumn; index < range.endColumn; ++index) {
        const std::string value = isWhole ? writer.column(index) : alias(index);
        counts.push_back("count(" + value + ')');
        if (const ColumnType& type = view.columns[index].type; type.isNumber())
            sums.push_back(sql.asText(ViewSql::sumOf(value, type)));
    }
    const std::size_t columns = counts.size();
    std::ranges::move(sums, std::back_inserter(counts));
    const auto figures = sql.connection().query("SELECT " + commaList(counts, std::identity()) + from).at(0);
    RangeTotals totals;
    NumberSum sum;
    for (std::size_t index = 0; index < figures.size(); ++index) {
        if (index < columns)
            totals.values += std::stoll(figures[index]);
        else
            sum.add(figures[index]);
    }
    totals.sum = sum.text();
    return totals;
}

std::string querySqlOf(const SqlDialect& sql, const TableView& view)
{
    const ViewSql writer(sql, view);
    return writer.select([&](std::size_t index) {
        const std::string& name = view.columns[index].name;
        return writer.column(index) + " AS " + sql.quoted(name.empty() ? "rows" : name);
    }) + writer.orderBy();
}

} // namespace rowmend
