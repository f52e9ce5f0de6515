#pragma once

#include "engine/warehouse/load.h"
#include "engine/warehouse/names.h"

namespace rowmend {

class SqlHealBackend;
class SqlHealer;
struct SqlHealSource;

// Returns a new column's type with the limits that the database gives it.
using StoredType = ColumnType (*)(ColumnType);
// Keeps microseconds, and an offset only where the type asks for one.
ColumnType usualStoredType(ColumnType type);

// The defaults are what is safe to assume of any database.
struct DialectTraits {
    bool hasCreateIfNotExists = false;
    bool hasSavepoints = false;
    bool ddlIsTransactional = false;
    bool enforcesTypes = true;
    bool hasOneWriter = false;       // Nobody else can add rows during a load.
    bool tableNamesKeepCase = false; // Two tables' names may differ only in case.
    bool loadsFromStage = false;     // The database reads the staged parts itself.
    bool hasCostlyLogin = false;     // A login may need a person, so sessions are kept for later jobs.
    bool canMerge = false;
    bool canWiden = false; // columnWidening() works.
    StoredType storedType = usualStoredType;
    std::size_t mostNameParts = 2;
    std::size_t valuesPerInsert = 1000;
    const char* timestampType = "TIMESTAMP"; // This type has no time zone.
    const char* deferForeignKeys = nullptr;  // This SQL defers foreign key checks until the commit.
};

// The table is `t`, and the temporary table with the rows that were sent is `s`.
struct MergeSyntax {
    const char* update =
        "UPDATE {TABLE} AS t SET {ASSIGNMENTS} FROM {TEMPORARY} AS s WHERE {MATCH} AND {DIFFERS}";
    const char* assignment = "{NAME} = s.{NAME}";
    const char* deleteMatching = "DELETE FROM {TEMPORARY} WHERE ({KEY}) IN (SELECT {KEY} FROM {TABLE})";
    const char* insert = "INSERT INTO {TABLE} ({COLUMNS}) SELECT {COLUMNS} FROM {TEMPORARY}";
    const char* valueDiffers = "s.{NAME} IS DISTINCT FROM t.{NAME}";
    const char* textDiffers = "s.{NAME} IS DISTINCT FROM t.{NAME}";
    bool temporaryTablesHaveSchema = false;
    bool needsAnalyze = false;
};

// The defaults are PostgreSQL's.
struct HealSyntax {
    const char* matches = "({TEXT}) ~ {PATTERN}";
    const char* replaceAllFlag = ", 'g'";
    const char* joinLines = "string_agg(line_text, ' ' ORDER BY line_number)";
    bool needsAnalyze = true; // Nothing else tells the planner how large a temporary table is.
};

// Says how a user's query is checked, and how a table is read a page at a time. The first three members are
// regular expressions that ignore case. The defaults are what is safe to assume of any database.
struct QuerySyntax {
    // It matches a string, a quoted name or a comment. By default none is trusted to hide a word.
    const char* quotedText = "(?!)";
    // It is searched for outside quoted text. A database with a read-only mode needs fewer words.
    const char* refusedWords =
        R"(\b(insert|update|delete|merge|into|call|exec|execute|create|alter|drop|truncate|)"
        R"(grant|revoke|commit|nextval|next\s+value)\b)";
    // It is searched for anywhere, and names what can change something even in a read-only transaction.
    const char* refusedCalls = "(?!)";
    // The database reads an unknown name in double quotes as a string, but never one in backticks.
    bool needsBackticks = false;
    const char* tableNames = nullptr; // This query lists the default schema's tables as `name`.
    const char* limit = " OFFSET {FIRST} ROWS FETCH FIRST {COUNT} ROWS ONLY";
    const char* rowId = nullptr; // It numbers a table's rows, and is quick to look up.
    // After these statements, an unsorted query always returns its rows in the same order.
    std::optional<std::vector<const char*>> stableOrder;
};

inline constexpr const char* limitAndOffset = " LIMIT {COUNT} OFFSET {FIRST}";

// Hides the differences between databases. The base class serves any database that has an ODBC driver,
// transactions and multi-row INSERT.
class SqlDialect {
public:
    explicit SqlDialect(OdbcConnection& connection) : m_connection(&connection) {}
    SqlDialect(const SqlDialect&) = delete;
    SqlDialect& operator=(const SqlDialect&) = delete;
    virtual ~SqlDialect() = default;

    OdbcConnection& connection() const { return *m_connection; }

    virtual DialectTraits traits() const { return {}; }
    virtual NameRules nameRules() const { return {.longestBytes = 63, .mostColumns = 1000}; }
    virtual std::string quoted(std::string_view name) const;
    virtual std::string literal(std::string_view text) const { return enclosed(text, '\''); }
    virtual std::string textType() const;
    virtual std::string timeType() const { return "TIMESTAMP"; }
    // Returns the SQL for a new column's type.
    virtual std::string declaredType(const ColumnType& type) const;

    virtual std::string asText(const std::string& expression) const
    {
        return "CAST(" + expression + " AS " + textType() + ')';
    }
    // Returns ICU's name for the database's character set, or an empty string if it takes all of Unicode.
    virtual std::string characterSet() const { return {}; }
    // Returns what follows the column list in CREATE TABLE.
    virtual std::string tableOptions() const { return {}; }
    // Returns the SQL that indexes a new table's _delivery_id, or an empty string if no index is needed.
    virtual std::string deliveryIndex(const WarehouseTable& /*table*/, const Load& /*load*/) const
    {
        return {};
    }
    // Throws unless the connection is encrypted. Only a driver that cannot insist on TLS needs it.
    virtual void requireTls() const {}
    // Throws if a failed load into the table could not be rolled back.
    virtual void requireRollback(const WarehouseTable& table) const;
    // Returns the tables whose foreign keys delete or change their rows when this table's are deleted.
    virtual std::vector<std::string> cascadesFrom(const WarehouseTable& /*table*/, bool /*withItself*/) const
    {
        return {};
    }

    // `name` may start with a schema, and for Snowflake a database, each followed by a dot.
    WarehouseTable find(const std::string& name) const;
    // Looks up the table `name` in the schema of `table`.
    WarehouseTable findBeside(const WarehouseTable& table, const std::string& name) const;
    // Returns the table `name` in the schema of `table`, without columns. It does not query the database.
    WarehouseTable ownTable(const WarehouseTable& table, const std::string& name) const
    {
        return {table.schema, folded(name)};
    }
    // Adds a missing column to one of Rowmend's own tables. It does nothing inside a transaction, or if the
    // user may not alter the table.
    void addColumn(WarehouseTable& table, const std::string& name, const std::string& type) const;
    // Returns CREATE TABLE and the name, without the column list.
    std::string tableCreation(const WarehouseTable& table) const
    {
        return std::string("CREATE TABLE ") + (traits().hasCreateIfNotExists ? "IF NOT EXISTS " : "") +
               sqlName(table);
    }
    std::string tableCreation(const WarehouseTable& table, const Load& load) const;
    // Returns the DDL that adds and widens the load's columns in an existing table.
    std::vector<Statement> tableChanges(const WarehouseTable& table, const Load& load) const;
    std::string sqlName(const WarehouseTable& table) const { return table.schema + quoted(table.name); }
    // Returns a quoted column list, spelt as the table has the names or as it would be created.
    std::string sqlNames(const WarehouseTable& table, const std::vector<std::string>& columns) const;
    // Returns the statement with its values inlined, for display only.
    std::string shown(const Statement& statement) const;

    // Returns SQL that makes other loads into the table wait until this transaction ends.
    virtual Statement lock(const WarehouseTable& table, const WarehouseTable& deliveries) const;
    // Begins a transaction unless one is open, and takes lock(). The statement timeout limits the wait.
    virtual void beginLocked(const WarehouseTable& table, const WarehouseTable& deliveries) const;
    // Returns what must be created before the lock can be taken.
    virtual std::vector<Statement> lockCreation(const WarehouseTable& /*table*/) const { return {}; }
    // Runs any setup for insert() that might end a transaction, so call it before the transaction begins.
    virtual void prepareInsert(const WarehouseTable& /*table*/, const Load& /*load*/) const {}
    // Returns the SQL that insert() runs, for display.
    virtual std::vector<std::string> insertSql(const WarehouseTable& table, const Load& load) const;
    // Must run inside the transaction. It continues past rejected rows if Load::onReject allows.
    virtual Loaded insert(const WarehouseTable& table, const Load& load, const RowSource& rows,
                          const Control& control) const;

    virtual MergeSyntax mergeSyntax() const { return {}; }
    // Returns the DDL for a temporary table with the columns of `query`, in which `key` can be looked up.
    virtual std::vector<Statement> temporaryTableCreation(const WarehouseTable& table,
                                                          const std::vector<std::string>& key,
                                                          const std::string& query) const;

    virtual QuerySyntax querySyntax() const { return {}; }
    // Makes the database refuse changes, as far as it can. The caller rolls back afterwards.
    virtual void beginReadOnly() const { connection().begin(); }
    // Tells the server that no more rows of a result will be fetched, if the driver would fetch them all.
    virtual void limitResults(std::size_t /*mostRows*/) const {}

    virtual HealSyntax healSyntax() const { return {}; }
    // Returns null if the database cannot heal in SQL. The healer must outlive the result.
    virtual std::unique_ptr<SqlHealBackend> healBackend(const SqlHealer& healer,
                                                        const SqlHealSource& source) const;

protected:
    // A dialect without a connection can only generate SQL.
    SqlDialect() = default;

    virtual std::vector<std::string> partsOf(const std::string& name) const;
    // Fills in the columns, and corrects the case of the table's name.
    virtual void describe(WarehouseTable& table) const;
    virtual std::string schemaNamed(const std::string& name) const { return quoted(folded(name)); }
    virtual std::string insertHead(const WarehouseTable& table, const Load& load) const;
    // `column` and `type` are SQL.
    virtual std::vector<Statement> columnWidening(const WarehouseTable& table, const std::string& column,
                                                  const std::string& type) const
    {
        return {{"ALTER TABLE " + sqlName(table) + " ALTER COLUMN " + column + " SET DATA TYPE " + type}};
    }
    virtual bool isRowError(const OdbcError& error) const;

    std::string folded(std::string_view name) const
    {
        return nameRules().upperCase ? upperCased(name) : std::string(name);
    }

    std::vector<std::string> firstColumnOf(const Statement& query) const;

private:
    void requireTransaction(const WarehouseTable& table, const OdbcError& cause) const;

    OdbcConnection* m_connection = nullptr;
};

// Returns whether the default is a serial number, a UUID or the current time, which a file may omit.
bool isGenerated(std::string_view columnDefault);

// Strips the brackets and the code from a message such as "[vendor][driver]What is wrong (19)".
std::string withoutDriverNames(const std::string& message);

} // namespace rowmend
