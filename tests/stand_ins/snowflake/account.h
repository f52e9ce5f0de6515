#pragma once

#include <QStringList>

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

struct sqlite3;

// A stand-in for a Snowflake account: a folder with a SQLite database, and a folder for each stage. It
// follows Snowflake's documentation for the statements that Rowmend sends, and shares no code with the
// engine.
namespace standin {

using Value = std::optional<QString>;
using Row = std::vector<Value>;

struct Result {
    QStringList names;
    std::vector<Row> rows;
    int changed = -1;
};

struct SqlFailure {
    QString message;
    QString state = QStringLiteral("42000");
};

class Account {
public:
    explicit Account(std::filesystem::path folder);
    Account(const Account&) = delete;
    Account& operator=(const Account&) = delete;
    ~Account();

    // Snowflake's SQL.
    Result execute(const QString& sql, const Row& values);
    // It is a statement of its own, and commits whatever is open.
    void setAutoCommit(bool on);
    void endTransaction(bool commit);

    // SQLite's.
    Result query(const QString& sql, const Row& values = {}) const;
    // For "@db.schema.stage/path".
    std::filesystem::path stagePath(const QString& location) const;
    // Whether a test has asked for this failure, by a file of that name. Each happens once.
    bool failsOnce(const char* name) const;
    // Whether a test has asked for this condition, which lasts.
    bool has(const char* name) const { return std::filesystem::exists(m_folder / name); }

    QString lastCopy;         // Its query id.
    std::size_t lastRows = 0; // Of a statement for which the driver gives no cursor.

private:
    Result dispatch(const QString& sql, const Row& values);

    std::filesystem::path m_folder;
    sqlite3* m_database = nullptr;
    bool m_autoCommit = true;
    bool m_holdsLock = false;
};

// The text of a literal, with its backslash escapes undone. Anything else stays as it is.
QString unquoted(const QString& token);

void addFunctions(sqlite3* database);
QString toSqlite(const QString& sql);

Result putFile(const Account& account, const QString& sql);
Result listFiles(const Account& account, const QString& sql);
Result getFile(const Account& account, const QString& sql);
Result removeFile(const Account& account, const QString& sql);
Result copyIntoTable(Account& account, const QString& sql, const QString& pipe = {});
Result copyIntoStage(const Account& account, const QString& sql);

// These two give nothing for a statement that is not theirs.
std::optional<Result> askCatalogue(const Account& account, const QString& sql, const Row& values);
std::optional<Result> askPipes(Account& account, const QString& sql);
// Of DB.SCHEMA."NAME", since the account has one schema.
QString lastNameIn(const QString& name);
QString formatNamed(const Account& account, const QString& name);

inline constexpr QStringView literalPattern = uR"('(?:[^'\\]|''|\\.)*+')";

} // namespace standin
