// Where Snowflake's sources describe something that a plain database would not do.
#include "engine/jobs/loads/sql_heal_job.h"
#include "engine/jobs/recipe_job.h"
#include "engine/jobs/snowflake/foreign_rejects_job.h"
#include "engine/snowflake/client/errors.h"
#include "engine/snowflake/load/snowflake_session.h"
#include "engine/snowflake/setup_fragments.h"
#include "engine/warehouse/connection_defaults.h"
#include "tests/support/snowpipe.h"

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Mismatches : public WithSnowpipe {
protected:
    static std::string withBadQuantities()
    {
        Table table = orders(60);
        table[7][3] = table[9][3] = "some";
        return fileOf(table);
    }

    rowmend::Run healUpload(const std::string& name, const std::string& bytes) const
    {
        if (recipeNames(workspace()).isEmpty()) {
            write("orders.csv", bytes);
            shell("rowmend recipe save orders orders.csv --to dw");
        }
        write("account/stages/PARTS/" + name, bytes);
        return healInWarehouse({u"orders"_s, u"@PARTS/"_s + toQt(name)}, workspace(), {});
    }
};

TEST_F(Mismatches, TheLockHoldsBeforeATablesFirstDelivery)
{
    const SnowflakeSession session(destination, workspace(), SnowflakeSession::Purpose::Write, {});
    DeliveryLog log = session.warehouse()->logOf("orders");
    log.create();
    log.beginLocked();
    EXPECT_EQ(shell("python3 -c \"import sqlite3; sqlite3.connect('account/account.sqlite', "
                    "0).execute('BEGIN IMMEDIATE')\"")
                  .code,
              1);
    session.warehouse()->sql().connection().rollBack();
}

TEST_F(Mismatches, AStaleReadingNeverTakesTheLock)
{
    send("orders_1.csv", fileOf(orders(5)));
    write("account/stale_read", "");
    statements();
    EXPECT_EQ(send("orders_2.csv", fileOf(orders(5, 2))).loaded, 5);
    const std::string sent = statements();
    EXPECT_EQ(countOf(sent, "SET lock_version = lock_version + 1 WHERE lock_version ="), 2U);
    EXPECT_THAT(lowered(sent), Not(HasSubstr("information_schema")));
    sql("DELETE FROM _rowmend_locks");
    EXPECT_EQ(send("orders_3.csv", fileOf(orders(5, 3))).errorCode, SnowflakeError::LockTableDamaged);
    sql("DROP TABLE _rowmend_locks");
    EXPECT_EQ(send("orders_3.csv", fileOf(orders(5, 3))).loaded, 5);
}

TEST_F(Mismatches, AFailedRollbackOrBeginNeverCommitsHalfALoad)
{
    send("orders.csv", fileOf(orders(5)));
    write("orders.csv", fileOf(orders(9, 2)));
    for (const std::string failure : {"rollback_fails", "autocommit_off_fails"}) {
        write("account/" + failure, "");
        write("account/copy_finds_nothing", "");
        EXPECT_EQ(send("orders.csv", fileOf(orders(9, 2)), {.mode = LoadMode::Replace}).status,
                  RunStatus::Failed);
        EXPECT_EQ(loadedOrders(), without(orders(5), 0)) << failure;
    }
}

TEST_F(Mismatches, AStagedFileIsKnownByItsLinesAndUnloadedToTheUsersStage)
{
    write("account/stages_are_read_only", "");
    EXPECT_EQ(healUpload("a.csv", fileOf(orders(9))).loaded, 9);
    EXPECT_EQ(healUpload("b.csv", fileOf(orders(9))).status, RunStatus::AlreadyDelivered);
    const SqlRows listed = sql("LIST @PARTS/a.csv");
    sql("UPDATE _rowmend_deliveries SET fingerprint = 'staged:" + listed.at(0).at(2) + ':' +
        listed.at(0).at(1) + '\'');
    EXPECT_EQ(healInWarehouse({u"orders"_s, u"@PARTS/a.csv"_s}, workspace(), {}).status,
              RunStatus::AlreadyDelivered)
        << "as an earlier release stored it";
    write("account/no_md5", "");
    EXPECT_EQ(healUpload("c.csv", replaced(fileOf(orders(9)), "SO-", "XY-")).loaded, 9);
    EXPECT_EQ(healUpload("d.csv", replaced(fileOf(orders(9)), "SO-", "YZ-")).loaded, 9);
    EXPECT_TRUE(sql("LIST @~/rowmend/").empty());
}

TEST_F(Mismatches, RejectsAreFoundWithoutValidateAfterAListOfColumns)
{
    createOrders(", loaded VARCHAR DEFAULT CURRENT_TIMESTAMP");
    statements();
    EXPECT_EQ(send("orders.csv", withBadQuantities()).rejected, 2);
    EXPECT_THAT(statements(), Not(HasSubstr("VALIDATE(")));
}

TEST_F(Mismatches, TheErrorTableIsReadForOneCopyAndEqualRowsWithoutALineAreKept)
{
    createOrders("");
    sql("ALTER TABLE ORDERS SET ERROR_LOGGING = TRUE");
    write("account/stages/PARTS/theirs.csv", "a,b\na,b\n");
    sql("COPY INTO ORDERS FROM @PARTS/ FILES = ('theirs.csv') FILE_FORMAT = (TYPE = CSV) ON_ERROR = "
        "CONTINUE");
    sql("UPDATE standin_errors SET ROW_NUMBER = NULL, ROW_START_LINE = NULL");
    statements();
    EXPECT_EQ(send("orders.csv", withBadQuantities()).rejected, 2);
    EXPECT_THAT(statements(), AllOf(HasSubstr("WHERE query_id ="), Not(HasSubstr("VALIDATION_MODE"))));
    EXPECT_EQ(fetchForeignRejects(place, {ForeignLoad::Source::ErrorTable}, workspace(), {}), 2);
}

TEST_F(Mismatches, AFetchedValueKeepsWhatFollowsANul)
{
    EXPECT_EQ(sql("SELECT 'a' || char(0) || printf('%5000s', 'b')").at(0).at(0),
              std::string("a") + '\0' + std::string(4999, ' ') + 'b');
}

TEST_F(Mismatches, AColumnWithASequenceIsFilledFromIt)
{
    createOrders(", serial VARCHAR DEFAULT 'DW.PUBLIC.S.NEXTVAL'");
    const rowmend::Run run = send("orders.csv", withBadQuantities());
    EXPECT_EQ(run.rejected, 2) << said(run);
    EXPECT_EQ(sql("SELECT count(DISTINCT serial) FROM orders"), Table{{"58"}});
}

TEST_F(Mismatches, AStageThatSnowflakeCannotReadIsNamedByItsOwnVerbsToo)
{
    destination.stage = path("folder");
    EXPECT_THAT([&] { SnowflakeSession(destination, workspace(), SnowflakeSession::Read, {}); },
                testing::Throws<Error>(
                    testing::Property(&Error::errorCode, ErrorCode(SnowflakeError::StageOutOfReach))));
}

TEST_F(Mismatches, ATableInLowerCaseKeepsItsName)
{
    sql("CREATE TABLE \"orders\" (ID VARCHAR)");
    const SnowflakeSession session(destination, workspace(), SnowflakeSession::Purpose::Read, {});
    EXPECT_EQ(session.streamingPipeInto("orders").name, "orders-STREAMING");
}

TEST_F(Mismatches, ALoginWithASecondFactorGetsMoreTimeAndALockHasALimit)
{
    const auto limitFor = [](const std::string& way) {
        return withSafeDefaults({"Driver=Snowflake;AUTHENTICATOR=" + way}).limits.login;
    };
    EXPECT_EQ(limitFor("username_password_mfa"), std::chrono::minutes(3));
    EXPECT_EQ(limitFor("SNOWFLAKE_JWT"), TimeLimits().login);
    EXPECT_THAT(statements(), HasSubstr("SET LOCK_TIMEOUT = 30"));
}

TEST_F(Mismatches, TheScriptsHaveGrantsTimeLimitsAndSnowflakesWeekdays)
{
    destination.load = LoadMethod::Pipe;
    destination.pipe = "DW.PUBLIC.P";
    destination.rest = {};
    destination.odbc += ";ROLE=loader";
    save();
    write("orders.csv", fileOf(orders(9)));
    const Finished scripts = shell("rowmend recipe save orders orders.csv --to dw; rowmend sql setup "
                                   "--recipe orders --cron '0 0 * * 7'");
    for (const char* const part :
         {R"(GRANT OPERATE, MONITOR ON PIPE "DW"."PUBLIC"."P" TO ROLE "LOADER")", "EXECUTE MANAGED TASK",
          "DEFAULT_ROLE", "USER_TASK_TIMEOUT_MS", "SUSPEND_TASK_AFTER_NUM_FAILURES = 0",
          "attempts = attempts + 1", "CRON 0 0 * * 0 UTC", "AUTO_INGEST = FALSE"})
        EXPECT_THAT(scripts.out, HasSubstr(part));
    EXPECT_THAT(scripts.out, Not(HasSubstr("SQLERRM")));
    EXPECT_THAT(scripts.err, HasSubstr("a key pair"));
    EXPECT_EQ(withSundayAsZero(u"7 7 7 7 1,5-7"_s), "7 7 7 7 1,5,6,0");
    EXPECT_THAT(permissionPolicy({{"lake", "x/"}}, "arn:aws:kms:k").toStdString(), HasSubstr("kms:Decrypt"));
}

} // namespace
} // namespace rowmend::test
