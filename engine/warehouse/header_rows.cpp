#include "engine/warehouse/header_rows.h"

#include "engine/base/ascii.h"

namespace rowmend {

HeaderRows findHeaderRows(const SqlDialect& sql, const WarehouseTable& table)
{
    constexpr std::size_t mostCompared = 40;
    constexpr std::size_t mostExamples = 5;
    HeaderRows found;
    std::string matches;
    const auto bare = [&](std::string value) {
        for (const char* const ignored : {" ", "_", "\"", "\xEF\xBB\xBF"})
            value = "replace(" + value.append(", ").append(sql.literal(ignored)).append(", '')");
        return "lower(" + value + ')';
    };
    // Only a text column can hold its own name.
    for (const TableColumn& column : table.columns) {
        const bool isOurs = std::ranges::count(provenanceColumns, lowered(column.name)) > 0;
        if (column.type.base != ColumnType::Base::Text || isOurs || found.columns.size() == mostCompared)
            continue;
        found.columns.push_back(column.name);
        matches.append(matches.empty() ? "CASE WHEN " : " + CASE WHEN ")
            .append(bare(sql.asText(sql.quoted(column.name))))
            .append(" = ")
            .append(bare(sql.literal(column.name)))
            .append(" THEN 1 ELSE 0 END");
    }
    // A match in a single column may well be real data.
    if (found.columns.size() < 2)
        return found;
    const std::string from = " FROM " + sql.sqlName(table) + " WHERE " + matches + " > " +
                             std::to_string(found.columns.size() / 2);
    found.count = std::stoll(sql.connection().query("SELECT count(*)" + from).at(0).at(0));
    found.examples = sql.connection().query("SELECT DISTINCT " + sql.sqlNames(table, found.columns) + from);
    found.examples.resize(std::min(found.examples.size(), mostExamples));
    found.deletion = "DELETE" + from;
    return found;
}

void deleteHeaderRows(const SqlDialect& sql, const HeaderRows& found)
{
    sql.connection().run({found.deletion});
}

} // namespace rowmend
