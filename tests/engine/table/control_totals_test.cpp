#include "engine/heal/inspect_text.h"
#include "engine/table/control_totals.h"
#include "tests/support/monthly_close.h"
#include "tests/support/sandbox.h"

namespace rowmend::test {
namespace {

using Result = ControlTotal::Result;
using testing::ElementsAre;
using testing::HasSubstr;

class ControlTotals : public Sandbox {
protected:
    // The amounts are 1000.25 to 1019.25, which add up to 20195.00.
    static std::vector<Result> resultsFor(const std::string& closing, const std::string& afterTen = {})
    {
        std::string text = "id,customer,city,amount\n";
        for (int row = 0; row < 20; ++row)
            text += (row == 10 ? afterTen : "") + "A-" + std::to_string(100 + row) +
                    ",Ashgrove Mills,Leeds," + std::to_string(1000 + row) + ".25\n";
        std::vector<Result> results;
        for (const ControlTotal& total : checkControlTotals(inspectText(textOf(text + closing), {}, {}), {}))
            results.push_back(total.result);
        return results;
    }
};

TEST_F(ControlTotals, OnlyAPlainTotalThatDiffersRaisesAnAlarm)
{
    EXPECT_THAT(resultsFor("Total,,,20195.00\n"), ElementsAre(Result::Agrees));
    EXPECT_THAT(resultsFor("Total,,,\"$20,195\"\n\nEnd of report\n"), ElementsAre(Result::Agrees));
    EXPECT_THAT(resultsFor("Total,,,21195.25\n"), ElementsAre(Result::Differs));
    EXPECT_THAT(resultsFor("Total,,,20185.00\n"), ElementsAre(Result::Differs));
    EXPECT_THAT(resultsFor("Total,,,20195.03\n"), ElementsAre(Result::AgreesIfRounded));
    EXPECT_THAT(resultsFor("Total,,,20200\n"), ElementsAre(Result::AgreesIfRounded));
    EXPECT_THAT(resultsFor("Total,,,1009.75\n"), ElementsAre(Result::Unproven));
    EXPECT_THAT(resultsFor("Total,,,20\n"), ElementsAre(Result::Unproven));
    EXPECT_THAT(resultsFor("Total,,,20195.00\nGrand total,,,24032.05\n"), ElementsAre(Result::Agrees));
    EXPECT_THAT(resultsFor(""), testing::IsEmpty());
}

TEST_F(ControlTotals, SubtotalsRaiseNoAlarm)
{
    const std::string first = "Subtotal,,,10047.50\n";
    EXPECT_THAT(resultsFor("", first), testing::IsEmpty());
    EXPECT_THAT(resultsFor("Subtotal,,,10147.50\n", first), ElementsAre(Result::Agrees));
    EXPECT_THAT(resultsFor("Subtotal,,,10147.50\nTotal,,,20195.00\n", first), ElementsAre(Result::Agrees));
    EXPECT_THAT(resultsFor("Subtotal,,,10147.50\nTotal,,,23195.00\n", first), ElementsAre(Result::Differs));
}

TEST_F(ControlTotals, AWrongTotalIsNeverLoadedAsARecord)
{
    EXPECT_THAT(resultsFor(",,,23195.00\n"), ElementsAre(Result::Differs));
    EXPECT_THAT(resultsFor("Total,,,20200.00\n"), ElementsAre(Result::Differs));
    std::string names = "name,amount\n";
    for (int row = 0; row < 30; ++row)
        names += "Firm " + std::string(1, static_cast<char>('A' + (row % 26))) + "xel," +
                 std::to_string(10 + row) + ".10\n";
    write("long.csv", names + "Total,801.40\n");
    write("gap.csv", "id,name,amount\n1,Acme,10.10\n2,Bolt,20.20\n3,Cyan,30.30\nTotal,,70.60\n");
    for (const std::string file : {"long.csv", "gap.csv"})
        EXPECT_EQ(jsonAt(shell("rowmend push --json " + file).out, "0.status"), "incomplete") << file;
    write("short.csv", "name,amount\nAcme,10.10\nBolt,20.20\nCyan,30.30\nTotal,70.60\n");
    EXPECT_EQ(jsonAt(shell("rowmend inspect short.csv --json").out, "counts.to_review"), "1");
}

TEST_F(ControlTotals, AMonthThatLacksRecordsIsIncomplete)
{
    std::string month = MonthlyClose(1).files.at("umsatz_2025-03.csv");
    write("whole.csv", month);
    const std::size_t from = month.find("RE-10130");
    write("short.csv", month.erase(from, month.find("RE-10138") - from));

    EXPECT_EQ(jsonAt(shell("rowmend inspect whole.csv --json").out, "totals.0.result"), "agrees");
    const Finished inspected = shell("rowmend inspect short.csv --json");
    EXPECT_EQ(std::pair(inspected.code, jsonAt(inspected.out, "file.incomplete")),
              std::pair(1, std::string("true")));
    const Finished pushed = shell("rowmend push short.csv --json");
    EXPECT_EQ(jsonAt(pushed.out, "0.status"), "incomplete");
    EXPECT_THAT(pushed.err, HasSubstr("but Betrag adds up to"));
    EXPECT_EQ(jsonAt(shell("rowmend push short.csv --allow-incomplete --json").out, "0.loaded"), "55");
}

} // namespace
} // namespace rowmend::test
