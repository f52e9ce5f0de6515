#include "engine/warehouse/books.h"

#include "engine/warehouse/batch_insert.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <ranges>

namespace rowmend {
namespace {

constexpr const char* deliveriesName = "_rowmend_deliveries";
constexpr const char* rejectsName = "_rowmend_rejects";

constexpr const char* deliveryColumns = "delivery_id, source_file, fingerprint, text_bytes, grew_from, "
                                        "byte_ranges, readings, records, staged_at, run_id";
constexpr const char* outcomeColumns = ", withdrawn_at, rejected, held, format, has_provenance";
// A log that an earlier release made lacks these until a user who may alter it pushes.
constexpr std::array optionalColumns{"source_location", "shortened_columns", "withdrawn_by"};
constexpr const char* rejectColumns = "reject_id, delivery_id, source_file, source_line, error_code, "
                                      "error_text, column_name, record_text, settings, raw_line";

std::string shortenedJson(const ShortenedColumns& columns)
{
    QJsonObject object;
    for (const auto& [shortened, whole] : columns)
        object[QString::fromStdString(shortened)] = QString::fromStdString(whole);
    return columns.empty() ? "" : QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

ShortenedColumns parseShortened(const std::string& json)
{
    ShortenedColumns columns;
    const QJsonObject object = QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        columns[entry.key().toStdString()] = entry->toString().toStdString();
    return columns;
}

} // namespace

Books::Books(const SqlDialect& sql, WarehouseTable table)
    : m_sql(sql), m_table(std::move(table)), m_deliveries(sql.findBeside(m_table, deliveriesName)),
      m_rejects(sql.findBeside(m_table, rejectsName))
{
}

std::vector<std::string> Books::tablesIn(const SqlDialect& sql)
{
    std::set<std::string> tables;
    for (const char* const name : {deliveriesName, rejectsName}) {
        if (const WarehouseTable book = sql.findBeside({}, name); book.exists()) {
            for (auto& row : sql.connection().query("SELECT DISTINCT table_name FROM " + sql.sqlName(book)))
                tables.insert(std::move(row.front()));
        }
    }
    return {tables.begin(), tables.end()};
}

bool Books::logHas(const std::string& column) const
{
    return !m_deliveries.exists() || m_deliveries.column(column) != nullptr;
}

// Returns the condition for this table's entries. Its one parameter is the table's name.
std::string Books::tableCondition() const
{
    // A dropped table's name may come back in another case.
    const bool keepsCase = m_table.exists() && m_sql.brand() == Brand::PostgreSql;
    return keepsCase ? "table_name = ?" : "lower(table_name) = lower(?)";
}

// A table that was renamed keeps its rejected rows.
const std::string& Books::rejectCondition() const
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

SqlRows Books::selectRejects(const std::string& columns, const std::string& rest) const
{
    if (!m_rejects.exists())
        return {};
    return m_sql.connection().query("SELECT " + columns + " FROM " + rejectsSql() + " WHERE " +
                                        rejectCondition() + ' ' + rest,
                                    {m_table.name});
}

std::vector<Delivery> Books::selectDeliveries(const std::string& condition) const
{
    std::vector<Delivery> deliveries;
    if (!m_deliveries.exists())
        return deliveries;
    const std::string optional =
        commaList(optionalColumns, [&](const char* name) { return logHas(name) ? name : "''"; });
    const Statement query{std::string("SELECT ") + deliveryColumns + outcomeColumns + ", table_name, " +
                              optional + " FROM " + deliveriesSql() + " WHERE " + condition +
                              " ORDER BY staged_at, text_bytes, delivery_id",
                          {m_table.name}};
    m_sql.connection().run(query, [&](const std::vector<std::string>& row) {
        if (row[13] != "1" && row[13] != "2")
            throw Error(Problem::WorkspaceTooNew, deliveriesName);
        deliveries.push_back({.id = row[0],
                              .table = row[15],
                              .sourceName = row[1],
                              .sourceLocation = row[16],
                              .fingerprint = row[2],
                              .textBytes = std::stoull(row[3]),
                              .grewFrom = row[4],
                              .ranges = ByteRanges::parse(row[5]),
                              .readings = row[6],
                              .records = std::stoll(row[7]),
                              .rejected = std::stoll(row[11]),
                              .held = std::stoll(row[12]),
                              .stagedAt = row[8],
                              .runId = row[9],
                              .withdrawn = !m_table.exists() || !row[10].empty(),
                              .withdrawnAt = row[10],
                              .withdrawnBy = row[18],
                              .shortenedColumns = parseShortened(row[17]),
                              .hasProvenance = row[14] == "1"});
    });
    return deliveries;
}

std::vector<Delivery> Books::deliveries() const
{
    return selectDeliveries(tableCondition());
}

std::vector<Delivery> Books::deliveriesFoundInTable() const
{
    if (m_table.column("_delivery_id") == nullptr)
        return {};
    std::vector<Delivery> found = selectDeliveries(
        "(lower(table_name) <> lower(?) OR withdrawn_at IS NOT NULL) AND delivery_id IN (SELECT " +
        m_sql.sqlNames(m_table, {"_delivery_id"}) + " FROM " + m_sql.sqlName(m_table) + ')');
    // Only their rows say whether they stand.
    for (Delivery& delivery : found)
        delivery.withdrawn = delivery.inBooks = false;
    return found;
}

ShortenedColumns Books::shortenedColumns() const
{
    ShortenedColumns columns;
    for (Delivery& delivery : deliveries() | std::views::reverse)
        columns.merge(delivery.shortenedColumns);
    return columns;
}

Count Books::countOpenRejects(const std::vector<std::string>& deliveryIds) const
{
    Count open = 0;
    for (const auto& row :
         selectRejects("delivery_id, count(*)", "AND resolved_by IS NULL GROUP BY delivery_id"))
        open += std::ranges::count(deliveryIds, row[0]) > 0 ? std::stoll(row[1]) : 0;
    return open;
}

void Books::forEachOpenReject(const std::function<void(Reject&)>& visit) const
{
    if (!m_table.exists())
        return;
    const SqlRows loads = selectRejects("coalesce(delivery_id, ''), count(*)",
                                        "AND resolved_by IS NULL GROUP BY delivery_id ORDER BY delivery_id");
    // A driver holds a whole result in memory, so each query takes only as many deliveries as it safely can.
    constexpr Count rowsPerQuery = 10'000;
    constexpr std::size_t loadsPerQuery = 500;
    for (auto next = loads.begin(); next != loads.end();) {
        std::vector<std::string> ids;
        for (Count rows = 0; next != loads.end() && rows < rowsPerQuery && ids.size() < loadsPerQuery;
             ++next) {
            ids.push_back(m_sql.literal(next->at(0)));
            rows += std::stoll(next->at(1));
        }
        const Statement query{std::string("SELECT ") + rejectColumns + " FROM " + rejectsSql() + " WHERE " +
                                  rejectCondition() +
                                  " AND resolved_by IS NULL AND coalesce(delivery_id, '') IN (" +
                                  commaList(ids, std::identity()) +
                                  ") ORDER BY source_file, delivery_id, source_line, reject_id",
                              {m_table.name}};
        m_sql.connection().run(query, [&](const std::vector<std::string>& row) {
            Reject reject{row[0], row[1], row[2], std::stoll(row[3]), row[4], row[5],
                          row[6], row[7], row[8], row[9] == "1"};
            visit(reject);
        });
    }
}

std::set<std::string> Books::rejectIds(bool openOnly) const
{
    std::set<std::string> ids;
    for (auto& row : selectRejects("reject_id", openOnly ? "AND resolved_by IS NULL" : ""))
        ids.insert(std::move(row.front()));
    return ids;
}

std::vector<std::string> Books::withTheirRestages(std::vector<std::string> deliveryIds) const
{
    if (deliveryIds.empty())
        return deliveryIds;
    const SqlRows restages =
        selectRejects("DISTINCT delivery_id, resolved_by", "AND resolved_by IS NOT NULL");
    for (std::size_t next = 0; next < deliveryIds.size(); ++next) {
        for (const auto& row : restages) {
            if (row[0] == deliveryIds[next] && std::ranges::find(deliveryIds, row[1]) == deliveryIds.end())
                deliveryIds.push_back(row[1]);
        }
    }
    return deliveryIds;
}

std::vector<Statement> Books::creation() const
{
    const std::string text = m_sql.textType();
    std::vector<Statement> statements;
    if (!m_deliveries.exists())
        statements.push_back(
            {m_sql.tableCreation(m_deliveries) +
             " (delivery_id VARCHAR(64) NOT NULL PRIMARY KEY, format INTEGER NOT NULL, "
             "table_name VARCHAR(255) NOT NULL, "
             "source_file " +
             text + ", fingerprint VARCHAR(255), text_bytes BIGINT NOT NULL, grew_from " + text +
             ", byte_ranges " + text +
             ", readings VARCHAR(64), records BIGINT NOT NULL, rejected BIGINT NOT NULL, "
             "held BIGINT NOT NULL, has_provenance INTEGER NOT NULL, staged_at VARCHAR(32) "
             "NOT NULL, run_id VARCHAR(64) NOT NULL, withdrawn_at VARCHAR(32), " +
             commaList(optionalColumns, [&](const char* name) { return name + (' ' + text); }) + ')' +
             m_sql.tableOptions()});
    if (!m_rejects.exists())
        statements.push_back(
            {m_sql.tableCreation(m_rejects) +
             " (reject_id VARCHAR(64) NOT NULL PRIMARY KEY, table_name VARCHAR(255) NOT NULL, delivery_id "
             "VARCHAR(64), "
             "source_file " +
             text + ", source_line BIGINT NOT NULL, error_code VARCHAR(64), error_text " + text +
             ", column_name VARCHAR(255), record_text " + text + ", settings " + text +
             ", raw_line INTEGER NOT NULL, rejected_at VARCHAR(32) NOT NULL, resolved_by VARCHAR(64))" +
             m_sql.tableOptions()});
    std::ranges::copy(m_sql.lockCreation(m_table), std::back_inserter(statements));
    return statements;
}

void Books::create()
{
    // A colleague's first push may create them in the same moment.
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

Statement Books::entry(const Delivery& delivery) const
{
    std::string names = deliveryColumns + std::string(", table_name, has_provenance");
    std::vector values{delivery.id,          delivery.sourceName,
                       delivery.fingerprint, std::to_string(delivery.textBytes),
                       delivery.grewFrom,    delivery.ranges.text(),
                       delivery.readings,    std::to_string(delivery.records),
                       delivery.stagedAt,    delivery.runId,
                       m_table.name,         std::string(delivery.hasProvenance ? "1" : "0")};
    for (const auto& [name, value] :
         {std::pair("source_location", delivery.sourceLocation),
          std::pair("shortened_columns", shortenedJson(delivery.shortenedColumns))}) {
        if (!value.empty() && logHas(name)) {
            names.append(", ").append(name);
            values.push_back(value);
        }
    }
    const std::string places = commaList(values, [](const auto&) { return "?"; });
    return {"INSERT INTO " + deliveriesSql() + " (" + names + ", format, rejected, held) VALUES (" + places +
                (delivery.ranges.isCompressed() ? ", 2" : ", 1") + ", 0, 0)",
            std::move(values)};
}

std::vector<Statement> Books::withdrawal(const std::string& deliveryId, const std::string& time,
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

std::vector<Statement> Books::resolution(const std::vector<std::string>& rejectIds,
                                         const std::string& deliveryId) const
{
    constexpr std::size_t perStatement = 500;
    std::vector<Statement> statements;
    for (std::size_t first = 0; first < rejectIds.size(); first += perStatement) {
        const auto ids =
            std::span(rejectIds).subspan(first, std::min(perStatement, rejectIds.size() - first));
        Statement& statement = statements.emplace_back(
            Statement{"UPDATE " + rejectsSql() + " SET resolved_by = ? WHERE reject_id IN (" +
                          commaList(ids, [](const auto&) { return "?"; }) + ')',
                      {deliveryId}});
        statement.values.insert(statement.values.end(), ids.begin(), ids.end());
    }
    return statements;
}

void Books::addRejects(const std::vector<Reject>& rejects, const std::string& time) const
{
    constexpr std::size_t width = 12;
    BatchInsert insert(m_sql.connection(),
                       "INSERT INTO " + rejectsSql() + " (" + rejectColumns + ", table_name, rejected_at)",
                       width, m_sql.valuesPerInsert());
    for (const Reject& reject : rejects) {
        const std::string line = std::to_string(reject.line);
        insert.add(std::array<SqlValue, width>{reject.id, reject.deliveryId, reject.file, line, reject.code,
                                               reject.error, reject.column, reject.record, reject.settings,
                                               reject.isRawLine ? "1" : "0", m_table.name, time});
    }
    insert.flush();
}

bool Books::settle(const std::string& deliveryId, Count rejected, Count held) const
{
    OdbcConnection& connection = m_sql.connection();
    if (rejected + held > 0)
        connection.query("UPDATE " + deliveriesSql() + " SET rejected = ?, held = ? WHERE delivery_id = ?",
                         {std::to_string(rejected), std::to_string(held), deliveryId});
    return connection.query("SELECT 1 FROM " + deliveriesSql() + " WHERE delivery_id = ?", {deliveryId})
               .size() == 1;
}

} // namespace rowmend
