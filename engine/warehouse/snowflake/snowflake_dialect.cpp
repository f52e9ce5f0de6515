#include "engine/warehouse/snowflake/snowflake_dialect.h"

#include "engine/heal/healed_form.h"
#include "engine/text/ascii.h"
#include "engine/warehouse/snowflake/rejected_rows.h"

#include <ranges>

namespace rowmend {
namespace {

Count numberIn(const SqlResult& result, std::size_t row, std::string_view name)
{
    return std::strtoll(result.at(row, name).c_str(), nullptr, 10);
}

bool isPart(const std::string& file, const std::string& part)
{
    return file == part || file.ends_with('/' + part);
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
        while (row < result.rows.size() && !isPart(result.at(row, "file"), part))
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

void SnowflakeDialect::describe(WarehouseTable& table) const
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

std::vector<std::string> SnowflakeDialect::insertSql(const WarehouseTable& table, const Load& load) const
{
    // Only a COPY that names no columns checks their number, and can be asked about with VALIDATE.
    const bool plain =
        load.provenance != Provenance::Metadata &&
        (!table.exists() || std::ranges::equal(load.tableColumns(), table.columns, {}, lowered,
                                               [](const TableColumn& each) { return lowered(each.name); }));
    std::string source = location(load.stageFolder);
    if (load.provenance == Provenance::Metadata)
        source = "(SELECT " +
                 commaList(std::views::iota(1UL, load.columns.size() + 1),
                           [](std::size_t place) { return '$' + std::to_string(place); }) +
                 ", METADATA$FILENAME, METADATA$START_SCAN_TIME FROM " + source + ')';
    constexpr std::array onError{"CONTINUE", "SKIP_FILE", "ABORT_STATEMENT"};
    // FORCE, since our own record of deliveries decides what has been loaded.
    return {"COPY INTO " + sqlName(table) + (plain ? "" : " (" + sqlNames(table, load.tableColumns()) + ')') +
            "\nFROM " + source + "\nFILES = (" +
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
    } catch (const OdbcError& error) {
        if (error.problem() != Problem::Warehouse)
            throw;
    }
    std::erase_if(rejects, [&](const Reject& reject) {
        return std::ranges::none_of(load.parts,
                                    [&](const std::string& part) { return isPart(reject.file, part); });
    });
    return rejects;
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

    std::vector<Field> fields;
    for (Reject& reject : rejectedByLastCopy(table, load)) {
        const std::string record = std::exchange(reject.record, {});
        if (!healedParser().parse(record, &fields).valid() || fields.size() != load.partColumns().size())
            break;
        addReject(loaded, load, fields, healedParser(),
                  {.code = reject.code, .error = reject.error, .column = reject.column});
    }
    // A row that can be neither loaded nor fetched would be lost.
    if (std::ssize(loaded.rejects) != outcome.refused)
        throw Error(Problem::RejectsOutOfReach, load.delivery.table, outcome.firstError);
    return loaded;
}

} // namespace rowmend
