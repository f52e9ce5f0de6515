#include "engine/jobs/audit/audit_job.h"
#include "engine/jobs/destinations_job.h"
#include "engine/jobs/loads/loads_job.h"
#include "engine/jobs/loads/sql_heal_job.h"
#include "engine/jobs/recipe_job.h"
#include "engine/jobs/snowflake/foreign_rejects_job.h"
#include "tests/support/audit_runs.h"
#include "tests/support/databases.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::HasSubstr;

// These tell the stand-in how to fail, or look into its folder.
class StandIn : public WithDatabase {
protected:
    void SetUp() override
    {
        if (isLive())
            GTEST_SKIP() << "Only the stand-in can be told what to do.";
        connect(Dbms::Snowflake);
    }

    // As someone else would, with Snowflake's defaults. Gives its query id.
    QString copyForeign(const std::string& name, const std::string& bytes, const std::string& format) const
    {
        write("account/stages/PARTS/" + name, bytes);
        sql("COPY INTO ORDERS FROM @PARTS/ FILES = ('" + name + "') FILE_FORMAT = (" + format +
            ") ON_ERROR = CONTINUE");
        const SqlRows jobs = sql("SELECT job FROM standin_errors");
        return jobs.empty() ? QString() : toQt(jobs.back().at(0));
    }

    const TableRef place{u"dw"_s, u"orders"_s};
};

TEST_F(StandIn, SnowflakesDefaultsWouldDamageValues)
{
    sql("CREATE TABLE ORDERS (A VARCHAR, B VARCHAR)");
    copyForeign("in.csv", "\"x\",\\N\n1,C:\\\n2\n", "TYPE = CSV");
    EXPECT_EQ(sql("SELECT a, b FROM orders"), (Table{{"\"x\"", ""}, {"1", "C:\n2"}}));
}

TEST_F(StandIn, ACopyThatSucceedsWithoutLoadingIsAFailure)
{
    for (const auto& [failure, said] : {std::pair("put_fails", "upload failed"),
                                        {"put_loses_file", "was not found"},
                                        {"copy_skips", "LOAD_SKIPPED"},
                                        {"copy_finds_nothing", "0 files processed"}}) {
        write("account/" + std::string(failure), "");
        const rowmend::Run run = send("orders.csv", fileOf(orders(9)));
        EXPECT_EQ(run.status, RunStatus::Failed);
        EXPECT_THAT(run.error.toStdString(), HasSubstr(said));
    }
    write("account/lost_after_commit", "");
    EXPECT_THAT(send("orders.csv", fileOf(orders(9))).error.toStdString(), HasSubstr("was lost"));
    EXPECT_EQ(send("orders.csv", fileOf(orders(9))).status, RunStatus::AlreadyDelivered);
    EXPECT_EQ(loadedOrders(), without(orders(9), 0));
    EXPECT_EQ(auditRuns(workspace()).at(4).status, RunStatus::Loaded);
    EXPECT_EQ(shell("ls workspace | grep outbox").out, "");
}

TEST_F(StandIn, EachKindOfLoginGetsItsSecretUnderItsOwnKey)
{
    qputenv("SF_SECRET", "s}e;cret");
    destination.passwordVariable = "SF_SECRET";
    const std::string base = destination.odbc;
    for (const auto& [login, expected] :
         {std::pair("", ";PWD={s}}e;cret}"),
          {";AUTHENTICATOR=SNOWFLAKE_JWT;PRIV_KEY_FILE=/k.p8", ";PRIV_KEY_FILE_PWD={s}}e;cret}"},
          {";authenticator={PROGRAMMATIC_ACCESS_TOKEN}", ";TOKEN={s}}e;cret}"}}) {
        write("account/login", expected);
        destination.odbc = base + login;
        EXPECT_NO_THROW(testDestination(destination, workspace(), {})) << login;
    }
    write("account/login", "another");
    destination.odbc = base + ";UID=x";
    save();
    EXPECT_THAT(send("orders.csv", fileOf(orders(3))).error.toStdString(),
                testing::AllOf(HasSubstr("Incorrect username"), testing::Not(HasSubstr("e;cret"))));
}

TEST_F(StandIn, AStageOnS3IsCopiedFromUnderItsSnowflakeName)
{
    const OpenedFile file = inspectFile(write("orders.csv", fileOf(orders(3))), {}, workspace(), {});
    destination.stage = "s3://lake/cleansed/";
    destination.s3.endpoint = "http://127.0.0.1:1";
    save();
    EXPECT_THROW(previewPush(file, {.destination = u"dw"_s}, workspace(), {}), Error);
    destination.externalStage = "@DW.RAW.CLEANSED";
    save();
    EXPECT_THAT(previewPush(file, {.destination = u"dw"_s}, workspace(), {}).sql.toStdString(),
                testing::AllOf(HasSubstr("FROM @DW.RAW.CLEANSED/orders/\nFILES = ('orders."),
                               testing::Not(HasSubstr("PUT "))));
}

TEST_F(StandIn, ALoadRunsThePreviewsStatementsInTheirOrder)
{
    send("old.csv", fileOf(orders(5)), {.table = u"orders"_s});
    const PushOptions options{.destination = u"dw"_s, .table = u"orders"_s, .mode = LoadMode::Replace};
    const OpenedFile file = inspectFile(write("orders.csv", fileOf(orders(3))), {}, workspace(), {});
    const QStringList shown = previewPush(file, options, workspace(), {}).sql.split(u";\n"_s);
    write("account/statements.sql", "");
    ASSERT_EQ(push(file, options, workspace(), {}).status, RunStatus::Loaded);

    // The driver begins and commits without SQL, and the preview has values in place of parameters.
    const QString ran = toQt(readFile(path("account/statements.sql")));
    qsizetype at = 0;
    for (const QString& statement : shown) {
        if (statement.contains(u' ')) {
            at = ran.indexOf(statement.section(u'\'', 0, 0).section(u" VALUES"_s, 0, 0), at);
            ASSERT_GE(at++, 0) << statement.toStdString();
        }
    }
    EXPECT_GT(shown.size(), 8);
}

TEST_F(StandIn, MetadataTakesThePlaceOfOurColumnsAndNoRejectIsLost)
{
    destination.provenance = Provenance::Metadata;
    save();
    EXPECT_THAT(send("t.csv", "a,b\n1,2\n").notes.join(u' ').toStdString(), HasSubstr("cannot be taken out"));
    EXPECT_EQ(
        count("t WHERE a = '1' AND _source_file LIKE 'in/t/t.%.0001.csv.gz' AND _loaded_at IS NOT NULL"),
        "1");

    createOrders(", _source_file VARCHAR, _loaded_at TIMESTAMP_LTZ");
    Table table = orders(40);
    table[7][3] = "some";
    EXPECT_EQ(send("orders.csv", fileOf(table)).rejected, 1);
    sql("ALTER TABLE ORDERS SET ERROR_LOGGING = TRUE");
    table[8][3] = "n/b";
    EXPECT_EQ(send("orders_2.csv", fileOf(table)).rejected, 2);
}

TEST_F(StandIn, SomeoneElsesRejectsAreFetchedOnceHealedAndRestaged)
{
    createOrders("");
    sql("ALTER TABLE ORDERS SET ERROR_LOGGING = TRUE");
    const Table table = orders(60);
    std::vector<std::string> lines = linesOf(table, "|");
    for (const std::size_t row : {5, 6, 30})
        lines[row][lines[row].rfind(' ')] = '\n';
    // Lines that are far apart and happen to add up.
    lines[40].resize(lines[40].rfind(' '));
    lines[50].erase(0, lines[50].rfind(' '));
    const QString job = copyForeign("old.psv", fileOf(lines), "FIELD_DELIMITER = '|' SKIP_HEADER = 1");
    EXPECT_EQ(fetchForeignRejects(place, {ForeignLoad::Source::Copy, job}, workspace(), {}), 8);
    EXPECT_EQ(fetchForeignRejects(place, {ForeignLoad::Source::Pipe, u"P"_s}, workspace(), {}), 0);
    EXPECT_EQ(fetchForeignRejects(place, {ForeignLoad::Source::ErrorTable}, workspace(), {}), 0);

    const std::filesystem::path file = saveRejects(place, std::nullopt, {}, workspace(), {}).at(0);
    const rowmend::Run run =
        pushFile(file, {.options = {.heal = {.acceptSuggestions = true}}}, {}, workspace(), {});
    EXPECT_EQ(run.loaded, 3) << run.error.toStdString();
    EXPECT_EQ(loadedOrders(), without(without(without(table, 50), 40), 0));
    EXPECT_EQ(count("_rowmend_rejects WHERE resolved_by IS NULL"), "2");
}

TEST_F(StandIn, TheSqlPassesSqlfluffsSnowflakeGrammar)
{
    if (QStandardPaths::findExecutable(u"sqlfluff"_s).isEmpty())
        return skipAloud("sqlfluff");
    destination.keepsAuditLog = true;
    save();
    const std::string raw = "id,n\n1,2\n3,4\n";
    const rowmend::Run run = send("t.csv", raw);
    withdrawDelivery({u"dw"_s, u"t"_s}, run.deliveryId, workspace(), {});
    headerRowsIn({u"dw"_s, u"t"_s}, HeaderRowAction::Find, workspace(), {});
    fetchForeignRejects({u"dw"_s, u"t"_s}, {ForeignLoad::Source::Copy, u"01ab"_s}, workspace(), {});
    fetchForeignRejects({u"dw"_s, u"t"_s}, {ForeignLoad::Source::Pipe, u"P"_s}, workspace(), {});
    destination.provenance = Provenance::Metadata;
    save();
    send("u.csv", raw);
    saveRecipe(workspace(),
               recipeFrom(inspectFile(write("account/stages/PARTS/v.csv", raw), {}, workspace(), {})));
    EXPECT_EQ(healInWarehouse({u"v"_s, u"@PARTS/v.csv"_s, {.destination = u"dw"_s}}, workspace(), {}).loaded,
              2);

    QStringList statements = toQt(readFile(path("account/statements.sql")))
                                 .replace(QRegularExpression(uR"((?<=[ (,])\?(?=[ ,);]))"_s), u"'x'"_s)
                                 .split(u'\x1E');
    statements.removeDuplicates();
    ASSERT_GT(statements.size(), 40);
    write("all.sql", statements.join(QString()).toStdString());
    write(".sqlfluff", "[sqlfluff]\nlarge_file_skip_byte_limit = 0\n");
    const std::string check =
        "sqlfluff lint all.sql --dialect snowflake --templater raw --rules L001 --nocolor";
    const Finished lint = shell(check);
    EXPECT_EQ(lint.code, 0) << lint.out << lint.err;
    write("all.sql", "COPY INTO t FROM @s FILE_FORMAT = (TYPE = CSV INVENTED = 1);\n");
    EXPECT_EQ(shell(check).code, 1) << "the grammar accepts anything";
}

} // namespace
} // namespace rowmend::test
