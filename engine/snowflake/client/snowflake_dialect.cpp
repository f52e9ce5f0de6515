#include "engine/snowflake/client/snowflake_dialect.h"

#include "engine/base/ascii.h"
#include "engine/base/fingerprint.h"
#include "engine/heal/model/healed_form.h"
#include "engine/snowflake/client/errors.h"
#include "engine/snowflake/client/rejected_rows.h"
#include "engine/warehouse/errors.h"

#include <map>
#include <ranges>
#include <sqlext.h>

namespace rowmend {
namespace {

Count numberIn(const SqlResult& result, std::size_t row, std::string_view name)
{
    return std::strtoll(result.at(row, name).c_str(), nullptr, 10);
}

struct CopyOutcome {
    Count loaded = 0;
    Count refused = 0;
    std::string firstError;
};

// COPY succeeds even if a file is missing, is skipped or fails, so its result rows must be checked.
CopyOutcome readCopyResult(const SqlResult& result, const Load& load)
{
    CopyOutcome outcome;
    for (const std::string& part : load.parts) {
        std::size_t row = 0;
        while (row < result.rows.size() && !isFileNamed(result.at(row, "file"), part))
            ++row;
        if (row == result.rows.size())
            throw Error(SnowflakeError::PartNotLoaded, part,
                        result.rows.empty() ? "" : result.at(0, "status"));
        const std::string status = result.at(row, "status");
        const Count refused = numberIn(result, row, "rows_parsed") - numberIn(result, row, "rows_loaded");
        if (status != "LOADED" && (refused == 0 || status == "LOAD_SKIPPED"))
            throw Error(SnowflakeError::PartNotLoaded, part, status + ": " + result.at(row, "first_error"));
        outcome.loaded += numberIn(result, row, "rows_loaded");
        outcome.refused += refused;
        if (outcome.firstError.empty())
            outcome.firstError = result.at(row, "first_error");
    }
    return outcome;
}

// Only a COPY that names no columns checks their number, and can be validated against the table itself.
bool isPlainCopy(const WarehouseTable& table, const Load& load)
{
    return load.provenance != Provenance::Metadata &&
           (!table.exists() ||
            std::ranges::equal(load.tableColumns(), table.columns, {}, lowered,
                               [](const TableColumn& each) { return lowered(each.name); }));
}

} // namespace

SnowflakeDialect::SnowflakeDialect(OdbcConnection& connection) : SqlDialect(connection)
{
    connection.query("ALTER SESSION SET LOCK_TIMEOUT = " + std::to_string(connection.limits().lock.count()));
}

// Times keep nanoseconds, and every integer type is another name for NUMBER(38,0).
ColumnType SnowflakeDialect::storedType(ColumnType type)
{
    type.dropsOffset = !type.hasOffset;
    return type.base == ColumnType::Base::Integer ? ColumnType{ColumnType::Base::Decimal, 38} : type;
}

// Snowflake has no read-only transaction. A query can chain statements with ->>, and run a procedure in
// TABLE().
QuerySyntax SnowflakeDialect::querySyntax() const
{
    return {.quotedText = R"('(?:[^'\\]++|\\.)*+'|"[^"]*"|(?<![\w$])\$\$.*?\$\$|(?:--|//)[^\r\n]*|/\*.*?\*/)",
            .refusedWords = R"(\b(insert\s+(overwrite|all|first)|into|update|delete|call|procedure)\b|->>|)"
                            R"(\btable\s*\((?!\s*(flatten|generator|split_to_table|strtok_split_to_table|)"
                            R"(result_scan|validate|information_schema\.\w+)\s*\())",
            .refusedCalls = R"(\b(system\$\w+|(get)?nextval\b))",
            .tableNames = "SHOW TABLES LIKE '%' IN SCHEMA",
            .limit = limitAndOffset};
}

bool isFileNamed(const std::string& path, const std::string& name)
{
    return path == name || path.ends_with('/' + name);
}

QualifiedName SnowflakeDialect::objectNamed(const std::string& name) const
{
    std::vector<std::string> parts = partsOf(upperCased(name));
    if (parts.size() < 3) {
        const std::vector<std::string> own =
            connection().query("SELECT CURRENT_DATABASE(), CURRENT_SCHEMA()").at(0);
        parts.insert(parts.begin(), own.begin(), own.begin() + 3 - std::ssize(parts));
    }
    if (parts.size() > 3 || std::ranges::any_of(parts, &std::string::empty))
        throw Error(WarehouseError::BadTableName, name);
    return {parts[0], parts[1], parts[2]};
}

QualifiedName SnowflakeDialect::tableNamed(const std::string& name) const
{
    QualifiedName object = objectNamed(name);
    object.name = find(name).name;
    return object;
}

std::string SnowflakeDialect::literal(std::string_view text) const
{
    std::string escaped;
    for (const char c : text)
        escaped.append(c == '\\' ? 2 : 1, c);
    return enclosed(escaped, '\'');
}

std::string SnowflakeDialect::location(const std::string& stagePath) const
{
    const auto isPlain = [](char c) {
        return isAscii(c) && (isLetter(c) || isDigit(c) || contains("@._/~%-", c));
    };
    return std::ranges::all_of(stagePath, isPlain) && !contains(stagePath, "--") && !contains(stagePath, "//")
               ? stagePath
               : literal(stagePath);
}

// SHOW and DESCRIBE need no running warehouse, which pipes exist to avoid, and do not end a transaction.
void SnowflakeDialect::describe(WarehouseTable& table) const
{
    const SqlResult like = connection().run(
        {"SHOW TABLES LIKE " + literal(table.name) + " IN SCHEMA" +
         (table.schema.empty() ? "" : ' ' + table.schema.substr(0, table.schema.size() - 1))});
    std::map<std::string, std::string> loggingByName;
    for (std::size_t row = 0; row < like.rows.size(); ++row) {
        if (upperCased(like.at(row, "name")) == upperCased(table.name))
            loggingByName[like.at(row, "name")] = lowered(like.at(row, "error_logging"));
    }
    if (loggingByName.empty())
        return;
    const auto& [name, logging] = *loggingByName.begin();
    table.name = name;
    table.logsErrors = logging == "on" || logging == "true" || logging == "y";
    const SqlResult columns = connection().run({"DESCRIBE TABLE " + sqlName(table)});
    for (std::size_t row = 0; row < columns.rows.size(); ++row) {
        ColumnType type = ColumnType::ofColumn(columns.at(row, "type"));
        type.required = columns.at(row, "null?") == "N";
        const std::string otherwise = columns.at(row, "default");
        table.columns.push_back({columns.at(row, "name"), type, isGenerated(otherwise),
                                 columns.at(row, "type"),
                                 upperCased(otherwise).ends_with(".NEXTVAL") ? otherwise : ""});
    }
}

std::string SnowflakeDialect::copySource(const Load& load, const std::string& folder,
                                         const std::vector<const TableColumn*>& sequenceColumns) const
{
    const bool hasMetadata = load.provenance == Provenance::Metadata;
    if (!hasMetadata && sequenceColumns.empty())
        return location(folder);
    std::string values =
        commaList(std::views::iota(1UL, (hasMetadata ? load.columns : load.tableColumns()).size() + 1),
                  [](std::size_t place) { return '$' + std::to_string(place); });
    values += hasMetadata ? ", METADATA$FILENAME, METADATA$START_SCAN_TIME" : "";
    for (const TableColumn* const column : sequenceColumns)
        values += ", " + column->nextValue;
    return "(SELECT " + values + " FROM " + location(folder) + ')';
}

std::string SnowflakeDialect::copyOptions(const Load& load) const
{
    return "\nFILES = (" + commaList(load.parts, [this](const std::string& part) { return literal(part); }) +
           ")\nFILE_FORMAT = (" + std::string(losslessFormat) +
           " SKIP_HEADER = " + (load.partsHaveHeader ? '1' : '0') + ")\n";
}

std::vector<std::string> SnowflakeDialect::insertSql(const WarehouseTable& table, const Load& load) const
{
    // A COPY cannot leave out a column whose default is a sequence.
    std::vector<std::string> columns = load.tableColumns();
    std::vector<const TableColumn*> sequenceColumns;
    for (const TableColumn& column : table.columns) {
        if (!column.nextValue.empty() && std::ranges::count(columns, lowered(column.name), lowered) == 0)
            columns.push_back(sequenceColumns.emplace_back(&column)->name);
    }
    constexpr std::array onError{"CONTINUE", "SKIP_FILE", "ABORT_STATEMENT"};
    // FORCE is set because the delivery log, not the load history, decides what has been loaded.
    return {"COPY INTO " + sqlName(table) +
            (isPlainCopy(table, load) ? "" : " (" + sqlNames(table, columns) + ')') + "\nFROM " +
            copySource(load, load.stageFolder, sequenceColumns) + copyOptions(load) +
            "ON_ERROR = " + onError.at(static_cast<std::size_t>(load.onReject)) + " FORCE = TRUE"};
}

// Returns a table whose columns are those of the parts, in their order: the target, or else a temporary one.
WarehouseTable SnowflakeDialect::validationTable(const WarehouseTable& table, const Load& load) const
{
    if (isPlainCopy(table, load))
        return table;
    WarehouseTable copy{table.schema};
    std::vector<std::string> form;
    for (const std::string& name : load.partColumns()) {
        const TableColumn* const column = table.column(name);
        TableColumn& added = copy.columns.emplace_back(
            column != nullptr ? *column : TableColumn{.name = name, .declaredType = textType()});
        added.declaredType += added.type.required ? " NOT NULL" : "";
        form.push_back(added.name + ' ' + added.declaredType);
    }
    copy.name = upperCased("_rowmend_check_" + digestOfAll(form, 16));
    return copy;
}

void SnowflakeDialect::prepareInsert(const WarehouseTable& table, const Load& load) const
{
    if (!table.exists() || isPlainCopy(table, load) || load.onlyLogs || connection().isInTransaction())
        return;
    const WarehouseTable copy = validationTable(table, load);
    connection().query(
        "CREATE TEMPORARY TABLE IF NOT EXISTS " + sqlName(copy) + " (" +
        commaList(copy.columns,
                  [this](const TableColumn& each) { return quoted(each.name) + ' ' + each.declaredType; }) +
        ')');
}

// VALIDATE is not used, since it may not see an uncommitted COPY, and fails if the COPY lists its columns.
void SnowflakeDialect::fetchRejects(Loaded& loaded, const WarehouseTable& table, const Load& load,
                                    Count refused, const std::string& firstError) const
{
    std::string failure;
    const auto attempt = [&](const std::function<std::vector<Reject>()>& fetch) {
        try {
            loaded.rejects.clear();
            keepRejects(loaded, load, fetch());
        } catch (const Error& error) {
            if (error.errorCode() != WarehouseError::StatementFailed &&
                error.errorCode() != SnowflakeError::NoErrorTable)
                throw;
            failure = " (" + error.detail() + ')';
        }
        return std::ssize(loaded.rejects) == refused;
    };
    const auto logged = [&] {
        std::vector<Reject> rejects =
            rejectsInErrorTable(*this, table, connection().query("SELECT LAST_QUERY_ID()").at(0).at(0));
        // A row that fails a CHECK may come without its file.
        for (Reject& reject : rejects)
            reject.file = load.parts.front();
        return rejects;
    };
    const auto validated = [&] {
        return rejectsFoundBy(*this, "COPY INTO " + sqlName(validationTable(table, load)) + "\nFROM " +
                                         location(load.stageFolder) + copyOptions(load) +
                                         "FORCE = TRUE VALIDATION_MODE = RETURN_ERRORS");
    };
    // A row that can be neither loaded nor fetched would be lost.
    if (!(table.logsErrors && attempt(logged)) && !attempt(validated))
        throw Error(SnowflakeError::RejectsOutOfReach, load.delivery.table, firstError + failure);
}

void SnowflakeDialect::keepRejects(Loaded& loaded, const Load& load, const std::vector<Reject>& rejects)
{
    std::vector<Field> fields;
    for (const Reject& reject : rejects) {
        const auto isItsFile = [&](const std::string& part) { return isFileNamed(reject.file, part); };
        if (std::ranges::any_of(load.parts, isItsFile) &&
            healedParser().parse(reject.record, &fields).valid() &&
            fields.size() == load.partColumns().size())
            addReject(loaded, load, fields, healedParser(),
                      {.code = reject.code, .error = reject.error, .column = reject.column});
    }
}

Loaded SnowflakeDialect::insert(const WarehouseTable& table, const Load& load, const RowSource& /*rows*/,
                                const Control& control) const
{
    if (load.parts.empty())
        return {};
    control.report(Phase::Loading, 0, 1);
    const CopyOutcome outcome = readCopyResult(connection().run({insertSql(table, load).front()}), load);
    Loaded loaded{.rows = outcome.loaded};
    if (outcome.refused == 0)
        return loaded;
    if (load.onReject != OnReject::Continue)
        throw Error(WarehouseError::RowRejected, load.delivery.sourceName, outcome.firstError);
    if (std::cmp_greater(outcome.refused, mostRejects))
        throw Error(WarehouseError::TooManyRejects, load.delivery.table, outcome.firstError);

    fetchRejects(loaded, table, load, outcome.refused, outcome.firstError);
    return loaded;
}

bool isSnowflake(OdbcConnection& connection)
{
    return contains(lowered(connection.info(SQL_DBMS_NAME)), "snowflake");
}

void SnowflakeDialect::sendMail(const std::string& integration, const std::string& recipients,
                                const std::string& subject, const std::string& body) const
{
    connection().query("CALL SYSTEM$SEND_EMAIL(?, ?, ?, ?, 'text/plain')",
                       {integration, recipients, subject, body});
}

} // namespace rowmend
