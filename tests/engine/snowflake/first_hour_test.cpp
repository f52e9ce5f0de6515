// What no source settles about Snowflake. On an account each test prints Snowflake's answer, and checks that
// Rowmend is right under it. docs/destinations.md says how to run them.
#include "engine/snowflake/client/pipe.h"
#include "engine/snowflake/load/snowflake_session.h"
#include "engine/snowflake/setup_scripts.h"
#include "tests/support/databases.h"

#include <QRegularExpression>

#include <iostream>

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;

class FirstHour : public EachDatabase {
protected:
    static void answer(const std::string& question, const std::function<std::string()>& ask)
    {
        std::string said;
        try {
            said = ask();
        } catch (const Error& error) {
            said = std::string("an error: ") + error.what();
        }
        std::cout << (isLive() ? "Snowflake: " : "The stand-in: ") << question << ' ' << said << '\n';
    }

    void put(const std::string& name, const std::string& bytes, const std::string& stage) const
    {
        sql("PUT 'file://" + write(name, bytes) + "' " + stage + " AUTO_COMPRESS = FALSE OVERWRITE = TRUE");
    }

    void saveOrdersRecipe() const
    {
        write("orders.csv", fileOf(orders(30)));
        ASSERT_EQ(shell("rowmend recipe save orders orders.csv --to dw").code, 0);
    }
};

TEST_P(FirstHour, ASecondSessionWaitsForTheLock)
{
    destination.limits = {.lock = std::chrono::seconds(3),
                          .statement = std::chrono::seconds(isLive() ? 30 : 3)};
    const SnowflakeSession first(destination, workspace(), SnowflakeSession::Purpose::Write, {});
    const SnowflakeSession second(destination, workspace(), SnowflakeSession::Purpose::Write, {});
    OdbcConnection& one = first.warehouse()->sql().connection();
    OdbcConnection& other = second.warehouse()->sql().connection();
    DeliveryLog log = first.warehouse()->logOf("orders");
    log.create();
    answer("Does an UPDATE of no row make another wait?", [&] {
        for (OdbcConnection* const each : {&one, &other}) {
            each->begin();
            each->query("UPDATE _rowmend_locks SET lock_version = lock_version WHERE lock_version < 0");
        }
        return "no";
    });
    one.rollBack();
    other.rollBack();
    const DeliveryLog theirs = second.warehouse()->logOf("orders");
    log.beginLocked();
    EXPECT_THROW(theirs.beginLocked(), Error);
    one.rollBack();
}

TEST_P(FirstHour, RejectedRowsAreFetchedInsideTheTransaction)
{
    Table table = orders(40);
    table[7][3] = "some";
    createOrders("");
    put("raw.csv", fileOf(table), destination.stage);
    for (const std::string columns : {"", " (id, day, customer, qty, note, amount, status)"}) {
        const SnowflakeSession session(destination, workspace(), SnowflakeSession::Purpose::Write, {});
        OdbcConnection& connection = session.warehouse()->sql().connection();
        connection.begin();
        answer("How many rows does VALIDATE give for an open COPY INTO orders" + columns + '?', [&] {
            connection.query(
                "COPY INTO ORDERS" + columns + " FROM " + destination.stage +
                " FILES = ('raw.csv') FILE_FORMAT = (SKIP_HEADER = 1) ON_ERROR = CONTINUE FORCE = TRUE");
            return std::to_string(
                connection.query("SELECT * FROM TABLE(VALIDATE(ORDERS, JOB_ID => '_last'))").size());
        });
        connection.rollBack();
    }
    EXPECT_EQ(send("orders_1.csv", fileOf(table)).rejected, 1);
    sql("ALTER TABLE ORDERS ADD MORE VARCHAR");
    table[8][3] = "n/b";
    EXPECT_EQ(send("orders_2.csv", fileOf(table), {.acceptDrift = true}).rejected, 2);
}

TEST_P(FirstHour, OneFileUnderTwoNamesIsHealedOnce)
{
    saveOrdersRecipe();
    for (const std::string name : {"a.csv", "b.csv"}) {
        put(name, fileOf(orders(30)), destination.stage + "raw/");
        answer("What is the md5 of " + name + '?',
               [&] { return sql("LIST " + destination.stage + "raw/" + name).at(0).at(2); });
        EXPECT_EQ(
            shell("rowmend restage --in-warehouse --recipe orders " + destination.stage + "raw/" + name).code,
            0);
    }
    EXPECT_EQ(count("orders"), "30");
}

TEST_P(FirstHour, APipesLoadIsToldFromACopyUnderItsWholePath)
{
    createOrders("");
    sql("CREATE PIPE ORDERS_PIPE AUTO_INGEST = FALSE AS COPY INTO ORDERS FROM " + destination.stage +
        "piped/ FILE_FORMAT = (SKIP_HEADER = 1)");
    put("raw.csv", fileOf(orders(9)), destination.stage + "piped/");
    const SnowflakeSession session(destination, workspace(), SnowflakeSession::Purpose::Write, {});
    const SnowflakeDialect& dialect = session.sql();
    const QualifiedName table = dialect.tableNamed("orders");
    EXPECT_EQ(refreshPipe(dialect, dialect.objectNamed("ORDERS_PIPE"), {}), 1);
    if (!isLive())
        sql("STANDIN INGEST ORDERS_PIPE");
    for (int tries = 0; tries < 30 && count("orders") == "0"; ++tries)
        sleepFor(std::chrono::seconds(10), {});
    sql("COPY INTO ORDERS FROM " + destination.stage +
        " FILES = ('piped/raw.csv') FILE_FORMAT = (SKIP_HEADER = 1) FORCE = TRUE");
    if (const std::string role = qgetenv("ROWMEND_LIVE_OPERATOR").toStdString(); isLive() && !role.empty()) {
        for (const char* const right :
             {"USAGE ON SCHEMA ROWMEND_TEST", "SELECT ON TABLE ORDERS", "OPERATE ON PIPE ORDERS_PIPE"})
            sql(std::string("GRANT ") + right + " TO ROLE " + role);
        dialect.connection().query("USE SECONDARY ROLES NONE");
        dialect.connection().query("USE ROLE " + role);
    }
    const std::vector<FileLoad> loads = copyHistory(dialect, table);
    // The session may have changed its role, and one with an open transaction is not kept for the next test.
    dialect.connection().begin();
    ASSERT_EQ(loads.size(), 2U);
    for (const FileLoad& load : loads)
        answer("What does COPY_HISTORY give as pipe, location and file?",
               [&] { return load.pipe + ", " + load.stage + ", " + load.file; });
    EXPECT_NE(loads[0].isByPipe, loads[1].isByPipe);
    EXPECT_EQ(loads[0].path(), loads[1].path());
}

TEST_P(FirstHour, TheTasksProcedureHealsAFile)
{
    if (!isLive())
        GTEST_SKIP() << "The stand-in has no Snowflake Scripting.";
    saveOrdersRecipe();
    static const QRegularExpression statement(
        uR"(^CREATE (?:TABLE|STAGE|OR REPLACE PROCEDURE "ORDERS_HEAL_FILE")(?:\$\$.*?\$\$|[^;])*)"_s,
        QRegularExpression::MultilineOption | QRegularExpression::DotMatchesEverythingOption);
    for (const SetupScript& script : setupScripts({u"orders"_s}, workspace()).scripts) {
        for (const QRegularExpressionMatch& match : statement.globalMatch(script.text))
            sql(match.captured().toStdString());
    }
    Table table = orders(30);
    table[4][2] = "Corrin, Ltd";
    put("raw.csv", replaced(validCsv(table), "\nSO-10010", "\n\nSO-10010"), "@ORDERS_INBOX");
    EXPECT_EQ(sql("CALL ORDERS_HEAL_FILE('raw.csv', '', 0)").at(0).at(0), "");
    EXPECT_EQ(loadedOrders(), without(table, 0));
}

INSTANTIATE_TEST_SUITE_P(, FirstHour, testing::Values(Dbms::Snowflake), dbmsName);

} // namespace
} // namespace rowmend::test
