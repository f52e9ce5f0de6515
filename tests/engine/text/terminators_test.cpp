#include "engine/heal/inspect_text.h"
#include "engine/text/terminator.h"
#include "tests/support/orders.h"

#include <gmock/gmock.h>

namespace rowmend::test {
namespace {

TEST(Terminators, AreDetected)
{
    const std::vector<std::array<std::string, 3>> forms{
        {"\x1F", "\x1E", ""}, {",", "\x1E", ""}, {"\x1F", "\x1E", "\n"}, {"\x01", "\x02", "\n"},
        {",", ";", "\r\n"},   {"|", "~", "\n"},  {",", "|~|", "\n"},     {"\t", "$$", "\n"},
        {"|", "~", ""},       {",", ";", ""}};
    for (const auto& [delimiter, terminator, lineEnd] : forms) {
        const std::string file = fileOf(linesOf(orders(30), delimiter), terminator + lineEnd);
        const Healed healed = heal(file);
        EXPECT_EQ(healed.review.dialect().syntax.terminator, terminator);
        EXPECT_EQ(healed.rows, orders(30)) << file.substr(0, 60);
        EXPECT_EQ(brokenPromise(file), "");
    }
}

TEST(Terminators, LeaveLineBreaksInTheirValues)
{
    Table table = orders(30);
    table[4][noteColumn] = "Plan your week.\n\nFeatures:\n- lists";
    table[9][2] = "Alder\r\nMills";
    table[30].back() = "OPEN\nagain";
    for (const char* const ending : {"\x02\n", "\x1E"}) {
        const std::string file = fileOf(linesOf(table, "\x01"), ending);
        EXPECT_EQ(heal(file).rows, table);
        EXPECT_EQ(heal(file, {}, {.chunkBytes = 7, .threads = 3}).rows, table);
    }
}

TEST(Terminators, ALastRecordWithoutOneWaits)
{
    const std::string file = fileOf(linesOf(orders(30), "\x1F"), "\x1E");
    const Healed healed = heal(file.substr(0, file.size() - 3));
    EXPECT_EQ(healed.rows, orders(29));
    EXPECT_EQ(healed.ledger.heldBack(), 1);
}

TEST(Terminators, AreNotSeenInValidFiles)
{
    for (const char* const file :
         {"id,rule\n1,top: 0;\n2,left: 0;\n3,color: red;\n4,margin: 0;\n5,width: 0;\n",
          "1,5;\n2,7;\n3,1;\n4,9;\n5,0;\n", "Ash, Rome;4;\nElm, Oslo;5;\nFir, Bern;6;\nOak, Graz;7;\n",
          "a|b|\n1|2|\n3|4|\n5|6|\n7|8|\n",
          "1\x01"
          "a\x02"
          "b\x01x\n2\x01"
          "c\x02"
          "d\x01y\n3\x01"
          "e\x02"
          "f\x01z\n",
          "a;b;c;d;e;f\n"})
        EXPECT_EQ(textOf(file)->origin().terminator, "") << file;
}

TEST(Terminators, CanBeGivenOrRuledOut)
{
    const auto rowsOf = [](std::string_view file, const std::string& terminator) {
        return written(Review(inspectText(textOf(file, {.terminator = terminator}), {}, {}))).rows;
    };
    EXPECT_EQ(rowsOf("id,note<EOR>1,\"a<EOR>b\"<EOR>2,c<EOR>", "<EOR>"),
              (Table{{"id", "note"}, {"1", "a<EOR>b"}, {"2", "c"}}));
    EXPECT_EQ(rowsOf(fileOf(linesOf(orders(9)), ";\n"), "").at(1).back(), orders(9)[1].back() + ';');
}

TEST(Terminators, GetTheirLineBreaksWhereverTheTextIsDivided)
{
    const std::string text = "a,\"x|~y\"|~b,\"\"\"|~\"|~\r\nc,5\"|~d,e|~";
    for (std::size_t cut = 0; cut <= text.size(); ++cut) {
        TerminatorSplitter liner("|~");
        const std::string first = liner.add(text.substr(0, cut), false);
        EXPECT_EQ(first + liner.add(text.substr(cut), true), "a,\"x|~y\"|~\nb,\"\"\"|~\"|~\r\nc,5\"|~\nd,e|~")
            << cut;
    }
}

} // namespace
} // namespace rowmend::test
