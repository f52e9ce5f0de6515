#include "engine/warehouse/postgres_dialect.h"

#include "engine/base/ascii.h"
#include "engine/text/size_limits.h"
#include "engine/warehouse/bulk_insert.h"
#include "engine/warehouse/dialects.h"
#include "engine/warehouse/errors.h"

#include <QUuid>

#include <future>

namespace rowmend {
namespace {

constexpr const char* callLoader = "SELECT * FROM pg_temp.rowmend_load(string_to_array(?, ?))";

// Appends the row in PostgreSQL's composite syntax: (a,,"","b ""c"" \\").
void appendRowLiteral(std::string& out, std::span<const SqlValue> row)
{
    out += '(';
    for (const SqlValue& value : row) {
        const auto isSpecial = [](char c) {
            return c == ',' || c == '"' || c == '\\' || c == '(' || c == ')';
        };
        if (value && !value->empty() && std::ranges::none_of(*value, isSpecial)) {
            out += *value;
        } else if (value) {
            out += '"';
            for (const char c : *value)
                out.append(c == '"' || c == '\\' ? 2 : 1, c);
            out += '"';
        }
        out += ',';
    }
    out.back() = ')';
}

// A result row without an error code holds a count of inserted rows. Any other holds a rejected row.
void addLoaderResult(Loaded& loaded, const Load& load, const SqlRows& outcome)
{
    static const FieldParser parser{Syntax{.escape = '\\'}};
    for (const std::vector<std::string>& result : outcome) {
        if (result[1].empty()) {
            loaded.rows += std::stoll(result[0]);
            continue;
        }
        std::vector<Field> fields;
        parser.split(std::string_view(result[0]).substr(1, result[0].size() - 2), fields);
        addReject(loaded, load, fields, parser, {.code = result[1], .error = result[2], .column = result[3]});
    }
}

// A deferred constraint would fail the whole commit over one row, but a load that deletes needs it deferred.
std::string constraintTiming(const Load& load)
{
    const bool deletes = load.emptiesTable || !load.withdrawals.empty();
    return deletes ? "SET CONSTRAINTS ALL DEFERRED" : "SET CONSTRAINTS ALL IMMEDIATE";
}

} // namespace

PostgresDialect::PostgresDialect(OdbcConnection& connection) : SqlDialect(connection)
{
    connection.query("SET client_encoding = 'UTF8'");
    connection.query("SET standard_conforming_strings = on");
    connection.query("SET client_min_messages = error");
    connection.query("SET lock_timeout = '" + std::to_string(connection.limits().lock.count()) + "s'");
}

NameRules PostgresDialect::nameRules() const
{
    return {.longestBytes = 63,
            .mostColumns = 1600,
            .reserved = {"tableoid", "xmin", "cmin", "xmax", "cmax", "ctid"}};
}

QuerySyntax PostgresDialect::querySyntax() const
{
    return {.quotedText = R"((?<![\w$])e'(?:[^'\\]++|\\.|''|'\s*\n\s*')*+'|'[^']*'|"[^"]*"|--[^\r\n]*|)"
                          R"((?<![\w$])(\$(?:[^\W\d]\w*)?\$).*?\1|(/\*(?:(?!/\*|\*/).|(?2))*+\*/))",
            .refusedWords = R"(\binto\b|\binsert\s+into\b|\bdelete\s+from\b)",
            .refusedCalls =
                R"(\b(dblink\w*|lo_(export|import|unlink|creat|create|put|from_bytea)|set_config|ts_stat|)"
                R"(ts_rewrite|(query|cursor)_to_xml\w*|pg_(terminate|cancel|reload|rotate|promote|switch|)"
                R"(create|drop|copy|file|backup|logical|replication|wal_replay|stat_reset|)"
                R"sql(stat_statements_reset)\w*)\b|\bu&")sql",
            .tableNames = "SELECT table_name AS name FROM information_schema.tables "
                          "WHERE table_schema = current_schema()",
            .limit = limitAndOffset,
            .stableOrder = {{"SET LOCAL synchronize_seqscans = off", "SET LOCAL enable_indexonlyscan = off",
                             "SET LOCAL max_parallel_workers_per_gather = 0"}}};
}

void PostgresDialect::beginReadOnly() const
{
    connection().begin();
    connection().query("SET TRANSACTION READ ONLY");
}

std::string PostgresDialect::characterSet() const
{
    const std::string name = connection().query("SHOW server_encoding").at(0).at(0);
    if (name == "UTF8" || name == "SQL_ASCII")
        return {};
    return name.starts_with("WIN") ? "windows-" + name.substr(3) : name;
}

std::string PostgresDialect::schemaNamed(const std::string& name) const
{
    const bool asGiven = !connection().query("SELECT 1 FROM pg_namespace WHERE nspname = ?", {name}).empty();
    return quoted(asGiven ? name : lowered(name));
}

// Returns the stored name if exactly one table matches regardless of case, or else the given name.
std::string PostgresDialect::storedNameOf(const WarehouseTable& table) const
{
    const std::vector<std::string> names =
        firstColumnOf({"SELECT relname FROM pg_class WHERE lower(relname) = lower(?) "
                       "AND relkind IN ('r', 'p', 'v', 'f') AND oid = to_regclass(? || quote_ident(relname))",
                       {table.name, table.schema}});
    return names.size() == 1 ? names.front() : table.name;
}

std::string PostgresDialect::deliveryIndex(const WarehouseTable& table, const Load& /*load*/) const
{
    return "CREATE INDEX ON " + sqlName(table) + " (_delivery_id)";
}

std::vector<std::string> PostgresDialect::cascadesFrom(const WarehouseTable& table, bool withItself) const
{
    return firstColumnOf(
        {"SELECT DISTINCT conrelid::regclass::text FROM pg_constraint WHERE contype = 'f' AND "
         "confdeltype IN ('c', 'n', 'd') AND confrelid = to_regclass(?)" +
             std::string(withItself ? "" : " AND conrelid <> confrelid"),
         {sqlName(table)}});
}

void PostgresDialect::describe(WarehouseTable& table) const
{
    for (auto& row : connection().query(
             "SELECT n.nspname, c.relname, a.attname, coalesce((SELECT format_type(typbasetype, typtypmod) "
             "FROM pg_type WHERE oid = a.atttypid AND typtype = 'd'), format_type(a.atttypid, a.atttypmod)), "
             "a.attnotnull::int, "
             "CASE WHEN a.attidentity <> '' THEN 'identity' ELSE pg_get_expr(d.adbin, d.adrelid) END "
             "FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace "
             "JOIN pg_attribute a ON a.attrelid = c.oid "
             "LEFT JOIN pg_attrdef d ON d.adrelid = c.oid AND d.adnum = a.attnum "
             "WHERE c.oid = coalesce(to_regclass(?), to_regclass(?), to_regclass(?)) "
             "AND a.attnum > 0 AND NOT a.attisdropped AND a.attgenerated = '' ORDER BY a.attnum",
             {sqlName(table), table.schema + quoted(lowered(table.name)),
              table.schema + quoted(storedNameOf(table))})) {
        ColumnType type = ColumnType::ofColumn(row[3]);
        type.required = row[4] != "0";
        table.schema = quoted(row[0]) + '.';
        table.name = row[1];
        table.columns.push_back({std::move(row[2]), type, isGenerated(row[5])});
    }
    // A new table goes to the first schema of the search path, and its deliveries must be logged there too.
    if (table.schema.empty()) {
        const std::string own = connection().query("SELECT current_schema()").at(0).at(0);
        table.schema = own.empty() ? "" : quoted(own) + '.';
    }
}

Statement PostgresDialect::lock(const WarehouseTable& table, const WarehouseTable& /*deliveries*/) const
{
    return {"SELECT pg_advisory_xact_lock(hashtext(?))::text", {"rowmend " + lowered(table.name)}};
}

// Another push may hold the lock far longer than lock_timeout, so that limit is lifted for this wait.
void PostgresDialect::beginLocked(const WarehouseTable& table, const WarehouseTable& deliveries) const
{
    connection().begin();
    connection().query("SET LOCAL lock_timeout = 0");
    connection().run(lock(table, deliveries));
    connection().query("SET LOCAL lock_timeout = '" + std::to_string(connection().limits().lock.count()) +
                       "s'");
}

std::vector<std::string> PostgresDialect::loaderSql(const WarehouseTable& table, const Load& load) const
{
    const std::string names = sqlNames(table, load.tableColumns());
    // A row carries its provenance even if the table has no such columns, in case it is rejected.
    const bool carriesProvenance = load.partsHaveProvenance && load.provenance != Provenance::Columns;
    const std::string origin =
        carriesProvenance ? ", '' _rowmend_1, '' _rowmend_2, '' _rowmend_3, '' _rowmend_4" : "";
    const std::string insert =
        insertHead(table, load) + " OVERRIDING SYSTEM VALUE SELECT " + names + " FROM unnest(";
    const std::string caught =
        "EXCEPTION WHEN data_exception OR integrity_constraint_violation OR raise_exception "
        "OR program_limit_exceeded OR with_check_option_violation THEN\n";
    const std::string body =
        "#variable_conflict use_column\n"
        "DECLARE _rowmend_row text; _rowmend_rows bigint; _rowmend_column text;\nBEGIN\n" +
        insert +
        "$1::pg_temp.rowmend_batch[]);\nGET DIAGNOSTICS _rowmend_rows = ROW_COUNT;\n"
        "RETURN NEXT (_rowmend_rows::text, ''::text, ''::text, ''::text);\n" +
        caught + "FOREACH _rowmend_row IN ARRAY $1 LOOP BEGIN\n" + insert +
        "ARRAY[_rowmend_row]::pg_temp.rowmend_batch[]);\nGET DIAGNOSTICS _rowmend_rows = ROW_COUNT;\n"
        "RETURN NEXT (_rowmend_rows::text, ''::text, ''::text, ''::text);\n" +
        caught +
        "GET STACKED DIAGNOSTICS _rowmend_column = COLUMN_NAME;\n"
        "RETURN NEXT (_rowmend_row, SQLSTATE, SQLERRM, _rowmend_column);\nEND; END LOOP;\nEND";
    // Earlier files of the same transaction may have left their temporary tables.
    return {
        "DROP TABLE IF EXISTS pg_temp.rowmend_batch, pg_temp.rowmend_outcome CASCADE",
        "CREATE TEMPORARY TABLE rowmend_batch ON COMMIT DROP AS SELECT " + names + origin + " FROM " +
            sqlName(table) + " WITH NO DATA",
        "CREATE TEMP TABLE rowmend_outcome (record text, code text, error text, place text) ON COMMIT DROP",
        "CREATE FUNCTION pg_temp.rowmend_load(text[]) RETURNS SETOF pg_temp.rowmend_outcome "
        "LANGUAGE plpgsql AS " +
            literal(body)};
}

// COPY ignores a table's rules, of which every view has one, and refuses row security.
bool PostgresDialect::loadsInBulk(const WarehouseTable& table) const
{
    return connection().canLoadInBulk() &&
           connection()
               .query("SELECT 1 FROM pg_class WHERE oid = to_regclass(?) AND (relhasrules OR relrowsecurity)",
                      {sqlName(table)})
               .empty();
}

std::string PostgresDialect::copySql(const WarehouseTable& table, const Load& load) const
{
    return "COPY " + sqlName(table) + " (" + sqlNames(table, load.tableColumns()) + ") FROM STDIN";
}

std::vector<std::string> PostgresDialect::insertSql(const WarehouseTable& table, const Load& load) const
{
    std::vector<std::string> sql = loaderSql(table, load);
    if (loadsInBulk(table)) {
        sql.front().insert(0, "-- Only if COPY is refused:\n");
        sql.insert(sql.begin(), copySql(table, load));
    }
    sql.insert(sql.begin(), constraintTiming(load));
    sql.emplace_back(callLoader);
    return sql;
}

Count PostgresDialect::copyRows(const WarehouseTable& table, const Load& load, const RowSource& rows,
                                const RowSink& fallback) const
{
    if (!loadsInBulk(table)) {
        rows(fallback);
        return 0;
    }
    const auto copy = [this, sql = copySql(table, load), columns = load.tableColumns().size()](
                          const std::shared_ptr<const RowBatch>& batch) -> std::optional<Count> {
        try {
            return connection().loadInBulk(sql, batch, columns);
        } catch (const OdbcError& error) {
            if (error.errorCode() != WarehouseError::StatementFailed)
                throw;
            return std::nullopt;
        }
    };
    return insertInBulk(rows, copy, fallback);
}

Loaded PostgresDialect::insert(const WarehouseTable& table, const Load& load, const RowSource& rows,
                               const Control& /*control*/) const
{
    connection().query(constraintTiming(load));
    std::vector<std::string> setUp = loaderSql(table, load);
    const std::string separator = QUuid::createUuid().toString(QUuid::Id128).toStdString();
    Loaded loaded;
    std::string batch;
    std::future<void> sending;
    const auto send = [&] {
        // The driver would silently truncate the text at a NUL.
        if (contains(batch, '\0'))
            throw Error(WarehouseError::NulInValue, load.delivery.table);
        if (sending.valid())
            sending.get();
        for (const std::string& sql : std::exchange(setUp, {}))
            connection().query(sql);
        sending = std::async([&, call = Statement{callLoader, {std::exchange(batch, {}), separator}}] {
            addLoaderResult(loaded, load, connection().run(call).rows);
        });
    };
    const Count copied = copyRows(table, load, rows, [&](std::span<const SqlValue> row) {
        if (batch.size() > 512 * kibibyte)
            send();
        appendRowLiteral(batch.append(batch.empty() ? "" : separator), row);
    });
    if (!batch.empty()) {
        send();
        sending.get();
    }
    loaded.rows += copied;
    return loaded;
}

std::vector<std::string> PostgresDialect::insertSqlFrom(const WarehouseTable& table, const Load& load,
                                                        const std::string& batches) const
{
    std::vector<std::string> sql = loaderSql(table, load);
    sql.insert(sql.begin(), constraintTiming(load));
    sql.push_back("SELECT outcome.* FROM (" + batches +
                  ") batches, pg_temp.rowmend_load(batches.batch) outcome");
    return sql;
}

Loaded PostgresDialect::insertFrom(const WarehouseTable& table, const Load& load,
                                   const std::string& batches) const
{
    Loaded loaded;
    for (const std::string& sql : insertSqlFrom(table, load, batches))
        addLoaderResult(loaded, load, connection().run({sql}).rows);
    return loaded;
}

std::unique_ptr<SqlDialect> postgresDialect(OdbcConnection& connection)
{
    return std::make_unique<PostgresDialect>(connection);
}

} // namespace rowmend
