#include "engine/jobs/snowflake/follow_job.h"
#include "engine/snowflake/channels.h"
#include "tests/support/snowpipe.h"

#include <random>

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Streams : public WithSnowpipe {
protected:
    void SetUp() override
    {
        WithSnowpipe::SetUp();
        destination.load = LoadMethod::Stream;
        destination.stage.clear();
        if (!IsSkipped())
            save();
    }

    // 330 records, which take three requests. Each call gives other ones.
    std::string wideFile()
    {
        std::string text = "id,note\n";
        for (int record = 0; record < 330; ++record)
            text += std::to_string(++m_records) + ',' + std::string(30'000, 'x') + '\n';
        return text;
    }

    rowmend::Run stream(const std::string& bytes) const
    {
        return send("orders_" + std::to_string(m_records) + ".csv", bytes);
    }

    void expectEachOnce() const
    {
        EXPECT_EQ(sql("SELECT count(*), count(DISTINCT id) FROM orders"),
                  (Table{{std::to_string(m_records), std::to_string(m_records)}}));
    }

private:
    int m_records = 0;
};

TEST_F(Streams, ValuesArriveAsTheyCameInANewTable)
{
    const rowmend::Run run =
        send("orders.csv", "id,\"a \"\"b\"\"\"\n007,\"x\\y\t\"\"é\"\"\nz\"\n2,\n3,\"\"\n");
    EXPECT_EQ(std::tuple(run.status, run.loaded), std::tuple(RunStatus::Loaded, 3)) << said(run);
    EXPECT_EQ(sql(R"(SELECT id, coalesce("A ""B""", '<null>'), _source_line FROM orders)"),
              (Table{{"007", "x\\y\t\"é\"\nz", "2"}, {"2", "<null>", "4"}, {"3", "", "5"}}));
    EXPECT_EQ(calls(), "hostname token open append status ");
    EXPECT_THAT(shell("rowmend destination test dw").err, HasSubstr("accepts the key pair"));
}

TEST_F(Streams, TypedValuesAreConvertedBeforeTheyAreStreamed)
{
    const rowmend::Run run =
        send("orders.csv", "id;day;amount\n1;31.12.2025;1.234,50\n2;30.12.2025;N/A\n", {.isTyped = true});
    EXPECT_EQ(std::tuple(run.status, run.loaded), std::tuple(RunStatus::Loaded, 2)) << said(run);
    EXPECT_EQ(sql("SELECT day FROM orders WHERE amount = 1234.5 OR amount IS NULL ORDER BY id"),
              (Table{{"2025-12-31"}, {"2025-12-30"}}));
    EXPECT_THAT(calls(), HasSubstr("append"));
}

TEST_F(Streams, WhatPassesIsRecoveredFromWithEachRecordOnce)
{
    for (const auto& [faults, reopens] : std::initializer_list<std::pair<std::string, bool>>{
             {"append 408", false},
             {"append 429\nappend 429", false},
             {"append 500", false},
             {"append 503\nstatus 502\nopen 504", true},
             {"append 401", false},
             {"append 403", false},
             {"append 409", true},
             {"append 400 STALE_CONTINUATION_TOKEN_SEQUENCER", true},
             {"append cut_before\nappend cut_before", true},
             {"append cut_after", true},
             {"append pass\nappend cut_after", true},
             {"status cut_after", false},
             {"open 409 ERR_CHANNEL_HAS_UNCOMMITTED_DATA", true},
             {"append invalid ERR_CHANNEL_MUST_BE_REOPENED", true},
             {"append invalid ERR_CHANNEL_MUST_BE_REOPENED_DUE_TO_ROW_SEQ_GAP", true},
             {"append invalid ERR_CHANNEL_HAS_INVALID_ROW_SEQUENCER", true},
             {"status invalid ERR_CHANNEL_HAS_INVALID_CLIENT_SEQUENCER", true}}) {
        SCOPED_TRACE(faults);
        spoil("append pass\n" + faults);
        const rowmend::Run run = stream(wideFile());
        EXPECT_EQ(std::tuple(run.status, run.loaded), std::tuple(RunStatus::Loaded, 330)) << said(run);
        EXPECT_EQ(countOf(calls(), "open") > 1, reopens);
        EXPECT_EQ(readFile(path("account/faults")), "");
        expectEachOnce();
    }
}

TEST_F(Streams, WhatNeedsAPersonStopsWithoutReopeningAndThenResumes)
{
    for (const auto& [faults, words] : std::initializer_list<std::pair<std::string, const char*>>{
             {"append invalid ERR_PIPE_DOES_NOT_EXIST_OR_NOT_AUTHORIZED", "reopening alone will not help"},
             {"append invalid ERR_TABLE_DOES_NOT_EXIST_NOT_AUTHORIZED", "reopening alone will not help"},
             {"append invalid ERR_SCHEMA_EVOLUTION_FAILED", "reopening alone will not help"},
             {"append 401\nappend 401", "Reopening cannot help"},
             {"append 403\nappend 403", "Reopening cannot help"},
             {"append 400", "HTTP 400"}}) {
        SCOPED_TRACE(faults);
        spoil("append pass\nappend pass\n" + faults);
        const std::string bytes = wideFile();
        calls();
        const rowmend::Run run = stream(bytes);
        EXPECT_EQ(run.status, RunStatus::Failed);
        EXPECT_THAT(said(run), testing::AllOf(HasSubstr(words), Not(HasSubstr("scoped-"))));
        const std::string made = calls();
        EXPECT_EQ(countOf(made, "open"), 1U);
        EXPECT_EQ(countOf(made, "token"), contains(faults, "\n") ? 2U : 1U);
        const rowmend::Run retry = stream(bytes);
        EXPECT_EQ(std::tuple(retry.status, retry.loaded, retry.deliveryId),
                  std::tuple(RunStatus::Loaded, 330, run.deliveryId));
        // An invalid channel has dropped the second batch.
        EXPECT_EQ(countOf(calls(), "append"), contains(faults, "invalid") ? 2U : 1U)
            << "it goes on just past the committed offset";
        expectEachOnce();
    }
    EXPECT_EQ(std::ranges::count(statuses(), "loaded"), 6);
}

TEST_F(Streams, TheCommandLineShowsTheRecoveryAndResumesWithoutTheSource)
{
    spoil("append pass\nappend pass\nappend invalid ERR_TABLE_DOES_NOT_EXIST_NOT_AUTHORIZED");
    write("orders.csv", wideFile());
    EXPECT_EQ(shell("rowmend push orders.csv --to dw; code=$?; rm orders.csv; exit $code").code, 3);
    EXPECT_EQ(alertKinds(), "channel_invalid");
    const Finished status = shell("rowmend channel status --to dw --table orders --json");
    EXPECT_EQ(
        std::tuple(status.code, jsonAt(status.out, "0.recovery"), jsonAt(status.out, "0.committed_offset")),
        std::tuple(1, "mend_first", "132"));
    EXPECT_EQ(shell("rowmend channel resume --to dw --table orders").code, 0);
    expectEachOnce();
    EXPECT_THAT(statuses(), ElementsAre("loaded"));
    EXPECT_EQ(shell("rowmend channel status --to dw --table orders").code, 0);
}

TEST_F(Streams, KilledAtAnyMomentItLosesAndDoublesNothing)
{
    std::mt19937 random(7);
    for (int file = 0; file < 6; ++file) {
        const std::string command =
            "exec rowmend push --to dw " + write("orders_" + std::to_string(file) + ".csv", wideFile());
        for (int kills = 0; kills < 3; ++kills) {
            QProcess push;
            start(push, command);
            push.waitForFinished(std::uniform_int_distribution(60, 450)(random));
            push.kill();
            push.waitForFinished();
        }
        EXPECT_EQ(shell(command).code, 0);
        expectEachOnce();
    }
}

TEST_F(Streams, AChannelThatWasForgottenIsNeverStartedOver)
{
    spoil("append pass\nappend pass\nappend 400");
    const std::string bytes = wideFile();
    const rowmend::Run run = stream(bytes);
    service.emplace("snowflake_rest.py", QStringList{toQt(path("account"))});
    destination.rest.endpoint = service->url("http");
    save();
    for (int tries = 0; tries < 2; ++tries)
        EXPECT_THAT(said(stream(bytes)), HasSubstr("no longer knows how far"));
    EXPECT_EQ(withdrawDelivery(place, run.deliveryId, workspace(), {}), 132);
    EXPECT_EQ(stream(bytes).status, RunStatus::Loaded);
    expectEachOnce();
}

TEST_F(Streams, RowsThatAreNotCommittedAreQueuedAndSentAgainIfTheChannelDropsThem)
{
    write("account/no_commits", "");
    EXPECT_EQ(stream(wideFile()).status, RunStatus::Queued);
    EXPECT_TRUE(followQueued(true, workspace(), {}).ended.empty());
    EXPECT_EQ(count("orders"), "0");
    spoil("status invalid ERR_CHANNEL_MUST_BE_REOPENED");
    std::filesystem::remove(path("account/no_commits"));
    EXPECT_EQ(followQueued(true, workspace(), {}).ended.at(0).status, RunStatus::Loaded);
    expectEachOnce();
}

TEST_F(Streams, AColleagueADroppedTableAndATooLargeRow)
{
    const std::string bytes = fileOf(orders(20));
    send("orders.csv", bytes);
    const Workspace colleague(toQt(path("colleague")));
    saveDestinations(colleague, {destination});
    const rowmend::Run theirs = pushFile(path("orders.csv"), {}, {.destination = u"dw"_s}, colleague, {});
    EXPECT_EQ(std::tuple(theirs.status, theirs.alreadyDelivered),
              std::tuple(RunStatus::AlreadyDelivered, 20));
    sql("DROP TABLE ORDERS");
    EXPECT_EQ(send("orders.csv", bytes).status, RunStatus::Loaded);
    EXPECT_EQ(send("orders.csv", bytes).status, RunStatus::AlreadyDelivered);
    EXPECT_EQ(loadedOrders(), without(orders(20), 0));
    EXPECT_THAT(said(send("big.csv", "a,b\n1,2\n3," + std::string(4'100'000, 'x') + '\n')),
                HasSubstr("Record 2 of big.csv is over the 4 MB"));
    EXPECT_THROW(count("big"), Error);
}

TEST_F(Streams, AWrongPassphraseOrAnEndpointInTheClearIsRefused)
{
    qputenv("KEY_PASSPHRASE", "wrong-phrase");
    EXPECT_THAT(said(send("orders.csv", fileOf(orders(3)))),
                testing::AllOf(HasSubstr("its passphrase is wrong"), Not(HasSubstr("wrong-phrase"))));
    destination.rest.endpoint = "http://snowflake.example";
    EXPECT_THROW(requireValid(destination), Error);
}

} // namespace
} // namespace rowmend::test
