#include "engine/jobs/audit/shared_log_job.h"
#include "engine/jobs/loads/sql_heal_job.h"
#include "engine/jobs/snowflake/follow_job.h"
#include "engine/snowflake/load/snowflake_session.h"
#include "engine/snowflake/setup_scripts.h"
#include "tests/support/snowpipe.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QUuid>

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Scripts : public WithSnowpipe {
protected:
    void SetUp() override
    {
        WithSnowpipe::SetUp();
        if (IsSkipped())
            return;
        loadByPipe();
        write("orders.csv", fileOf(orders(60)));
        shell("rowmend recipe save orders orders.csv --to dw --on-error skip_file_20%");
    }

    QString script(const char* name) const
    {
        for (const SetupScript& each : setupScripts({u"orders"_s}, workspace()).scripts) {
            if (each.name.endsWith(QLatin1String(name)))
                return each.text;
        }
        return {};
    }

    static QStringList statementsIn(QString text)
    {
        QStringList all = text.remove(QRegularExpression(u"^--.*\n"_s, QRegularExpression::MultilineOption))
                              .split(u";\n"_s);
        for (QString& each : all)
            each = each.trimmed();
        return all.filter(QRegularExpression(u"^(?!USE |$)"_s));
    }

    void runScript(const char* name) const
    {
        for (const QString& statement : statementsIn(script(name)))
            sql(statement.toStdString());
    }

    // The stand-in has no Snowflake Scripting, so this walks the procedure's straight path, and gives what it
    // returns.
    std::string callHealFile(const std::string& name, const std::string& bytes) const
    {
        std::filesystem::create_directories(path("account/stages/ORDERS_INBOX"));
        write("account/stages/ORDERS_INBOX/" + name, bytes);
        const SnowflakeSession session(destination, workspace(), SnowflakeSession::Purpose::Write, {});
        const SqlDialect& dialect = session.sql();
        OdbcConnection& connection = dialect.connection();
        const SqlRows listed = connection.query("LIST " + dialect.literal("@ORDERS_INBOX/" + name));
        std::map<QString, std::string> variables{
            {u"staged_path"_s, dialect.literal(name)},
            {u"staged_checksum"_s, dialect.literal(listed.at(0).at(2))},
            {u"staged_bytes"_s, listed.at(0).at(1)},
            {u"staged_time"_s, dialect.literal(storedTime().toStdString())},
            {u"this_run"_s, dialect.literal(QUuid::createUuid().toString(QUuid::Id128).toStdString())}};
        std::string last;
        for (QString statement : statementsIn(
                 script("tasks.sql").section(u"\nBEGIN\n"_s, 1, 1).section(u"RETURN trouble"_s, 0, 0))) {
            for (const auto& [variable, value] : variables)
                statement.replace(u':' + variable, toQt(value));
            statement.remove(QRegularExpression(u"^LOOP\n"_s));
            if (statement.startsWith(u"IF ("))
                continue;
            if (const auto assigned = QRegularExpression(uR"(^(\w+) := )"_s).match(statement);
                assigned.hasMatch()) {
                last = connection.query("SELECT " + statement.mid(assigned.capturedEnd()).toStdString())
                           .at(0)
                           .at(0);
                const bool isNumber = !last.empty() && last.size() < 9 && std::ranges::all_of(last, isDigit);
                variables[assigned.captured(1)] =
                    last.empty() ? "NULL" : (isNumber ? last : dialect.literal(last));
            } else if (statement == u"BEGIN TRANSACTION") {
                connection.begin();
            } else if (statement == u"COMMIT") {
                connection.commit();
            } else {
                connection.query(statement.startsWith(u"EXECUTE IMMEDIATE") ? last : statement.toStdString());
            }
        }
        return last;
    }
};

TEST_F(Scripts, ThePipeThatTheyCreateLoadsAPush)
{
    runScript("tables.sql");
    runScript("pipe.sql");
    const rowmend::Run run = pushFile(path("orders.csv"), {}, {}, workspace(), {});
    EXPECT_EQ(run.status, RunStatus::Queued) << said(run);
    sql("STANDIN INGEST ORDERS_PIPE");
    EXPECT_EQ(followTable(place, Following::Queued, workspace(), {}).at(0).status, RunStatus::Loaded);
    EXPECT_EQ(loadedOrders(), without(orders(60), 0));
}

TEST_F(Scripts, TheTasksProcedureHealsEachFileOnceAndWritesItsAuditRow)
{
    runScript("tables.sql");
    std::vector<std::string> lines = linesOf(orders(60));
    lines[9][lines[9].rfind(' ')] = '\n';
    EXPECT_EQ(callHealFile("it's.csv", fileOf(lines)), "");
    EXPECT_EQ(loadedOrders(), without(orders(60), 0));
    EXPECT_EQ(callHealFile("copy.csv", fileOf(lines)), "");
    EXPECT_EQ(healInWarehouse({u"orders"_s, u"@ORDERS_INBOX/copy.csv"_s}, workspace(), {}).status,
              RunStatus::AlreadyDelivered);
    EXPECT_THAT(callHealFile("it's.csv", fileOf(orders(9, 2))), HasSubstr("other content under this name"));
    EXPECT_THAT(callHealFile("drift.csv", replaced(fileOf(orders(9, 3)), "amount", "total")),
                HasSubstr("header is not that"));
    lines = linesOf(orders(60, 4));
    lines[20].resize(12);
    EXPECT_THAT(callHealFile("held.csv", fileOf(lines)),
                HasSubstr("held.csv: raw lines 61, records 57, lines held back 3. Some lines"));
    EXPECT_THAT(
        callHealFile("broken.csv", fileOf(std::vector(lines.begin(), lines.begin() + 22)) + "a\nb\nc\n"),
        HasSubstr("over the error limit"));
    EXPECT_EQ(count("orders"), "117");
    EXPECT_EQ(loadsOf(place, workspace(), {}).rejects.at(0).count, 3);
    const std::vector<rowmend::Run> runs = readSharedLog(u"dw"_s, workspace(), {});
    EXPECT_EQ(
        commaList(runs, [](const auto& run) { return wordFor(run.status, runStatusNames).toStdString(); }),
        "loaded, already_delivered, waiting, failed, loaded, too_broken");
    EXPECT_TRUE(std::ranges::all_of(runs, reconciles));
}

TEST_F(Scripts, ForS3TheyHoldTwoPoliciesNoKeysAndPassSqlfluff)
{
    destination.stage = "s3://lake/cleansed/";
    destination.externalStage = "@DW.RAW.CLEANSED";
    save();
    saveAlertSettings(workspace(), {.to = {"o'neil@example.com"}});
    const Finished written =
        shell("AWS_SECRET_ACCESS_KEY=hunter2 rowmend sql setup --recipe orders -o out --auto-ingest "
              "--role-arn arn:aws:iam::1:role/r --cron '0 * * * * Europe/Berlin'");
    ASSERT_EQ(written.code, 0) << written.err;
    const std::string permissions = readFile(path("out/iam-permission-policy.json"));
    const std::string trust = readFile(path("out/iam-trust-policy.json"));
    EXPECT_EQ(jsonAt(permissions, "Statement.0.Resource") + ' ' +
                  jsonAt(permissions, "Statement.3.Condition.StringLike.s3:prefix.0"),
              "arn:aws:s3:::lake/cleansed/* inbox/orders/*");
    EXPECT_THAT(permissions, Not(HasSubstr("Principal")));
    EXPECT_THAT(trust, AllOf(HasSubstr("sts:ExternalId"), Not(HasSubstr("s3:"))));
    const std::string all = shell("cat out/*.sql").out;
    for (const char* const part :
         {"DIRECTORY = (ENABLE = TRUE REFRESH_ON_CREATE = FALSE)", R"(ON STAGE "ORDERS_INBOX")",
          "AUTO_INGEST = TRUE", "'USING CRON 0 * * * * Europe/Berlin'", R"(AFTER "ORDERS_REFRESH")",
          R"(WHEN SYSTEM$STREAM_HAS_DATA('"ORDERS_ARRIVALS"'))",
          "ALLOWED_RECIPIENTS = ('o''neil@example.com')"})
        EXPECT_THAT(all, HasSubstr(part));
    EXPECT_THAT(all, AllOf(Not(HasSubstr("hunter2")), Not(HasSubstr("CREDENTIALS")),
                           Not(HasSubstr("OR REPLACE STORAGE"))));

    if (QStandardPaths::findExecutable(u"sqlfluff"_s).isEmpty())
        return skipAloud("sqlfluff");
    // This version's grammar knows no e-mail integration, and does not look into a procedure.
    QStringList known;
    for (const char* const name :
         {"1-storage-integration.sql", "2-tables.sql", "3-stages.sql", "4-pipe.sql", "6-tasks.sql"})
        known += toQt(readFile(path("out/") + name));
    // It also lacks two things that Snowflake's documentation has: the quotes around S3, and
    // REFRESH_ON_CREATE.
    const std::string script = replaced(known.join(u'\n').toStdString(), "= 'S3'", "= S3");
    write("all.sql", replaced(script, " REFRESH_ON_CREATE = FALSE", ""));
    write(".sqlfluff", "[sqlfluff]\nlarge_file_skip_byte_limit = 0\n");
    const Finished lint =
        shell("sqlfluff lint all.sql --dialect snowflake --templater raw --rules L001 --nocolor");
    EXPECT_EQ(lint.code, 0) << lint.out;
}

TEST_F(Scripts, WhatWouldDoHarmOrCannotWorkIsLeftOutAloud)
{
    destination.load = LoadMethod::Copy;
    save();
    EXPECT_TRUE(statementsIn(script("pipe.sql")).filter(u"CREATE"_s).isEmpty());
    shell("rowmend recipe save orders orders.csv --force --to dw --mode replace");
    EXPECT_THAT(shell("rowmend sql setup --recipe orders").err,
                AllOf(HasSubstr("The pipe is commented out"), HasSubstr("The tasks are left out")));
    EXPECT_THAT(shell("rowmend sql setup --recipe orders --to local").err, HasSubstr("needs Snowflake"));
}

class Costs : public Sandbox {};

TEST_F(Costs, APipeAgainstCopy)
{
    const std::string often = shell("rowmend cost --gb-per-day 10 --runs-per-day 288 --json").out;
    EXPECT_EQ(jsonAt(often, "snowpipe_credits_per_day") + ' ' + jsonAt(often, "copy_credits_per_day") + ' ' +
                  jsonAt(often, "break_even_gb_per_day").substr(0, 6),
              "0.037 5.6 1513.5");
    EXPECT_THAT(shell("rowmend cost --gb-per-day 10 --runs-per-day 24").out,
                AllOf(HasSubstr("0.037"), HasSubstr("0.467")));
    EXPECT_EQ(jsonAt(shell("rowmend cost --gb-per-day 1 --runs-per-day 60 --run-seconds 5 "
                           "--auto-suspend-seconds 0 --credits-per-hour 4 --json")
                         .out,
                     "copy_credits_per_day"),
              "4");
    for (const char* const wrong :
         {"", "--gb-per-day -1 --runs-per-day 1", "--gb-per-day nan --runs-per-day 1",
          "--gb-per-day 1 --runs-per-day 1 --credits-per-gb 0"})
        EXPECT_EQ(shell(std::string("rowmend cost ") + wrong).code, 2) << wrong;
    write("t.csv", "a,b\n1,2\n3,4\n");
    EXPECT_EQ(jsonAt(shell("rowmend push t.csv && rowmend cost --runs-per-day 24 --json").out, "gb_per_day"),
              "8e-09");
}

} // namespace
} // namespace rowmend::test
