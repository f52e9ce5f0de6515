#include "tests/support/sandbox.h"
#include "tests/support/workbooks.h"

namespace rowmend::test {
namespace {

using testing::HasSubstr;

class Sections : public Sandbox {
protected:
    static std::string statement(std::size_t orderCount = 30)
    {
        return "Open orders\n" + fileOf(orders(orderCount)) +
               "\nFees in March\nday,fee,amount\n2026-03-01,Wire,12.50\n2026-03-09,Card,3.00\n";
    }
    static constexpr const char* fees = "day,fee,amount\n2026-03-01,Wire,12.50\n2026-03-09,Card,3.00\n";
};

TEST_F(Sections, AreListedAndEachIsReadByItself)
{
    for (const std::string& bytes : {statement(), xlsx({{{"S", sheetOfCsv(statement())}}})}) {
        write("bank", bytes);
        const Finished listed = shell("rowmend inspect bank --json");
        EXPECT_EQ(listed.code, 1);
        EXPECT_EQ(
            jsonAt(listed.out, "sections.1"),
            R"({"columns":["day","fee","amount"],"first_line":34,"header_line":35,"last_line":37,"number":2})");
        EXPECT_EQ(jsonAt(listed.out, "questions.0.answers.1.flags"), R"(["--section","2"])");
        EXPECT_EQ(heal(bytes).rows, orders(30));
        const Healed first = heal(bytes, {.dialect = {.section = 1}});
        EXPECT_EQ(first.rows, orders(30));
        EXPECT_EQ(first.ledger.heldBack(), 0);
        const Healed second = heal(bytes, {.dialect = {.section = 2}});
        EXPECT_EQ(second.csv, fees);
        EXPECT_EQ(faultIn(second), "");
        EXPECT_THAT(shell("rowmend inspect bank --section 3").err, HasSubstr("has only 2"));
    }
}

TEST_F(Sections, EachGoesToItsOwnTableOnceWithTheFilesLineNumbers)
{
    write("bank.csv", statement());
    for (int round = 0; round < 2; ++round)
        EXPECT_EQ(shell("rowmend push bank.csv --section 1 && rowmend push bank.csv --section 2").code, 0);
    EXPECT_EQ(rowsIn("bank"), "30");
    EXPECT_EQ(warehouse("SELECT fee, _source_line FROM bank_section2"),
              (Table{{"Wire", "36"}, {"Card", "37"}}));
}

TEST_F(Sections, ASmallTableIsFoundBelowALargeOne)
{
    const std::string large = statement(70'000);
    const Healed second = heal(large, {.dialect = {.section = 2}});
    EXPECT_EQ(second.csv, fees);
    EXPECT_EQ(faultIn(second), "");
    EXPECT_EQ(heal(large).review.dialect().sections.size(), 2U);
}

TEST_F(Sections, TitlesRepeatsAndGapsMakeNone)
{
    const std::string table = fileOf(orders(20));
    const std::string withGap = table + '\n';
    for (const std::string& text :
         {"Account,4711\nCurrency,EUR\n\n" + table, "Report,Orders\nUser,Ann\n\n" + table, withGap + table,
          withGap + fileOf(without(orders(9, 2), 0)),
          std::string("name,town\nAnn,Oslo\n\nBo,Bern\nCy,Graz\n")})
        EXPECT_TRUE(heal(text).review.dialect().sections.empty()) << text;
}

TEST_F(Sections, APieceOfASplitRecordStartsNone)
{
    const std::string above = fileOf(orders(40)) + "Long\n\nWay,Corrin Freight,,Long\nWay,12,231.82\n";
    EXPECT_TRUE(heal(above + fileOf(without(orders(40, 2), 0))).review.dialect().sections.empty());
}

TEST_F(Sections, TwoMayGoToOneTable)
{
    write("bank.csv", "id,fee,sum\n1,Wire,2\n2,Card,3\n\nApril\nid,sum,fee,note\n3,4,Wire,a\n4,5,Card,b\n");
    EXPECT_EQ(shell("rowmend push bank.csv --section 2 --table fees && rowmend push bank.csv --section 1 "
                    "--table fees --accept-drift")
                  .code,
              0);
    EXPECT_EQ(rowsIn("fees"), "4");
}

TEST_F(Sections, ASecondTableOfTextIsAQuestionWithAWayToReadAll)
{
    const std::string first = "name,town\nAnn,Oslo\nBo,Bern\n";
    const std::string second = "office,country\nGraz,AT\nLyon,FR\n";
    const auto html = [](const std::string& csv) {
        return "<table><tr><td>" + replaced(replaced(csv, ",", "<td>"), "\n", "<tr><td>") + "</table>";
    };
    const std::string book = xlsx({{{"S", sheetOfCsv(first + "\nOffices\n" + second)}}});
    for (const std::string& bytes : {book, html(first) + html(second)}) {
        EXPECT_EQ(heal(bytes).review.inspection().questions().size(), 1U);
        EXPECT_EQ(heal(bytes, {.dialect = {.section = 2}}).csv, second);
        write("staff", bytes);
        EXPECT_THAT(shell("rowmend heal staff --section all -o -").out,
                    testing::AllOf(HasSubstr("Ann,Oslo"), HasSubstr("Lyon,FR")));
    }
}

} // namespace
} // namespace rowmend::test
