#pragma once

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/open_destination.h"
#include "engine/jobs/push/push_job.h"
#include "tests/support/sandbox.h"
#include "tests/support/servers.h"

namespace rowmend::test {

enum class Dbms : std::uint8_t { Sqlite, PostgreSql, Snowflake, MariaDb, Other };

// A workspace whose destination "dw" is an empty database of some kind. Snowflake is the stand-in, unless
// ROWMEND_LIVE_SNOWFLAKE holds a connection string: docs/destinations.md says how to run it so.
class WithDatabase : public Sandbox {
protected:
    void connect(Dbms wanted);
    // Saves `destination`, after a test has changed it.
    void save() const { saveDestinations(workspace(), {destination}); }

    // NULL reads as empty. Unquoted names are folded as the database folds them.
    SqlRows sql(const std::string& statement) const;
    std::string count(const std::string& from) const
    {
        return sql("SELECT count(*) FROM " + from).at(0).at(0);
    }
    Table loadedOrders() const
    {
        return sql("SELECT id, day, customer, qty, note, amount, status FROM orders ORDER BY id");
    }
    // The stand-in keeps names as they are written, where Snowflake would fold them.
    void createTable(const std::string& definition) const
    {
        sql("CREATE TABLE " + (dbms == Dbms::Snowflake ? upperCased(definition) : definition));
    }
    // With a quantity that must be a number.
    void createOrders(
        const std::string& more =
            ", _source_file VARCHAR, _source_line BIGINT, _delivery_id VARCHAR, _staged_at VARCHAR") const;

    rowmend::Run send(const std::string& name, const std::string& bytes, PushOptions options = {}) const;
    static bool isLive() { return !qEnvironmentVariableIsEmpty("ROWMEND_LIVE_SNOWFLAKE"); }
    static std::string postgresLogin(int port, const std::string& database);

    Destination destination{.name = QStringLiteral("dw")};
    Dbms dbms = Dbms::Sqlite;
    std::string databaseName;
};

class EachDatabase : public WithDatabase, public testing::WithParamInterface<Dbms> {
protected:
    void SetUp() override { connect(GetParam()); }
};

std::string dbmsName(const testing::TestParamInfo<Dbms>& info);

// CI sets ROWMEND_SKIP_NOTHING, and then a missing program is a failure.
void skipAloud(const char* missing);

} // namespace rowmend::test
