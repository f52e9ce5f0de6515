#include "engine/warehouse/reject_table.h"

#include "engine/warehouse/batch_insert.h"

namespace rowmend {
namespace {

constexpr const char* rejectColumns = "reject_id, delivery_id, source_file, source_line, error_code, "
                                      "error_text, column_name, record_text, settings, raw_line";

} // namespace

SqlRows RejectTable::select(const std::string& columns, const std::string& rest,
                            const RowVisitor& visit) const
{
    if (!m_log.m_rejects.exists())
        return {};
    const std::string sql = "SELECT " + columns + " FROM " + m_log.rejectsSql() + " WHERE " +
                            m_log.rejectCondition() + ' ' + rest;
    return m_log.m_sql.connection().run({sql, {m_log.table().name}}, visit).rows;
}

Count RejectTable::countOpen(const std::vector<std::string>& deliveryIds) const
{
    Count open = 0;
    for (const auto& row : select("delivery_id, count(*)", "AND resolved_by IS NULL GROUP BY delivery_id"))
        open += std::ranges::count(deliveryIds, row[0]) > 0 ? std::stoll(row[1]) : 0;
    return open;
}

void RejectTable::forEachOpen(const std::function<void(Reject&)>& visit) const
{
    if (!m_log.table().exists())
        return;
    const SqlRows deliveries = select("coalesce(delivery_id, ''), count(*)",
                                      "AND resolved_by IS NULL GROUP BY delivery_id ORDER BY delivery_id");
    // A driver holds a whole result in memory, so each query covers a limited number of rows.
    constexpr Count rowsPerQuery = 10'000;
    constexpr std::size_t deliveriesPerQuery = 500;
    for (auto next = deliveries.begin(); next != deliveries.end();) {
        std::vector<std::string> ids;
        for (Count rows = 0;
             next != deliveries.end() && rows < rowsPerQuery && ids.size() < deliveriesPerQuery; ++next) {
            ids.push_back(m_log.m_sql.literal(next->at(0)));
            rows += std::stoll(next->at(1));
        }
        const std::string rest = "AND resolved_by IS NULL AND coalesce(delivery_id, '') IN (" +
                                 commaList(ids, std::identity()) +
                                 ") ORDER BY source_file, delivery_id, source_line, reject_id";
        select(rejectColumns, rest, [&](const SqlRow& row) {
            Reject reject{row.text("reject_id"),     row.text("delivery_id"), row.text("source_file"),
                          row.number("source_line"), row.text("error_code"),  row.text("error_text"),
                          row.text("column_name"),   row.text("record_text"), row.text("settings"),
                          row["raw_line"] == "1"};
            visit(reject);
        });
    }
}

std::set<std::string> RejectTable::ids(Which which) const
{
    std::set<std::string> ids;
    for (auto& row : select("reject_id", which == Which::Open ? "AND resolved_by IS NULL" : ""))
        ids.insert(std::move(row.front()));
    return ids;
}

std::vector<std::string> RejectTable::withTheirRestages(std::vector<std::string> deliveryIds) const
{
    if (deliveryIds.empty())
        return deliveryIds;
    const SqlRows restages = select("DISTINCT delivery_id, resolved_by", "AND resolved_by IS NOT NULL");
    for (std::size_t next = 0; next < deliveryIds.size(); ++next) {
        for (const auto& row : restages) {
            if (row[0] == deliveryIds[next] && std::ranges::find(deliveryIds, row[1]) == deliveryIds.end())
                deliveryIds.push_back(row[1]);
        }
    }
    return deliveryIds;
}

std::vector<Statement> RejectTable::resolution(const std::vector<std::string>& rejectIds,
                                               const std::string& deliveryId) const
{
    constexpr std::size_t perStatement = 500;
    std::vector<Statement> statements;
    for (std::size_t first = 0; first < rejectIds.size(); first += perStatement) {
        const auto ids =
            std::span(rejectIds).subspan(first, std::min(perStatement, rejectIds.size() - first));
        Statement& statement = statements.emplace_back(
            Statement{"UPDATE " + m_log.rejectsSql() + " SET resolved_by = ? WHERE reject_id IN (" +
                          commaList(ids, [](const auto&) { return "?"; }) + ')',
                      {deliveryId}});
        statement.values.insert(statement.values.end(), ids.begin(), ids.end());
    }
    return statements;
}

void RejectTable::add(const std::vector<Reject>& rejects, const std::string& time) const
{
    constexpr std::size_t width = 12;
    BatchInsert insert(m_log.m_sql.connection(),
                       "INSERT INTO " + m_log.rejectsSql() + " (" + rejectColumns +
                           ", table_name, rejected_at)",
                       width, m_log.m_sql.traits().valuesPerInsert);
    for (const Reject& reject : rejects) {
        const std::string line = std::to_string(reject.line);
        insert.add(std::array<SqlValue, width>{reject.id, reject.deliveryId, reject.file, line, reject.code,
                                               reject.error, reject.column, reject.record, reject.settings,
                                               reject.isRawLine ? "1" : "0", m_log.table().name, time});
    }
    insert.flush();
}

} // namespace rowmend
