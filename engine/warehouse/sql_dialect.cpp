#include "engine/warehouse/sql_dialect.h"

#include "engine/base/ascii.h"
#include "engine/warehouse/batch_insert.h"
#include "engine/warehouse/errors.h"
#include "engine/warehouse/sql_heal_backend.h"

#include <QRegularExpression>

#include <sql.h>
#include <sqlext.h>

namespace rowmend {

namespace {

constexpr const char* setLoadSavepoint = "SAVEPOINT rowmend_load";

} // namespace

std::string withoutDriverNames(const std::string& message)
{
    static const QRegularExpression noise(QStringLiteral(R"(^(\[[^]]*\] ?)+| \(\d+\)$)"));
    return QString::fromStdString(message).remove(noise).toStdString();
}

std::string SqlDialect::quoted(std::string_view name) const
{
    return enclosed(name, connection().info(SQL_IDENTIFIER_QUOTE_CHAR) == "`" ? '`' : '"');
}

std::string SqlDialect::textType() const
{
    for (const short type : std::initializer_list<short>{SQL_WLONGVARCHAR, SQL_LONGVARCHAR}) {
        if (const SqlResult types = connection().typesLike(type); !types.rows.empty())
            return types.rows.front().front();
    }
    return "VARCHAR(4000)";
}

ColumnType usualStoredType(ColumnType type)
{
    type.secondDigits = 6;
    type.dropsOffset = !type.hasOffset;
    return type;
}

std::string SqlDialect::declaredType(const ColumnType& type) const
{
    switch (type.base) {
    case ColumnType::Base::Text:
        return type.size > 0 ? "VARCHAR(" + std::to_string(type.size) + ')' : textType();
    case ColumnType::Base::Integer: return "BIGINT";
    // Without a scale, most databases would round to whole numbers.
    case ColumnType::Base::Decimal: return type.size > 0 ? upperCased(type.words()) : "DECIMAL(38,9)";
    case ColumnType::Base::Float: return "DOUBLE PRECISION";
    case ColumnType::Base::Timestamp:
        return type.hasOffset ? "TIMESTAMP WITH TIME ZONE" : traits().timestampType;
    default: return upperCased(type.words());
    }
}

std::vector<std::string> SqlDialect::partsOf(const std::string& name) const
{
    std::vector<std::string> parts(1);
    for (const char c : name) {
        if (c == '.')
            parts.emplace_back();
        else
            parts.back() += c;
    }
    return parts;
}

WarehouseTable SqlDialect::find(const std::string& name) const
{
    const std::vector<std::string> parts = partsOf(name);
    const auto isIllegal = [longest = nameRules().longestBytes](const std::string& part) {
        return part.empty() || part.size() > longest;
    };
    if (!isLegalTableName(name) || parts.size() > traits().mostNameParts ||
        std::ranges::any_of(parts, isIllegal))
        throw Error(WarehouseError::BadTableName, name);
    WarehouseTable schema;
    for (const std::string& part : std::span(parts).first(parts.size() - 1))
        schema.schema += schemaNamed(part) + '.';
    return findBeside(schema, parts.back());
}

WarehouseTable SqlDialect::findBeside(const WarehouseTable& table, const std::string& name) const
{
    WarehouseTable found = ownTable(table, name);
    describe(found);
    return found;
}

void SqlDialect::addColumn(WarehouseTable& table, const std::string& name, const std::string& type) const
{
    if (table.column(name) != nullptr || connection().isInTransaction())
        return;
    try {
        connection().query("ALTER TABLE " + sqlName(table) + " ADD " + name + ' ' + type);
    } catch (const OdbcError& error) {
        if (error.errorCode() != WarehouseError::StatementFailed)
            throw;
    }
    table = findBeside(table, table.name);
}

void SqlDialect::describe(WarehouseTable& table) const
{
    const std::string schema = table.schema.empty() ? "" : table.schema.substr(1, table.schema.size() - 3);
    for (const std::string& name : {table.name, lowered(table.name), upperCased(table.name)}) {
        // The columns are read by position, since ODBC 2 and 3 name them differently.
        enum Position : std::uint8_t {
            Schema = 1,
            Table = 2,
            Column = 3,
            Type = 5,
            Size = 6,
            Nullable = 10,
            Default = 12
        };
        const SqlRows rows = connection().columnsOf(schema, name).rows;
        const auto first = std::ranges::find(rows, name, [](const auto& row) { return row.at(Table); });
        for (auto row = first;
             row != rows.end() && row->at(Table) == name && row->at(Schema) == first->at(Schema); ++row) {
            const bool sized = contains(lowered(row->at(Type)), "char");
            ColumnType type = ColumnType::ofColumn(row->at(Type) + (sized ? '(' + row->at(Size) + ')' : ""));
            type.required = row->at(Nullable) == "0";
            table.columns.push_back(
                {row->at(Column), type, row->size() > Default && isGenerated(row->at(Default))});
        }
        if (table.exists()) {
            table.name = name;
            return;
        }
    }
}

std::string SqlDialect::sqlNames(const WarehouseTable& table, const std::vector<std::string>& columns) const
{
    return commaList(columns, [&](const std::string& name) {
        const TableColumn* const column = table.column(name);
        return quoted(column != nullptr ? column->name : folded(name));
    });
}

std::string SqlDialect::tableCreation(const WarehouseTable& table, const Load& load) const
{
    const std::string text = textType();
    const auto typed = [&](const std::string& column) {
        if (const auto type = load.newTypes.find(column); type != load.newTypes.end())
            return sqlNames(table, {column}) + ' ' + declaredType(type->second);
        const bool loadedAt = column == metadataColumns[1] && load.provenance == Provenance::Metadata;
        return sqlNames(table, {column}) + ' ' +
               (column == "_source_line" ? "BIGINT" : (loadedAt ? timeType() : text));
    };
    return tableCreation(table) + " (" + commaList(load.tableColumns(), typed) + ')' + tableOptions();
}

std::vector<Statement> SqlDialect::tableChanges(const WarehouseTable& table, const Load& load) const
{
    std::vector<Statement> statements;
    for (const std::string& name : load.addedColumns) {
        const auto type = load.newTypes.find(name);
        // Another push may have added it since this one was planned.
        if (table.column(name) == nullptr)
            statements.push_back({"ALTER TABLE " + sqlName(table) + " ADD " + sqlNames(table, {name}) + ' ' +
                                  declaredType(type == load.newTypes.end() ? ColumnType() : type->second)});
    }
    for (const std::string& name : load.widenedColumns)
        std::ranges::copy(
            columnWidening(table, sqlNames(table, {name}), declaredType(load.newTypes.at(name))),
            std::back_inserter(statements));
    return statements;
}

std::vector<Statement> SqlDialect::temporaryTableCreation(const WarehouseTable& table,
                                                          const std::vector<std::string>& /*key*/,
                                                          const std::string& query) const
{
    return {{"CREATE TEMPORARY TABLE IF NOT EXISTS " + sqlName(table) + " AS " + query}};
}

std::string SqlDialect::shown(const Statement& statement) const
{
    constexpr std::size_t longest = 200;
    std::string text;
    auto value = statement.values.begin();
    char inside = 0;
    for (const char c : statement.sql) {
        if (c == inside || (inside == 0 && contains("'\"`", c)))
            inside = inside == 0 ? c : '\0';
        if (c != '?' || inside != 0 || value == statement.values.end()) {
            text += c;
        } else {
            text += value->size() > longest ? literal(value->substr(0, longest) + "…") : literal(*value);
            ++value;
        }
    }
    return text;
}

Statement SqlDialect::lock(const WarehouseTable& table, const WarehouseTable& deliveries) const
{
    return {"UPDATE " + sqlName(deliveries) + " SET records = records WHERE table_name = ?", {table.name}};
}

void SqlDialect::beginLocked(const WarehouseTable& table, const WarehouseTable& deliveries) const
{
    connection().begin();
    connection().run(lock(table, deliveries));
}

std::string SqlDialect::insertHead(const WarehouseTable& table, const Load& load) const
{
    return "INSERT INTO " + sqlName(table) + " (" + sqlNames(table, load.tableColumns()) + ')';
}

std::vector<std::string> SqlDialect::insertSql(const WarehouseTable& table, const Load& load) const
{
    return {insertHead(table, load) + " VALUES (" +
            commaList(load.tableColumns(), [](const auto&) { return "?"; }) + "), …"};
}

bool SqlDialect::isRowError(const OdbcError& error) const
{
    return error.state().starts_with("22") || error.state().starts_with("23");
}

// A trigger can roll the whole transaction back, after which each further row would commit by itself.
void SqlDialect::requireTransaction(const WarehouseTable& table, const OdbcError& cause) const
{
    try {
        connection().query("RELEASE SAVEPOINT rowmend_load");
        connection().query(setLoadSavepoint);
    } catch (const OdbcError&) {
        throw Error(WarehouseError::TransactionEnded, table.name, withoutDriverNames(cause.detail()));
    }
}

void SqlDialect::requireRollback(const WarehouseTable& table) const
{
    if (!connection().hasTransactions())
        throw Error(WarehouseError::CannotRollBack, table.name, connection().info(SQL_DBMS_NAME));
}

Loaded SqlDialect::insert(const WarehouseTable& table, const Load& load, const RowSource& rows,
                          const Control& /*control*/) const
{
    Loaded loaded;
    BatchInsert batch(connection(), insertHead(table, load), load.tableColumns().size(),
                      traits().valuesPerInsert);
    batch.onFailure([&](const OdbcError& error, std::span<const SqlValue> row) {
        if (!isRowError(error))
            return false;
        if (traits().hasSavepoints)
            requireTransaction(table, error);
        if (!row.empty())
            addReject(loaded, load, row,
                      {.code = error.state(), .error = withoutDriverNames(error.detail())});
        return true;
    });
    if (traits().hasSavepoints)
        connection().query(setLoadSavepoint);
    rows([&](std::span<const SqlValue> row) { batch.add(row); });
    batch.flush();
    loaded.rows = batch.inserted();
    return loaded;
}

std::unique_ptr<SqlHealBackend> SqlDialect::healBackend(const SqlHealer& /*healer*/,
                                                        const SqlHealSource& /*source*/) const
{
    return nullptr;
}

std::vector<std::string> SqlDialect::firstColumnOf(const Statement& query) const
{
    std::vector<std::string> values;
    for (std::vector<std::string>& row : connection().run(query).rows)
        values.push_back(std::move(row.front()));
    return values;
}

bool isGenerated(std::string_view columnDefault)
{
    return std::ranges::any_of(
               std::array{"nextval", "identity", "now", "current_", "uuid", "sysdate"},
               [text = lowered(columnDefault)](const char* word) { return contains(text, word); }) &&
           !columnDefault.starts_with('\'');
}

} // namespace rowmend
