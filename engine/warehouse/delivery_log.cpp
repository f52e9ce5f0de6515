#include "engine/warehouse/delivery_log.h"

#include "engine/warehouse/delivery_details.h"
#include "engine/warehouse/errors.h"

#include <ranges>
#include <set>

namespace rowmend {
namespace {

constexpr const char* deliveriesName = "_rowmend_deliveries";
constexpr const char* rejectsName = "_rowmend_rejects";

constexpr const char* deliveryColumns = "delivery_id, source_file, fingerprint, text_bytes, grew_from, "
                                        "byte_ranges, readings, records, staged_at, run_id";
// A log from an earlier release lacks these columns until a user with ALTER rights pushes.
constexpr std::array optionalColumns{"source_location", "shortened_columns", "withdrawn_by", "details"};

Delivery sourceIn(const SqlRow& row)
{
    return {.sourceName = row.text("source_file"),
            .sourceLocation = row.optionalText("source_location"),
            .fingerprint = row.text("fingerprint"),
            .textBytes = static_cast<ByteOffset>(row.number("text_bytes")),
            .grewFrom = row.text("grew_from"),
            .records = row.number("records")};
}

void countOverwrittenRows(std::vector<Delivery>& deliveries)
{
    std::map<std::string, Count> rows;
    for (const Delivery& each : deliveries) {
        if (!each.merge || each.withdrawn)
            continue;
        for (const auto& [id, count] : each.merge->overwritten)
            rows[id] += count;
    }
    for (Delivery& each : deliveries)
        each.overwrittenRows = rows[each.id];
}

} // namespace

DeliveryLog::DeliveryLog(const SqlDialect& sql, WarehouseTable table)
    : m_sql(sql), m_table(std::move(table)), m_deliveries(sql.findBeside(m_table, deliveriesName)),
      m_rejects(sql.findBeside(m_table, rejectsName))
{
}

std::vector<std::string> DeliveryLog::tablesIn(const SqlDialect& sql)
{
    std::set<std::string> tables;
    for (const char* const name : {deliveriesName, rejectsName}) {
        if (const WarehouseTable logTable = sql.findBeside({}, name); logTable.exists()) {
            for (auto& row :
                 sql.connection().query("SELECT DISTINCT table_name FROM " + sql.sqlName(logTable)))
                tables.insert(std::move(row.front()));
        }
    }
    return {tables.begin(), tables.end()};
}

bool DeliveryLog::logHas(const std::string& column) const
{
    return !m_deliveries.exists() || m_deliveries.column(column) != nullptr;
}

// Returns the condition for this table's entries. Its one parameter is the table's name.
std::string DeliveryLog::tableCondition() const
{
    // A dropped table's name may come back in another case.
    const bool keepsCase = m_table.exists() && m_sql.traits().tableNamesKeepCase;
    return keepsCase ? "table_name = ?" : "lower(table_name) = lower(?)";
}

// A table that was renamed keeps its rejected rows.
const std::string& DeliveryLog::rejectCondition() const
{
    if (!m_rejectCondition.empty())
        return m_rejectCondition;
    std::string condition = '(' + tableCondition();
    const bool othersHaveRejects =
        m_rejects.exists() && m_deliveries.exists() &&
        m_sql.connection()
                .query("SELECT count(*) FROM " + deliveriesSql() + " WHERE rejected + held > 0 AND NOT " +
                           tableCondition(),
                       {m_table.name})
                .at(0)
                .at(0) != "0";
    for (const Delivery& each : othersHaveRejects ? deliveriesFoundInTable() : std::vector<Delivery>()) {
        if (each.rejected + each.held > 0 && !m_sql.findBeside(m_table, each.table).exists())
            condition += " OR delivery_id = " + m_sql.literal(each.id);
    }
    return m_rejectCondition = condition + ')';
}

std::vector<Delivery> DeliveryLog::selectDeliveries(const std::string& condition) const
{
    std::vector<Delivery> deliveries;
    if (!m_deliveries.exists())
        return deliveries;
    const Statement query{"SELECT * FROM " + deliveriesSql() + " WHERE " + condition +
                              " ORDER BY staged_at, text_bytes, delivery_id",
                          {m_table.name}};
    m_sql.connection().run(query, [&](const SqlRow& row) {
        if (row["format"] != "1" && row["format"] != "2" && row["format"] != "3")
            throw Error(WarehouseError::LogTooNew, deliveriesName);
        Delivery& delivery = deliveries.emplace_back(sourceIn(row));
        delivery.id = row.text("delivery_id");
        delivery.table = row.text("table_name");
        delivery.ranges = ByteRanges::parse(row.text("byte_ranges"));
        delivery.readDigest = row.text("readings");
        delivery.rejected = row.number("rejected");
        delivery.held = row.number("held");
        delivery.stagedAt = row.text("staged_at");
        delivery.runId = row.text("run_id");
        delivery.withdrawnAt = row.text("withdrawn_at");
        delivery.withdrawn = !m_table.exists() || !delivery.withdrawnAt.empty();
        delivery.withdrawnBy = row.optionalText("withdrawn_by");
        delivery.shortenedColumns = parseShortenedColumns(row.optionalText("shortened_columns"));
        delivery.hasProvenance = row["has_provenance"] == "1";
        parseDetails(row.optionalText("details"), delivery);
    });
    countOverwrittenRows(deliveries);
    return deliveries;
}

std::vector<Delivery> DeliveryLog::deliveriesFoundInTable() const
{
    if (m_table.column("_delivery_id") == nullptr)
        return {};
    std::vector<Delivery> found = selectDeliveries(
        "(lower(table_name) <> lower(?) OR withdrawn_at IS NOT NULL) AND delivery_id IN (SELECT " +
        m_sql.sqlNames(m_table, {"_delivery_id"}) + " FROM " + m_sql.sqlName(m_table) + ')');
    // These rows are in the table, so the log's withdrawn flag does not apply.
    for (Delivery& delivery : found)
        delivery.withdrawn = delivery.isLogged = false;
    return found;
}

Count DeliveryLog::countOfAll(const std::string& column) const
{
    return m_deliveries.exists()
               ? std::stoll(m_sql.connection()
                                .query("SELECT count(" + column + ") FROM " + deliveriesSql())
                                .at(0)
                                .at(0))
               : 0;
}

void DeliveryLog::forEachSource(const std::function<void(const Delivery&)>& visit) const
{
    if (!m_deliveries.exists())
        return;
    const std::string location = logHas("source_location") ? ", source_location" : "";
    m_sql.connection().run({"SELECT source_file, fingerprint, text_bytes, grew_from, records" + location +
                            " FROM " + deliveriesSql()},
                           [&](const SqlRow& row) { visit(sourceIn(row)); });
}

ShortenedColumns DeliveryLog::shortenedColumns() const
{
    ShortenedColumns columns;
    for (Delivery& delivery : deliveries() | std::views::reverse)
        columns.merge(delivery.shortenedColumns);
    return columns;
}

OwnColumns DeliveryLog::ownColumns() const
{
    OwnColumns columns;
    if (!m_table.exists() || m_deliveries.column("details") == nullptr)
        return columns;
    for (Delivery& delivery :
         selectDeliveries(tableCondition() + " AND details LIKE '%column%'") | std::views::reverse) {
        columns.types.merge(delivery.ownColumns.types);
        for (const auto& [name, type] : delivery.ownColumns.types) {
            if (type != columns.types.at(name))
                columns.formerTypes.emplace(name, type);
        }
        columns.added.merge(delivery.ownColumns.added);
        // Units and the key describe the rows, and leave the table with them.
        if (delivery.withdrawn)
            continue;
        columns.units.merge(delivery.ownColumns.units);
        if (columns.key.empty())
            columns.key = delivery.ownColumns.key;
    }
    return columns;
}

std::vector<Statement> DeliveryLog::creation() const
{
    const std::string text = m_sql.textType();
    std::vector<Statement> statements;
    if (!m_deliveries.exists())
        statements.push_back(
            {m_sql.tableCreation(m_deliveries) +
             " (delivery_id VARCHAR(64) NOT NULL PRIMARY KEY, format INTEGER NOT NULL, "
             "table_name VARCHAR(255) NOT NULL, source_file " +
             text + ", fingerprint VARCHAR(255), text_bytes BIGINT NOT NULL, grew_from " + text +
             ", byte_ranges " + text +
             ", readings VARCHAR(64), records BIGINT NOT NULL, rejected BIGINT NOT NULL, "
             "held BIGINT NOT NULL, has_provenance INTEGER NOT NULL, staged_at VARCHAR(32) NOT NULL, "
             "run_id VARCHAR(64) NOT NULL, withdrawn_at VARCHAR(32), " +
             commaList(optionalColumns, [&](const char* name) { return name + (' ' + text); }) + ')' +
             m_sql.tableOptions()});
    if (!m_rejects.exists())
        statements.push_back(
            {m_sql.tableCreation(m_rejects) +
             " (reject_id VARCHAR(64) NOT NULL PRIMARY KEY, table_name VARCHAR(255) NOT NULL, "
             "delivery_id VARCHAR(64), source_file " +
             text + ", source_line BIGINT NOT NULL, error_code VARCHAR(64), error_text " + text +
             ", column_name VARCHAR(255), record_text " + text + ", settings " + text +
             ", raw_line INTEGER NOT NULL, rejected_at VARCHAR(32) NOT NULL, resolved_by VARCHAR(64))" +
             m_sql.tableOptions()});
    std::ranges::copy(m_sql.lockCreation(m_table), std::back_inserter(statements));
    return statements;
}

void DeliveryLog::create()
{
    // Another user's first push may create the tables at the same moment.
    constexpr int attempts = 3;
    for (int attempt = 1; !m_deliveries.exists() || !m_rejects.exists(); ++attempt) {
        try {
            for (const Statement& statement : creation())
                m_sql.connection().run(statement);
        } catch (const OdbcError&) {
            if (attempt == attempts)
                throw;
        }
        m_deliveries = m_sql.findBeside(m_table, deliveriesName);
        m_rejects = m_sql.findBeside(m_table, rejectsName);
    }
    for (const Statement& statement : m_sql.lockCreation(m_table))
        m_sql.connection().run(statement);
    for (const char* const name : optionalColumns)
        m_sql.addColumn(m_deliveries, name, m_sql.textType());
}

Statement DeliveryLog::entry(const Delivery& delivery) const
{
    std::string names = deliveryColumns + std::string(", table_name, has_provenance");
    std::vector values{delivery.id,          delivery.sourceName,
                       delivery.fingerprint, std::to_string(delivery.textBytes),
                       delivery.grewFrom,    delivery.ranges.text(),
                       delivery.readDigest,  std::to_string(delivery.records),
                       delivery.stagedAt,    delivery.runId,
                       m_table.name,         std::string(delivery.hasProvenance ? "1" : "0")};
    for (const auto& [name, value] :
         {std::pair("source_location", delivery.sourceLocation),
          std::pair("shortened_columns", shortenedColumnsJson(delivery.shortenedColumns)),
          std::pair("details", detailsJson(delivery))}) {
        if (!value.empty() && logHas(name)) {
            names.append(", ").append(name);
            values.push_back(value);
        }
    }
    const std::string placeholders = commaList(values, [](const auto&) { return "?"; });
    return {"INSERT INTO " + deliveriesSql() + " (" + names + ", format, rejected, held) VALUES (" +
                placeholders + (delivery.ranges.isCompressed() ? ", 2" : ", 1") + ", 0, 0)",
            std::move(values)};
}

std::vector<Statement> DeliveryLog::withdrawal(const std::string& deliveryId, const std::string& time,
                                               const std::string& person) const
{
    const std::string by = logHas("withdrawn_by") ? ", withdrawn_by = " + m_sql.literal(person) : "";
    const std::string& isOwnReject = rejectCondition();
    return {{"UPDATE " + deliveriesSql() + " SET withdrawn_at = ?" + by +
                 " WHERE delivery_id = ? AND withdrawn_at IS NULL AND " + tableCondition(),
             {time, deliveryId, m_table.name}},
            {"DELETE FROM " + rejectsSql() + " WHERE delivery_id = ? AND " + isOwnReject,
             {deliveryId, m_table.name}},
            {"UPDATE " + rejectsSql() + " SET resolved_by = NULL WHERE resolved_by = ? AND " + isOwnReject,
             {deliveryId, m_table.name}}};
}

void DeliveryLog::recordMerge(const Delivery& delivery) const
{
    // Earlier releases refuse this format, since they would withdraw updated rows as if they were new.
    m_sql.connection().query("UPDATE " + deliveriesSql() +
                                 " SET details = ?, format = 3 WHERE delivery_id = ?",
                             {detailsJson(delivery), delivery.id});
}

bool DeliveryLog::recordOutcome(const std::string& deliveryId, Count rejected, Count held) const
{
    OdbcConnection& connection = m_sql.connection();
    if (rejected + held > 0)
        connection.query("UPDATE " + deliveriesSql() + " SET rejected = ?, held = ? WHERE delivery_id = ?",
                         {std::to_string(rejected), std::to_string(held), deliveryId});
    return connection.query("SELECT 1 FROM " + deliveriesSql() + " WHERE delivery_id = ?", {deliveryId})
               .size() == 1;
}

} // namespace rowmend
