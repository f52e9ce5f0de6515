#include "engine/jobs/snowflake/follow_job.h"
#include "engine/jobs/snowflake/foreign_rejects_job.h"
#include "engine/jobs/snowflake/pipe_job.h"
#include "engine/snowflake/client/errors.h"
#include "engine/snowflake/snowflake_messages.h"
#include "tests/support/snowpipe.h"

#include <fstream>

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Piping : public WithSnowpipe {
protected:
    void SetUp() override
    {
        WithSnowpipe::SetUp();
        if (IsSkipped())
            return;
        loadByPipe();
        createOrders();
    }

    void createPipe(bool autoIngests, const std::string& onError = "SKIP_FILE",
                    const std::string& head = "ORDERS FROM @PARTS/in/orders/",
                    const std::string& format = std::string(SnowflakeDialect::losslessFormat) +
                                                " SKIP_HEADER = 1") const
    {
        sql("DELETE FROM standin_pipes");
        sql("CREATE PIPE ORDERS_PIPE AUTO_INGEST = " + std::string(autoIngests ? "TRUE" : "FALSE") +
            " AS COPY INTO " + head + " FILE_FORMAT = (" + format + ") ON_ERROR = " + onError);
    }

    std::vector<rowmend::Run> ingestAndFollow() const
    {
        sql("STANDIN INGEST ORDERS_PIPE");
        return followTable(place, Following::Queued, workspace(), {});
    }

    std::vector<PipeFile> pipeFiles() const { return pipeOverview({place}, workspace(), {}).files; }

    // As someone else would.
    void stageForeign(const std::string& name, const std::string& bytes) const
    {
        std::filesystem::create_directories(path("account/stages/PARTS/in/orders"));
        write("account/stages/PARTS/in/orders/" + name, bytes);
    }

    void dropProvenance()
    {
        sql("DROP TABLE ORDERS");
        createOrders("");
    }

    static Table withBadQuantity()
    {
        Table table = orders(40);
        table[7][3] = "some";
        return table;
    }
};

TEST_F(Piping, QueuedIsNotLoadedAndNoWarehouseRuns)
{
    createPipe(false);
    statements();
    const rowmend::Run run = send("orders.csv", fileOf(orders(30)));
    EXPECT_EQ(std::tuple(run.status, run.sent, run.loaded), std::tuple(RunStatus::Queued, 30, 0))
        << said(run);
    EXPECT_EQ(followTable(place, Following::Queued, workspace(), {}).at(0).status, RunStatus::Queued);
    EXPECT_EQ(send("renamed.csv", fileOf(orders(30)), {.table = u"public.orders"_s}).status,
              RunStatus::AlreadyDelivered);
    EXPECT_EQ(ingestAndFollow().at(0).loaded, 30);
    EXPECT_THAT(statements(), Not(testing::ContainsRegex("FROM|INSERT|COPY|UPDATE")));
    EXPECT_EQ(calls(), "insert report report report ");
    EXPECT_EQ(loadedOrders(), without(orders(30), 0));
    EXPECT_THAT(statuses(), ElementsAre("loaded", "already_delivered"));
    EXPECT_TRUE(std::filesystem::is_empty(path("workspace/handovers")));
}

TEST_F(Piping, ValuesAreConvertedForTheTableThatThePipeFills)
{
    createPipe(false);
    Table table = orders(30);
    table[7][3] = "1,200,000";
    EXPECT_EQ(send("orders.csv", fileOf(table)).status, RunStatus::Queued);
    EXPECT_EQ(ingestAndFollow().at(0).loaded, 30);
    EXPECT_EQ(count("orders WHERE qty = 1200000"), "1");
}

TEST_F(Piping, AutoIngestIsFollowedThroughCopyHistoryAndAGrownFileSendsItsTail)
{
    destination.rest = {};
    save();
    createPipe(true);
    write("orders.csv", fileOf(orders(30)));
    const Finished pushed = shell("rowmend push orders.csv --to dw --json");
    EXPECT_EQ(std::tuple(pushed.code, jsonAt(pushed.out, "0.status")), std::tuple(0, "queued")) << pushed.err;
    EXPECT_EQ(send("orders.csv", fileOf(orders(45))).sent, 15);
    sql("STANDIN INGEST ORDERS_PIPE");
    EXPECT_EQ(jsonAt(shell("rowmend pipe follow --to dw --json").out, "1.status"), "loaded");
    EXPECT_EQ(loadedOrders(), without(orders(45), 0));
    EXPECT_EQ(count("_rowmend_deliveries"), "2");
    EXPECT_EQ(calls(), "");
}

TEST_F(Piping, ARoleWithoutMonitorIsToldAndItsQueuedLoadsAreStillFound)
{
    createPipe(true);
    send("orders_1.csv", fileOf(orders(9)));
    write("account/no_monitor", "");
    EXPECT_EQ(ingestAndFollow().at(0).status, RunStatus::Loaded);
    EXPECT_THAT(said(send("orders_2.csv", fileOf(orders(9, 2)))), HasSubstr("Grant MONITOR"));
}

TEST_F(Piping, ASkippedFileThatACopyLoadedSinceIsLoaded)
{
    dropProvenance();
    createPipe(true);
    stageForeign("theirs.csv", fileOf(withBadQuantity()));
    sql("STANDIN INGEST ORDERS_PIPE");
    ASSERT_EQ(pipeFiles().at(0).state, PipeFile::State::Skipped);
    sql("COPY INTO ORDERS FROM @PARTS/in/ FILES = ('orders/theirs.csv') FILE_FORMAT = (SKIP_HEADER = 1) "
        "ON_ERROR = CONTINUE");
    EXPECT_EQ(pipeFiles().at(0).state, PipeFile::State::PartlyLoaded);
}

TEST_F(Piping, APipeThatTurnsEmptyStringsIntoNullAndAWildcardInThePathAreRefused)
{
    createPipe(true, "SKIP_FILE", "ORDERS FROM @PARTS/in/orders/",
               replaced(std::string(SnowflakeDialect::losslessFormat), "NULL_IF = ()", "NULL_IF = ('')") +
                   " SKIP_HEADER = 1");
    EXPECT_EQ(send("orders.csv", fileOf(orders(9))).errorCode, SnowflakeError::PipeDoesNotFit);
    createPipe(true);
    EXPECT_THAT(shell("cp -r workspace 'w[1]'; rowmend push orders.csv --to dw --workspace 'w[1]'").err,
                HasSubstr("Move the workspace"));
}

TEST_F(Piping, EachAnswerToInsertFilesEndsWithEachRecordOnce)
{
    createPipe(false);
    int number = 0;
    const auto next = [&] { return fileOf(orders(5, ++number)); };
    for (const char* const passing : {"408", "429", "500", "503", "401", "403", "cut_before", "cut_after"}) {
        spoil(std::string("insert ") + passing);
        const std::string bytes = next();
        EXPECT_EQ(send("orders_" + std::to_string(number) + ".csv", bytes).status, RunStatus::Queued)
            << passing;
    }
    for (const auto& [faults, words] : {std::pair("insert 400", "HTTP 400"),
                                        {"insert 404", "HTTP 404"},
                                        {"insert 401\ninsert 401", "also with a new token"},
                                        {"insert 403\ninsert 403", "also with a new token"}}) {
        spoil(faults);
        const std::string bytes = next();
        const std::string name = "orders_" + std::to_string(number) + ".csv";
        EXPECT_THAT(said(send(name, bytes)), testing::AllOf(HasSubstr(words), Not(HasSubstr("eyJ"))));
        const rowmend::Run retry = send(name, bytes);
        EXPECT_EQ(std::tuple(retry.status, retry.sent, retry.alreadyDelivered),
                  std::tuple(RunStatus::Queued, 5, 0));
    }
    EXPECT_EQ(ingestAndFollow().size(), 12U);
    EXPECT_EQ(count("orders"), "60");
    EXPECT_EQ(std::ranges::count(statuses(), "loaded"), 12);
}

TEST_F(Piping, APipeThatWouldLoadWronglyGetsNothing)
{
    const std::string lossless = std::string(SnowflakeDialect::losslessFormat) + " SKIP_HEADER = 1";
    const std::string head = "ORDERS FROM @PARTS/in/orders/";
    for (const auto& [copy, format, needs] :
         std::initializer_list<std::tuple<std::string, std::string, const char*>>{
             {"OTHER FROM @PARTS/in/orders/", lossless, "COPY INTO DW.PUBLIC.ORDERS"},
             {"ORDERS FROM @PARTS/elsewhere/", lossless, "FROM @DW.PUBLIC.PARTS/in/orders/"},
             {"ORDERS FROM @RAW.PARTS/in/orders/", lossless, "FROM @DW.PUBLIC.PARTS/in/orders/"},
             {"ORDERS (DAY, ID) FROM @PARTS/in/orders/", lossless, R"(("ID", "DAY")"},
             {head, "TYPE = CSV", "SKIP_HEADER = 1"},
             {head, "SKIP_HEADER = 1", "FIELD_OPTIONALLY_ENCLOSED_BY"},
             {head, replaced(lossless, "NULL_IF = ()", ""), "NULL_IF = ()"},
             {head, replaced(lossless, "ESCAPE_UNENCLOSED_FIELD = NONE", ""),
              "ESCAPE_UNENCLOSED_FIELD = NONE"}}) {
        createPipe(true, "CONTINUE", copy, format);
        EXPECT_THAT(said(send("orders.csv", fileOf(orders(3)))), HasSubstr(needs));
    }
    EXPECT_THAT(said(send("other.csv", fileOf(orders(3)))), HasSubstr("a pipe cannot create one"));
    EXPECT_TRUE(std::filesystem::is_empty(path("account/stages/PARTS")));

    createPipe(false, "CONTINUE", "dw.public.orders FROM @dw.public.parts/");
    send("orders.csv", fileOf(orders(3)));
    EXPECT_EQ(ingestAndFollow().at(0).loaded, 3);
}

TEST_F(Piping, OurSkippedPartComesFirstAndIsOneStepFromReview)
{
    createPipe(true);
    send("orders_1.csv", fileOf(withBadQuantity()));
    send("orders_2.csv", fileOf(orders(5, 2)));
    EXPECT_THAT(said(ingestAndFollow().at(0)), HasSubstr("'some' is not recognized"));
    EXPECT_THAT(statuses(), ElementsAre("failed", "loaded"));
    EXPECT_EQ(alertKinds(), "load_failed");
    EXPECT_THAT(shell("rowmend alerts --json").out, HasSubstr("Review the file among the pipe"));
    const PipeFile first = pipeFiles().at(0);
    EXPECT_EQ(first.state, PipeFile::State::Skipped);

    const std::string rejects = reviewPipeFile({place}, first.load.file, workspace(), {}).at(0);
    EXPECT_EQ(count("orders"), "44");
    EXPECT_THAT(statuses(), ElementsAre("partly_loaded", "loaded"));
    EXPECT_THROW(reviewPipeFile({place}, first.load.file, workspace(), {}), Error);
    std::ofstream(rejects + ".new") << replaced(readFile(rejects), "some", "7");
    std::filesystem::rename(rejects + ".new", rejects);
    EXPECT_EQ(pushFile(rejects, {}, {}, workspace(), {}).loaded, 1);
    // Had the restaged row gone through the pipe's folder, it would come again now.
    ingestAndFollow();
    EXPECT_EQ(count("orders"), "45");
    EXPECT_TRUE(std::ranges::none_of(pipeFiles(), &PipeFile::needsAttention));
}

TEST_F(Piping, ASkippedFileThatIsPushedAgainOrCorrectedIsNotIgnored)
{
    createPipe(true);
    send("orders_1.csv", fileOf(withBadQuantity()));
    Table other = orders(40, 2);
    other[3][3] = "x";
    send("orders_2.csv", fileOf(other));
    ingestAndFollow();
    const rowmend::Run again = send("orders_1.csv", fileOf(withBadQuantity()));
    EXPECT_EQ(std::tuple(again.status, again.loaded), std::tuple(RunStatus::PartlyLoaded, 39)) << said(again);
    EXPECT_EQ(send("orders_2.csv", fileOf(orders(40, 2))).status, RunStatus::Queued);
    ingestAndFollow();
    EXPECT_EQ(count("orders"), "79");
    EXPECT_TRUE(std::ranges::none_of(pipeFiles(), &PipeFile::needsAttention));
}

TEST_F(Piping, RowsThatThePipeRejectsJoinTheTablesRejectedRows)
{
    createPipe(false, "CONTINUE");
    send("orders.csv", fileOf(withBadQuantity()));
    const rowmend::Run run = ingestAndFollow().at(0);
    EXPECT_EQ(std::tuple(run.status, run.loaded, run.rejected), std::tuple(RunStatus::PartlyLoaded, 39, 1));
    EXPECT_EQ(loadsOf(place, workspace(), {}).rejects.at(0).examples.at(0).line, 8);
    EXPECT_EQ(alertKinds(), "held_back");
}

TEST_F(Piping, ACorrectedFileUnderItsOldNameIsSpottedAndRestaged)
{
    dropProvenance();
    createPipe(true);
    std::vector<std::string> lines = linesOf(orders(60));
    lines[9][lines[9].rfind(' ')] = '\n';
    stageForeign("theirs.csv", fileOf(lines));
    stageForeign("fixed.csv", fileOf(withBadQuantity()));
    stageForeign("loaded.csv", fileOf(orders(4, 3)));
    sql("STANDIN INGEST ORDERS_PIPE");
    sql("UPDATE standin_history SET last_load_time = last_load_time - 60 WHERE file_name <> 'theirs.csv'");
    stageForeign("fixed.csv", fileOf(orders(40, 2)));
    sql("STANDIN INGEST ORDERS_PIPE");
    EXPECT_EQ(count("orders"), "4");

    const Finished status = shell("rowmend pipe status --to dw --table orders --json");
    EXPECT_EQ(status.code, 1);
    EXPECT_EQ(jsonAt(status.out, "files.0.status") + jsonAt(status.out, "files.2.status") +
                  jsonAt(status.out, "files.2.file"),
              "ignoredskippedtheirs.csv");
    const Finished doubling = shell("rowmend pipe restage loaded.csv --to dw --table orders");
    EXPECT_THAT(doubling.err, HasSubstr("would be there twice"));
    EXPECT_EQ(doubling.code, 1);
    for (const char* const name : {"theirs.csv", "fixed.csv"})
        EXPECT_EQ(shell("rowmend pipe restage --to dw --table orders " + std::string(name)).code, 0);
    ingestAndFollow();
    EXPECT_EQ(count("orders"), "104");
    EXPECT_EQ(std::ranges::count(pipeFiles(), PipeFile::State::Restaged, &PipeFile::state), 2);
    EXPECT_EQ(shell("rowmend pipe restage theirs.csv --to dw --table orders").code, 3);
}

TEST_F(Piping, EveryStateHasItsRemedyAndAStallRaisesOneAlert)
{
    createPipe(false);
    send("orders.csv", fileOf(orders(3)));
    EXPECT_EQ(shell("rowmend pipe pause --to dw --table orders").code, 0);
    EXPECT_EQ(ingestAndFollow().at(0).status, RunStatus::Queued);
    EXPECT_EQ(alertKinds(), "");
    for (const auto& [states, remedy] :
         {std::pair("PAUSED STOPPED_CLONED", "resumed"),
          {"READ_ONLY FAILING_OVER", "replica"},
          {"STOPPED_FEATURE_DISABLED STOPPED_BY_SNOWFLAKE_ADMIN STALLED_INTERNAL_ERROR", "support"},
          {"STALLED_STAGE_PERMISSION_ERROR", "two policies"},
          {"STOPPED_STAGE_ALTERED STOPPED_STAGE_DROPPED STOPPED_FILE_FORMAT_DROPPED "
           "STOPPED_NOTIFICATION_INTEGRATION_DROPPED STOPPED_MISSING_PIPE STOPPED_MISSING_TABLE",
           "create the pipe again"},
          {"STALLED_COMPILATION_ERROR STALLED_INITIALIZATION_ERROR STALLED_EXECUTION_ERROR",
           "Its COPY fails"}}) {
        for (const QString& state : toQt(states).split(u' ')) {
            sql("UPDATE standin_pipes SET state = '" + state.toStdString() + '\'');
            const PipeStatus status = pipeOverview({place}, workspace(), {}).status;
            EXPECT_EQ(std::tuple(toQt(status.state), status.pendingFiles), std::tuple(state, 1));
            EXPECT_THAT(pipeRemedyText(status).toStdString(), HasSubstr(remedy));
        }
    }
    EXPECT_EQ(alertKinds(), "pipe_stalled");
    EXPECT_EQ(shell("rowmend pipe resume --to dw --table orders").code, 0);
    EXPECT_EQ(ingestAndFollow().at(0).status, RunStatus::Loaded);
    EXPECT_EQ(shell("rowmend pipe status --to dw --table orders").code, 0);
}

TEST_F(Piping, AFileThatARunningPipeMissedIsAlertedAndFoundByARefresh)
{
    createPipe(false);
    send("orders.csv", fileOf(orders(3)));
    sql("DELETE FROM standin_queue");
    makeIngestsOlder("2 hours");
    EXPECT_TRUE(followQueued(true, workspace(), {}).ended.empty());
    EXPECT_THAT(loadAlerts(workspace()).at(0).nextStep.toStdString(), HasSubstr("refresh the pipe"));
    stageForeign("old.csv", "x");
    std::filesystem::last_write_time(path("account/stages/PARTS/in/orders/old.csv"),
                                     std::filesystem::file_time_type::clock::now() - std::chrono::days(8));
    EXPECT_THAT(shell("rowmend pipe refresh --to dw --table orders").err,
                HasSubstr("Files queued: 1. A refresh reaches back 7 days only"));
    EXPECT_EQ(ingestAndFollow().at(0).status, RunStatus::Loaded);
    EXPECT_EQ(jsonAt(shell("rowmend pipe usage --to dw --table orders --json").out, "13.files"), "1");
}

TEST_F(Piping, SwitchingBetweenCopyAndPipeDoublesNothing)
{
    createPipe(false);
    destination.load = LoadMethod::Copy;
    save();
    send("orders_1.csv", fileOf(orders(10, 1)));
    destination.load = LoadMethod::Pipe;
    save();
    EXPECT_EQ(send("orders_1.csv", fileOf(orders(10, 1))).status, RunStatus::AlreadyDelivered);
    EXPECT_THAT(refreshPipe(PipeRef{place}, workspace(), {}).toStdString(),
                HasSubstr("Files queued: 0. Those staged before"));
    send("orders_2.csv", fileOf(orders(10, 2)));
    destination.load = LoadMethod::Copy;
    save();
    EXPECT_EQ(send("orders_2.csv", fileOf(orders(10, 2))).status, RunStatus::AlreadyDelivered);
    ingestAndFollow();
    EXPECT_EQ(send("orders_3.csv", fileOf(orders(10, 3))).status, RunStatus::Loaded);
    EXPECT_EQ(count("orders") + ' ' + count("_rowmend_deliveries"), "30 3");
}

TEST_F(Piping, ACopyDestinationKeepsOutOfAStageThatAPipeReads)
{
    createPipe(true);
    Destination piped = destination;
    piped.name = QStringLiteral("piped");
    destination.load = LoadMethod::Copy;
    saveDestinations(workspace(), {destination, piped});
    EXPECT_EQ(send("orders.csv", fileOf(orders(10))).status, RunStatus::Loaded);
    sql("STANDIN INGEST ORDERS_PIPE");
    EXPECT_EQ(count("orders"), "10");
}

TEST_F(Piping, OnlyRowsOfFilesThatThePipeTookAreFetched)
{
    dropProvenance();
    const auto fetchAfter = [&](const std::string& onError) {
        createPipe(true, onError);
        stageForeign(onError + ".csv", fileOf(withBadQuantity()));
        sql("STANDIN INGEST ORDERS_PIPE");
        return fetchForeignRejects(
            place, {ForeignLoad::Source::Pipe, QStringLiteral("DW.PUBLIC.ORDERS_PIPE")}, workspace(), {});
    };
    EXPECT_EQ(fetchAfter("SKIP_FILE"), 0);
    EXPECT_EQ(fetchAfter("CONTINUE"), 1);
}

TEST_F(Piping, ReplacingWaitsForThePipeAndAColleagueAddsNothing)
{
    createPipe(false);
    send("orders.csv", fileOf(orders(10, 1)));
    const Workspace colleague(toQt(path("colleague")));
    saveDestinations(colleague, {destination});
    EXPECT_EQ(pushFile(write("theirs.csv", fileOf(orders(10, 1))), {},
                       {.destination = u"dw"_s, .table = u"orders"_s}, colleague, {})
                  .status,
              RunStatus::Queued);
    EXPECT_THAT(said(send("orders.csv", fileOf(orders(8, 2)), {.resent = Resent::Replace})),
                HasSubstr("still on its way"));
    sql("STANDIN INGEST ORDERS_PIPE");
    EXPECT_EQ(send("orders.csv", fileOf(orders(8, 2)), {.resent = Resent::Replace}).status,
              RunStatus::Loaded);
    ingestAndFollow();
    EXPECT_EQ(loadedOrders(), without(orders(8, 2), 0));
    EXPECT_THAT(statuses(), ElementsAre("withdrawn", "failed", "loaded"));
}

TEST_F(Piping, PartsThatAFailedCopyLeftAreNotTakenForDelivered)
{
    createPipe(false);
    destination.load = LoadMethod::Copy;
    save();
    write("account/copy_finds_nothing", "");
    send("orders.csv", fileOf(orders(10)));
    destination.load = LoadMethod::Pipe;
    save();
    EXPECT_EQ(send("orders.csv", fileOf(orders(10))).status, RunStatus::Queued);
    EXPECT_EQ(ingestAndFollow().at(0).loaded, 10);
}

TEST_F(Piping, OneThatWasCutOffIsNotDeliveredByAnotherWayAndAWatchFinishesIt)
{
    createPipe(false);
    spoil("insert 400");
    send("orders.csv", fileOf(orders(10)));
    Destination copying = destination;
    copying.name = u"copying"_s;
    copying.load = LoadMethod::Copy;
    saveDestinations(workspace(), {destination, copying});
    EXPECT_THAT(said(pushFile(path("orders.csv"), {}, {.destination = copying.name}, workspace(), {})),
                HasSubstr("to destination dw was cut off"));
    followQueued(true, workspace(), {});
    EXPECT_EQ(ingestAndFollow().at(0).loaded, 10);
}

TEST_F(Piping, HandoversGoByTheAccountAndNotByTheDestinationsName)
{
    createPipe(false);
    send("orders.csv", fileOf(orders(10)));
    ingestAndFollow();
    destination.name = u"renamed"_s;
    save();
    EXPECT_EQ(send("orders.csv", fileOf(orders(14))).sent, 4);
    std::filesystem::create_directories(path("other/stages/PARTS"));
    destination.odbc = replaced(destination.odbc, path("account"), path("other"));
    destination.load = LoadMethod::Copy;
    save();
    createOrders();
    EXPECT_EQ(send("orders.csv", fileOf(orders(14))).loaded, 14);
}

TEST_F(Piping, ASkipThatTheNextPushFindsIsAlertedAndStaysInSight)
{
    createPipe(true);
    send("orders.csv", fileOf(withBadQuantity()));
    sql("STANDIN INGEST ORDERS_PIPE");
    send("orders.csv", fileOf(orders(5, 2)));
    EXPECT_EQ(alertKinds(), "load_failed");
    EXPECT_EQ(pipeFiles().at(0).state, PipeFile::State::Superseded);
}

TEST_F(Piping, RejectedRowsThatDoNotComeBackAreOwnedUpToAndOldHandoversAreBooked)
{
    createPipe(false, "CONTINUE");
    send("orders_1.csv", fileOf(withBadQuantity()));
    send("orders_2.csv", fileOf(orders(5, 2)));
    sql("STANDIN INGEST ORDERS_PIPE");
    sql("DELETE FROM standin_errors");
    EXPECT_THAT(said(ingestAndFollow().at(0)), HasSubstr("did not hand them all back"));
    EXPECT_EQ(count("_rowmend_deliveries"), "1");
    makeIngestsOlder("9 days");
    send("orders_3.csv", fileOf(orders(5, 3)));
    EXPECT_EQ(count("_rowmend_deliveries"), "2");
}

TEST_F(Piping, PartsAreClearedOnlyOnceTheyAreLoadedAndInTheBooks)
{
    createPipe(false);
    destination.keepDays = 0;
    save();
    const auto parts = [&] { return sql("LIST @PARTS/").size(); };
    send("orders_1.csv", fileOf(orders(10, 1)));
    EXPECT_EQ(parts(), 1U);
    ingestAndFollow();
    send("orders_2.csv", fileOf(orders(10, 2)));
    EXPECT_EQ(parts(), 1U);
    EXPECT_EQ(count("_rowmend_deliveries"), "1");
    EXPECT_EQ(send("orders_1.csv", fileOf(orders(10, 1))).status, RunStatus::AlreadyDelivered);
}

} // namespace
} // namespace rowmend::test
