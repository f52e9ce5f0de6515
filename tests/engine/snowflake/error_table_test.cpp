#include "engine/snowflake/error_rows.h"
#include "engine/snowflake/load/snowflake_session.h"
#include "tests/support/snowpipe.h"

namespace rowmend::test {
namespace {

using testing::HasSubstr;

std::string proposed(std::string_view json)
{
    const auto payload = readBrokenPayload(json);
    return payload ? payloadJson(*payload, true) : "none";
}

TEST(Payloads, ValidOnesKeepEveryDigitAndBrokenOnesGetTheirNearestReading)
{
    const std::string valid =
        R"({"n": 12345678901234567890.10, "t": "a\"b\\\n, }", "o": {"k": ["}"]}, "b": true, "z": null})";
    EXPECT_EQ(payloadJson(readPayload(valid).value(), true), valid);
    for (const auto& [broken, mended] :
         {std::pair(R"({"a": 1, "b": "x",})", R"({"a": 1, "b": "x"})"),
          {R"({'a': 'it\'s', b: None, c: True})", R"({"a": "it's", "b": null, "c": true})"},
          {R"({"a": "5" pipe", "b": "x"})", R"({"a": "5\" pipe", "b": "x"})"},
          {"{\"a\": \"two\nlines\"}", R"({"a": "two\nlines"})"},
          {R"({"a": "C:\data"})", R"({"a": "C:\\data"})"},
          {R"({"a": "x" "b": "y"})", R"({"a": "x", "b": "y"})"},
          {R"({"a": 007, "b": "y")", R"({"a": "007", "b": "y"})"}}) {
        EXPECT_EQ(proposed(broken), mended);
        EXPECT_FALSE(readPayload(broken)) << broken;
    }
    for (const char* const hopeless : {R"({"a": "cut sho)", R"({"a": 12)", R"({"a": 1}{"a": 2})",
                                       R"({"a": 1, "A": 2})", "a,b", "", R"({"a": [1, )"})
        EXPECT_EQ(proposed(hopeless), "none") << hopeless;
}

class ErrorTable : public WithSnowpipe {
protected:
    void SetUp() override
    {
        WithSnowpipe::SetUp();
        if (IsSkipped())
            return;
        destination.load = LoadMethod::Stream;
        save();
        createOrders();
    }

    // As another writer's channel would leave it.
    void log(const std::string& content, const std::string& payload, const std::string& message,
             bool truncated = false) const
    {
        SnowflakeSession(destination, workspace(), SnowflakeSession::Purpose::Write, {})
            .warehouse()
            ->sql()
            .connection()
            .query("INSERT INTO standin_logged VALUES ('ORDERS', 1790000000, NULL, 100069, "
                   "json_object('service', 'snowpipe_streaming', 'error_message', ?, 'details', "
                   "json_object('channel_name', 'KAFKA', 'error_data_content_type', ?, "
                   "'error_data_truncated', json(?))), json_object('$1', ?))",
                   {message, content, truncated ? "true" : "false", payload});
    }

    Finished channel(const std::string& words) const
    {
        return shell("rowmend channel " + words + " --to dw --table orders");
    }
};

TEST_F(ErrorTable, AllThreeKindsAreRepairedAndReinsertedOnce)
{
    EXPECT_THAT(channel("errors").err, HasSubstr("Error logging is off"));
    const Finished unconfirmed = channel("log-errors");
    EXPECT_THAT(unconfirmed.err, HasSubstr("will no longer fail"));
    EXPECT_FALSE(errorRowsOf(place, workspace(), {}).isLogging);
    EXPECT_EQ(channel("log-errors --yes").code, 0);

    Table table = orders(40);
    table[7][3] = "some";
    table[9][3] = "two";
    const rowmend::Run run = send("orders.csv", fileOf(table));
    EXPECT_EQ(std::tuple(run.status, run.loaded, run.rejected), std::tuple(RunStatus::PartlyLoaded, 38, 2));
    log("json", R"({"id": "K1", "qty": 1})", "NULL result in a non-nullable column");
    log("json-invalid", R"({"id": "K2", 'status': 'open',})", "Invalid JSON");
    log("binary-base64", QByteArray("{\"id\": \"K3\", \"status\": \"caf\xE9\"}").toBase64().toStdString(),
        "Invalid UTF8");
    log("json", R"({"id": "K4", "status": "open"})", "Too large", true);

    const Finished listed = channel("errors --json -o mend.jsonl");
    EXPECT_EQ(std::tuple(listed.code, jsonAt(listed.out, "0.count"), jsonAt(listed.out, "0.error")),
              std::tuple(1, "2", "Numeric value … is not recognized"));
    std::string edited = replaced(readFile(path("mend.jsonl")), R"("QTY": "some")", R"("QTY": 5)");
    edited = replaced(replaced(edited, R"("STATUS": null)", R"("STATUS": "new")"), R"("row": null)",
                      R"("row": {"id": "K4", "status": "open"})");
    write("mend.jsonl", edited);
    const Finished first = channel("reinsert mend.jsonl");
    EXPECT_THAT(first.err, testing::AllOf(HasSubstr("Rows reinserted: 4. Rejected again, and still open: 1."),
                                          HasSubstr("Only the whole payload")));
    EXPECT_THAT(
        channel("reinsert mend.jsonl").err,
        HasSubstr(
            "Rows reinserted: 0. Rejected again, and still open: 1. Already dealt with, and left out: 4."));
    EXPECT_EQ(sql("SELECT id, status FROM orders WHERE id LIKE 'K_' ORDER BY id"),
              (Table{{"K1", "new"}, {"K2", "open"}, {"K3", "café"}}));
    EXPECT_EQ(count("orders"), "42");
    EXPECT_TRUE(loadsOf(place, workspace(), {}).rejects.empty());

    EXPECT_THAT(channel("truncate --yes").err, HasSubstr("nobody has dealt with (2)"));
    const ErrorRows rest = errorRowsOf(place, workspace(), {});
    EXPECT_THAT(
        payloadJson(rest.open.at(0).rows.at(0).proposal.value(), true),
        testing::AllOf(HasSubstr(R"("QTY": "two")"), HasSubstr(table[9][0]), HasSubstr("_DELIVERY_ID")));
    EXPECT_EQ(channel("dismiss --yes nosuch").code, 1);
    EXPECT_EQ(channel("dismiss --yes " + rest.open.at(0).rows.at(0).error.id + ' ' +
                      rest.open.at(1).rows.at(0).error.id)
                  .code,
              0);
    EXPECT_EQ(channel("truncate").code, 1);
    EXPECT_EQ(countOf(readFile(truncateErrors(place, workspace(), {})), "\n"), 8U);
    EXPECT_EQ(count("standin_logged"), "0");
}

TEST_F(ErrorTable, TwinRowsAreEachReinsertedAndThoseOfAWithdrawnDeliveryNever)
{
    startErrorLogging(place, workspace(), {});
    Table table = orders(40);
    table[7][3] = "some";
    withdrawDelivery(place, send("orders.csv", fileOf(table)).deliveryId, workspace(), {});
    for (int twin = 0; twin < 2; ++twin)
        log("json-invalid", R"({"id": "K", "status": "open",})", "Invalid JSON");
    channel("errors -o mend.jsonl");
    EXPECT_EQ(channel("reinsert mend.jsonl").code, 0);
    EXPECT_EQ(count("orders"), "2");
    EXPECT_TRUE(errorRowsOf(place, workspace(), {}).mayBeTruncated());
    write("mend.jsonl", "\n{\"id\": \"x\", \"row\": {\n");
    EXPECT_THAT(channel("reinsert mend.jsonl").err, HasSubstr("mend.jsonl:2: this line is not"));
}

} // namespace
} // namespace rowmend::test
