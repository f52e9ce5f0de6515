#include "engine/warehouse/snowflake/snowflake_dialect.h"

#include "engine/heal/healed_form.h"
#include "engine/text/ascii.h"
#include "engine/warehouse/snowflake/rejected_rows.h"

#include <ranges>
#include <set>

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

// COPY succeeds even where a file is missing, skipped or fails, so only its rows tell.
CopyOutcome readCopyResult(const SqlResult& result, const Load& load)
{
    CopyOutcome outcome;
    for (const std::string& part : load.parts) {
        std::size_t row = 0;
        while (row < result.rows.size() && !isFileNamed(result.at(row, "file"), part))
            ++row;
        if (row == result.rows.size())
            throw Error(Problem::PartNotLoaded, part, result.rows.empty() ? "" : result.at(0, "status"));
        const std::string status = result.at(row, "status");
        const Count refused = numberIn(result, row, "rows_parsed") - numberIn(result, row, "rows_loaded");
        if (status != "LOADED" && (refused == 0 || status == "LOAD_SKIPPED"))
            throw Error(Problem::PartNotLoaded, part, status + ": " + result.at(row, "first_error"));
        outcome.loaded += numberIn(result, row, "rows_loaded");
        outcome.refused += refused;
        if (outcome.firstError.empty())
            outcome.firstError = result.at(row, "first_error");
    }
    return outcome;
}

} // namespace

bool isFileNamed(const std::string& path, const std::string& name)
{
    return path == name || path.ends_with('/' + name);
}

ObjectName SnowflakeDialect::objectNamed(const std::string& name) const
{
    std::vector<std::string> parts = partsOf(upperCased(name));
    if (parts.size() < 3) {
        const std::vector<std::string> own =
            connection().query("SELECT CURRENT_DATABASE(), CURRENT_SCHEMA()").at(0);
        parts.insert(parts.begin(), own.begin(), own.begin() + 3 - std::ssize(parts));
    }
    if (parts.size() > 3 || std::ranges::any_of(parts, &std::string::empty))
        throw Error(Problem::BadTableName, name);
    return {parts[0], parts[1], parts[2]};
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

// SHOW and DESCRIBE need no running warehouse, which is the point of a pipe. But like DDL they might end a
// transaction.
void SnowflakeDialect::describe(WarehouseTable& table) const
{
    if (connection().isInTransaction()) {
        describeFromSchema(table);
        return;
    }
    const SqlResult like = connection().run(
        {"SHOW TABLES LIKE " + literal(table.name) + " IN SCHEMA" +
         (table.schema.empty() ? "" : ' ' + table.schema.substr(0, table.schema.size() - 1))});
    std::set<std::string> names;
    for (std::size_t row = 0; row < like.rows.size(); ++row) {
        if (upperCased(like.at(row, "name")) == upperCased(table.name))
            names.insert(like.at(row, "name"));
    }
    if (names.empty())
        return;
    table.name = *names.begin();
    const SqlResult columns = connection().run({"DESCRIBE TABLE " + sqlName(table)});
    for (std::size_t row = 0; row < columns.rows.size(); ++row) {
        ColumnType type = ColumnType::ofColumn(columns.at(row, "type"));
        type.required = columns.at(row, "null?") == "N";
        table.columns.push_back({columns.at(row, "name"), type, fillsItself(columns.at(row, "default"))});
    }
}

void SnowflakeDialect::describeFromSchema(WarehouseTable& table) const
{
    const std::size_t between = table.schema.find("\".\"");
    const std::string database = between == std::string::npos ? "" : table.schema.substr(0, between + 2);
    const std::string schema = table.schema.substr(database.size());
    const SqlRows rows = connection().query(
        "SELECT table_name, column_name, data_type, character_maximum_length, numeric_precision, "
        "numeric_scale, "
        "is_nullable, column_default, is_identity FROM " +
            database + "information_schema.columns WHERE table_schema = " +
            (schema.empty() ? "CURRENT_SCHEMA()" : literal(schema.substr(1, schema.size() - 3))) +
            " AND upper(table_name) = upper(?) ORDER BY table_name, ordinal_position",
        {table.name});
    for (const auto& row : rows) {
        if (row[0] != rows.front()[0])
            break;
        const std::string size = row[3].empty() ? row[4] + ',' + row[5] : row[3];
        ColumnType type =
            ColumnType::parse(row[2] + (size.size() > 1 || !row[3].empty() ? '(' + size + ')' : ""))
                .value_or(ColumnType());
        type.required = row[6] == "NO";
        table.name = row[0];
        table.columns.push_back({row[1], type, fillsItself(row[7]) || row[8] == "YES"});
    }
}

std::string SnowflakeDialect::copySource(const Load& load, const std::string& folder) const
{
    std::string source = location(folder);
    if (load.provenance == Provenance::Metadata)
        source = "(SELECT " +
                 commaList(std::views::iota(1UL, load.columns.size() + 1),
                           [](std::size_t place) { return '$' + std::to_string(place); }) +
                 ", METADATA$FILENAME, METADATA$START_SCAN_TIME FROM " + source + ')';
    return source;
}

std::vector<std::string> SnowflakeDialect::insertSql(const WarehouseTable& table, const Load& load) const
{
    // Only a COPY that names no columns checks their number, and can be asked about with VALIDATE.
    const bool plain =
        load.provenance != Provenance::Metadata &&
        (!table.exists() || std::ranges::equal(load.tableColumns(), table.columns, {}, lowered,
                                               [](const TableColumn& each) { return lowered(each.name); }));
    constexpr std::array onError{"CONTINUE", "SKIP_FILE", "ABORT_STATEMENT"};
    // FORCE, since our own record of deliveries decides what has been loaded.
    return {"COPY INTO " + sqlName(table) + (plain ? "" : " (" + sqlNames(table, load.tableColumns()) + ')') +
            "\nFROM " + copySource(load, load.stageFolder) + "\nFILES = (" +
            commaList(load.parts, [this](const std::string& part) { return literal(part); }) +
            ")\nFILE_FORMAT = (" + std::string(losslessFormat) +
            " SKIP_HEADER = " + (load.partsHaveHeader ? '1' : '0') +
            ")\nON_ERROR = " + onError.at(static_cast<std::size_t>(load.onReject)) + " FORCE = TRUE"};
}

std::vector<Reject> SnowflakeDialect::rejectedByLastCopy(const WarehouseTable& table, const Load& load) const
{
    std::vector<Reject> rejects;
    try {
        rejects = load.provenance == Provenance::Metadata ? rejectsInErrorTable(*this, table)
                                                          : rejectsOfCopy(*this, table, "_last");
    } catch (const Error& error) {
        if (error.problem() != Problem::Warehouse && error.problem() != Problem::NoErrorTable)
            throw;
    }
    return rejects;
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
    const CopyOutcome outcome =
        readCopyResult(connection().run({insertSql(table, load).front()}, control), load);
    Loaded loaded{.rows = outcome.loaded};
    if (outcome.refused == 0)
        return loaded;
    if (load.onReject != OnReject::Continue)
        throw Error(Problem::RowRejected, load.delivery.sourceName, outcome.firstError);
    if (std::cmp_greater(outcome.refused, mostRejects))
        throw Error(Problem::TooManyRejects, load.delivery.table, outcome.firstError);

    keepRejects(loaded, load, rejectedByLastCopy(table, load));
    // A row that can be neither loaded nor fetched would be lost.
    if (std::ssize(loaded.rejects) != outcome.refused)
        throw Error(Problem::RejectsOutOfReach, load.delivery.table, outcome.firstError);
    return loaded;
}

} // namespace rowmend
