#include "tests/support/sandbox.h"

namespace rowmend::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Commands : public Sandbox {
protected:
    Commands()
    {
        std::vector<std::string> lines = linesOf(table, "|");
        lines[3][lines[3].rfind(' ')] = '\n';
        lines[5] += '\n' + lines[0];
        lines[9].resize(15);
        write("orders.psv", fileOf(lines));
        write("clean.csv", fileOf(table));
    }

    Table table = orders(30);
};

TEST_F(Commands, InspectReportsAndWritesNothing)
{
    const Finished run = shell("rowmend inspect orders.psv --json");
    EXPECT_EQ(run.code, 1);
    EXPECT_EQ(run.err, "");
    const std::map<std::string, std::string> expected{
        {"format", "1"},
        {"file.name", "orders.psv"},
        {"file.incomplete", "false"},
        {"dialect.delimiter", "|"},
        {"dialect.quote", "null"},
        {"dialect.header_line", "1"},
        {"dialect.columns.4", "note"},
        {"status", "needs_review"},
        {"counts",
         R"({"duplicates":0,"healed":1,"quarantined":1,"raw_lines":33,"records":29,"rejected":0,"to_review":0})"},
        {"lines", R"({"clean":28,"dropped":1,"header":1,"healed":2,"quarantined":1,"to_review":0})"},
        {"findings", R"({"cut_short":1,"repeated_header":1,"split_record":1})"},
        {"decisions.0.first_line", "4"},
        {"decisions.0.last_line", "5"},
        {"decisions.0.state", "applied"}};
    for (const auto& [key, value] : expected)
        EXPECT_EQ(jsonAt(run.out, key), value) << key;
    EXPECT_THAT(shell("rowmend inspect orders.psv").out, HasSubstr("A line break inside note"));
    EXPECT_EQ(jsonAt(shell("LC_ALL=C rowmend inspect clean.csv --json").out, "status"), "clean");
    EXPECT_FALSE(std::filesystem::exists(path("workspace")));
}

TEST_F(Commands, TheReportListsAThousandDecisionsUnlessAsked)
{
    write("gaps.csv", fileOf(linesOf(orders(1200)), "\n\n"));
    EXPECT_EQ(shell("rowmend inspect gaps.csv --json | grep -c first_line").out, "1000\n");
    EXPECT_EQ(shell("rowmend inspect gaps.csv --json --all-decisions | grep -c first_line").out, "1201\n");
}

TEST_F(Commands, HealWritesTheTableAndTheQuarantine)
{
    const std::string source = readFile(path("orders.psv"));
    EXPECT_EQ(shell("rowmend heal orders.psv -o out.psv --report report.json").code, 1);
    EXPECT_EQ(readFile(path("out.psv")), fileOf(without(table, 9), "|"));
    EXPECT_EQ(jsonAt(readFile(path("report.json")), "counts.records"), "29");
    const std::string held = readFile(path("out.psv.quarantine.jsonl"));
    EXPECT_EQ(jsonAt(held, "text"), joined(table[9], "|").substr(0, 15));
    EXPECT_EQ(jsonAt(held, "first_line"), "12");
    EXPECT_EQ(readFile(path("orders.psv")), source);

    EXPECT_EQ(shell("rowmend heal clean.csv -o out.psv").code, 0);
    EXPECT_THAT(files(), ElementsAre("clean.csv", "orders.psv", "out.psv", "out.psv.quarantine.1.jsonl",
                                     "report.json"));
}

TEST_F(Commands, HealWorksInAPipeAndCompresses)
{
    const Finished piped = shell("gzip < orders.psv | rowmend heal - -o - --out-delimiter tab");
    EXPECT_EQ(piped.out, fileOf(without(table, 9), "\t"));
    EXPECT_EQ(jsonAt(piped.err, "kind"), "cut_short");

    write("big.csv", fileOf(orders(30'000)));
    EXPECT_EQ(shell("rowmend heal big.csv -o big.gz").code, 0);
    EXPECT_TRUE(gunzipped(path("big.gz")) == readFile(path("big.csv")));
}

TEST_F(Commands, BytesThatAreNotUtf8AreQuarantinedAsBase64)
{
    write("bad.csv", "a,b\n1,x\n2,\xFF\n");
    EXPECT_EQ(jsonAt(shell("rowmend heal bad.csv -o - --encoding utf-8").err, "base64"), "Miz/");
}

TEST_F(Commands, PushThenAudit)
{
    const Finished first = shell("rowmend push orders.psv clean.csv --json");
    EXPECT_EQ(first.code, 1);
    EXPECT_EQ(jsonAt(first.out, "0.status"), "loaded");
    EXPECT_EQ(jsonAt(first.out, "0.loaded"), "29");
    EXPECT_EQ(jsonAt(first.out, "1.table"), "clean");
    const Finished again = shell("rowmend push clean.csv");
    EXPECT_EQ(again.code, 0);
    EXPECT_THAT(again.err, HasSubstr("Already delivered"));
    EXPECT_EQ(shell("rowmend push =missing.csv").code, 3);

    const std::string audit = shell("rowmend audit --json").out;
    EXPECT_EQ(jsonAt(audit, "0"), jsonAt(first.out, "0"));
    EXPECT_EQ(jsonAt(audit, "2.status"), "already_delivered");
    EXPECT_THAT(jsonAt(audit, "3.error"), HasSubstr("does not exist"));
    EXPECT_EQ(readCsv(shell("rowmend audit --csv").out).at(4).at(4), "'=missing.csv");
    EXPECT_THAT(shell("rowmend audit").out, HasSubstr("rows loaded 59"));
    EXPECT_EQ(jsonAt(shell("rowmend audit --json --since 2999-01-01").out, ""), "[]");
}

TEST_F(Commands, EachPipeIsNewContent)
{
    EXPECT_EQ(
        shell("head -5 clean.csv | rowmend push - --table t && sed 2,5d clean.csv | rowmend push - --table t")
            .code,
        0);
    EXPECT_EQ(rowsIn("t"), "30");
}

TEST_F(Commands, TheErrorLimitGatesEachFile)
{
    EXPECT_EQ(jsonAt(shell("rowmend push orders.psv clean.csv --on-error abort_statement --json").out, "1"),
              "<missing>");
    const Finished run = shell("rowmend push orders.psv clean.csv --on-error skip_file --json");
    EXPECT_EQ(run.code, 3);
    EXPECT_EQ(jsonAt(run.out, "0.status"), "too_broken");
    EXPECT_EQ(warehouse("SELECT table_name FROM _rowmend_deliveries"), Table{{"clean"}});
}

TEST_F(Commands, AnIncompleteFileIsLoudAndPushedOnlyWhenAllowed)
{
    write("short.csv", fileOf(table) + "(31 rows affected)\n");
    const Finished healed = shell("rowmend heal short.csv -o out.csv");
    EXPECT_EQ(healed.code, 1);
    EXPECT_THAT(healed.err, HasSubstr("incomplete"));
    EXPECT_EQ(jsonAt(shell("rowmend push short.csv --json").out, "0.status"), "incomplete");
    EXPECT_EQ(jsonAt(shell("rowmend push short.csv --allow-incomplete --json").out, "0.loaded"), "30");
}

TEST_F(Commands, TwoPushesAtOnceDeliverOnce)
{
    write("big.csv", fileOf(orders(20'000)));
    EXPECT_EQ(shell("rowmend push big.csv & rowmend push big.csv && wait $!").code, 0);
    EXPECT_EQ(rowsIn("big"), "20000");
}

TEST_F(Commands, APushKilledInMidLoadIsRetriedWithoutDoubles)
{
    write("big.csv", fileOf(orders(100'000)));
    shell("rowmend push big.csv & until [ -e workspace/warehouse.sqlite-journal ] || ! kill -0 $!; do sleep "
          "0.01; done; kill -9 $!; wait");
    EXPECT_EQ(shell("rowmend push big.csv").code, 0);
    EXPECT_EQ(warehouse("SELECT count(*), count(DISTINCT id) FROM big"), (Table{{"100000", "100000"}}));
    EXPECT_EQ(shell("rowmend audit --json | grep -c '\"loaded\": 100000'").out, "1\n");
}

TEST_F(Commands, AWideLegacyFileAndALogArriveWhole)
{
    Table wide = orders(400);
    for (Record& record : wide) {
        for (std::size_t column = record.size(); column < 150; ++column)
            record.insert(column < 102 ? record.begin() + 1 : record.end(),
                          (&record == wide.data() ? "field_" : "") + std::to_string(column));
    }
    std::vector<std::string> lines = linesOf(wide, "|");
    for (std::size_t row = 7; row < lines.size(); row += 20)
        lines[row][lines[row].rfind(' ')] = '\n';
    write("legacy.psv", fileOf(lines));
    const std::string header = fileOf(orders(0), "\t");
    write("adlog.tsv.gz", gzipped(header + fileOf(table, "\t") + header + header));

    EXPECT_EQ(shell("rowmend push legacy.psv adlog.tsv.gz").code, 0);
    EXPECT_TRUE(warehouse("SELECT " + joined(wide[0]) + " FROM legacy") == without(wide, 0));
    EXPECT_EQ(warehouse("SELECT " + joined(table[0]) + " FROM adlog"), without(table, 0));
}

TEST_F(Commands, TheSamplesCanBePushed)
{
    EXPECT_EQ(shell("rowmend push '" ROWMEND_SOURCE_DIR "'/resources/samples/*").code, 1);
    EXPECT_EQ(warehouse("SELECT table_name FROM _rowmend_deliveries"), (Table{{"adlog"}, {"claims"}}));
}

} // namespace
} // namespace rowmend::test
