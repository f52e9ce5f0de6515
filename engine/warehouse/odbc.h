#pragma once

#include "engine/text/control.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

// A thin layer over unixODBC. All text is UTF-8 through the narrow API. Failures throw an OdbcError.
namespace rowmend {

using SqlValue = std::optional<std::string_view>;
using SqlRows = std::vector<std::vector<std::string>>; // NULL reads as empty.
using OdbcHandle = std::unique_ptr<void, void (*)(void*)>;
using RowVisitor = std::function<void(std::vector<std::string>&)>;

struct Statement {
    std::string sql;
    std::vector<std::string> values; // One for each ?.
};

struct SqlResult {
    std::vector<std::string> names; // In lower case.
    SqlRows rows;
    std::int64_t changed = -1; // By an INSERT, UPDATE or DELETE, where the driver tells.

    // Empty where there is no such column.
    std::string at(std::size_t row, std::string_view name) const;
};

class OdbcError : public Error {
public:
    OdbcError(Problem problem, std::string label, std::string message, std::string state, int code)
        : Error(problem, std::move(label), std::move(message)), m_state(std::move(state)), m_code(code)
    {
    }

    const std::string& state() const { return m_state; }
    int code() const { return m_code; }

private:
    std::string m_state;
    int m_code;
};

std::vector<std::string> installedOdbcDrivers();
std::vector<std::string> odbcDataSources();

struct OdbcLogin {
    std::string connectionString;
    std::string label;  // Names the database in errors, where the connection string never appears.
    std::string secret; // Blanked out of whatever the driver says.
};

class OdbcConnection {
public:
    explicit OdbcConnection(const OdbcLogin& login);
    OdbcConnection(const OdbcConnection&) = delete;
    OdbcConnection& operator=(const OdbcConnection&) = delete;
    ~OdbcConnection();

    // A statement that runs long is cancelled once `control` is stopped. With `visit`, the rows go there one
    // by one and are not kept.
    SqlResult run(const Statement& statement, const Control& control = {}, const RowVisitor& visit = {});
    SqlRows query(const std::string& sql, std::vector<std::string> values = {})
    {
        return run({sql, std::move(values)}).rows;
    }

    // One of SQLGetInfo's texts.
    std::string info(unsigned short what) const;
    // SQLColumns for every table whose name matches, and SQLGetTypeInfo.
    SqlResult columnsOf(const std::string& schema, const std::string& table);
    SqlResult typesLike(short sqlType);

    bool hasTransactions() const;
    void begin();
    void commit();
    void rollBack() noexcept;
    bool isInTransaction() const { return m_isInTransaction; }

    const std::string& label() const { return m_label; }

private:
    friend class OdbcStatement;
    OdbcError lastError(short handleType, void* handle, Problem problem) const;
    void check(short result, short handleType, void* handle, Problem problem = Problem::Warehouse) const;

    std::string m_label;
    std::string m_secret;
    OdbcHandle m_environment;
    OdbcHandle m_connection;
    bool m_isInTransaction = false;
};

// With text parameters.
class OdbcStatement {
public:
    // Prepared once, to be executed many times.
    OdbcStatement(OdbcConnection& connection, const std::string& sql, std::size_t parameters);

    // Returns the number of rows that it changed, or -1 where the driver does not tell.
    std::int64_t execute(std::span<const SqlValue> values);

private:
    friend class OdbcConnection;
    struct Parameter {
        std::vector<char> buffer;
        long length = 0;
    };

    OdbcStatement(OdbcConnection& connection, std::size_t parameters);
    void bind(std::span<const SqlValue> values);
    void check(short result) const;
    std::string readColumn(unsigned short column);
    SqlResult fetchAll(const RowVisitor& visit = {});

    const OdbcConnection& m_connection;
    OdbcHandle m_statement;
    std::vector<Parameter> m_parameters;
};

} // namespace rowmend
