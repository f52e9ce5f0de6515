#include "engine/text/errors.h"
#include "tests/support/sandbox.h"
#include "tests/support/watched.h"
#include "tests/support/workbooks.h"

namespace rowmend::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Archives : public WithInbox {
protected:
    void SetUp() override
    {
        WithInbox::SetUp();
        std::filesystem::remove(path("workspace/recipes/orders.toml"));
    }

    static std::string threeTables(int version = 1)
    {
        return zipped(
            {{"README.txt", "hello"},
             {"north/sales.csv", fileOf(orders(5, 1))},
             {"south/sales.csv", fileOf(orders(7, 2))},
             {"towns.csv", "id,town\n1,Oslo\n2,Bern\n" + std::string(version == 1 ? "" : "3,Graz\n")}});
    }
};

TEST_F(Archives, TheOnlyDataFileIsReadOrTheOneNamed)
{
    const std::string text = fileOf(orders(5));
    EXPECT_EQ(heal(zipped({{"README.txt", "hello"}, {"in/orders.csv", text}, {"__MACOSX/x", "x"}})).csv,
              text);
    const std::string two = zipped({{"a.csv", "x,y\n"}, {"b.csv", text}});
    EXPECT_EQ(problemOf(two), TextError::SeveralMembers);
    EXPECT_EQ(problemOf(two, {.member = "c.csv"}), TextError::NoSuchMember);
    EXPECT_EQ(textOf(two, {.member = "b.csv"})->size(), text.size());
    EXPECT_EQ(problemOf(two.substr(0, two.size() / 2)), TextError::DamagedArchive);
}

TEST_F(Archives, EachCompressionGivesTheSameTextAndIsRefusedIfCutShort)
{
    const std::string text = fileOf(orders(3000));
    write("orders.csv", text);
    for (const std::string packer : {"bzip2 -c orders.csv", "xz -c orders.csv", "zstd -c orders.csv",
                                     "tar c orders.csv", "tar cz orders.csv", "tar cj orders.csv",
                                     "tar cJ --format=pax orders.csv", "tar c --zstd orders.csv"}) {
        ASSERT_EQ(shell(packer + " > packed").code, 0) << packer;
        const std::string packed = readFile(path("packed"));
        EXPECT_TRUE(heal(packed).csv == text) << packer;
        EXPECT_EQ(problemOf(packed.substr(0, packed.size() / 2)), TextError::DamagedArchive) << packer;
    }
}

TEST_F(Archives, ATarThatStopsBetweenTwoFilesIsRefused)
{
    write("a.csv", "x,y\n1,2\n");
    ASSERT_EQ(shell("cp a.csv b.csv && tar cf both.tar a.csv b.csv").code, 0);
    EXPECT_EQ(problemOf(readFile(path("both.tar")).substr(0, 1024)), TextError::DamagedArchive);
}

TEST_F(Archives, APushLoadsEachTableOnce)
{
    write("march.zip", threeTables());
    const Finished first = shell("rowmend push march.zip");
    EXPECT_EQ(first.code, 0) << first.err;
    EXPECT_EQ(warehouse("SELECT _source_file, count(*) FROM sales GROUP BY 1"),
              (Table{{"north/sales.csv", "5"}, {"south/sales.csv", "7"}}));
    EXPECT_THAT(shell("rowmend push march.zip").err, HasSubstr("march.zip/towns.csv: Already delivered"));
    EXPECT_EQ(rowsIn("towns"), "2");
    EXPECT_EQ(shell("rowmend heal march.zip/towns.csv -o -").out, "id,town\n1,Oslo\n2,Bern\n");
    EXPECT_THAT(shell("rowmend heal march.zip/towns.csv -o march.zip").err, HasSubstr("is the input file"));
}

TEST_F(Archives, AWatchFollowsEachMember)
{
    for (const char* const name : {"sales", "towns"})
        write(std::string("workspace/recipes/") + name + ".toml",
              std::string("files = ['") + name + ".csv']\n");
    const auto watch = [&] { return shell("rowmend watch in --once --settle 0"); };
    arrive("march.zip", threeTables(), 2min);
    EXPECT_EQ(watch().code, 0);
    EXPECT_EQ(rowsIn("sales"), "12");
    EXPECT_EQ(watch().code, 0);
    arrive("march.zip", threeTables(2), 1min);
    EXPECT_EQ(watch().code, 0);
    EXPECT_EQ(rowsIn("sales"), "12");
    EXPECT_EQ(rowsIn("towns"), "3");
}

TEST_F(Archives, AMemberThatWaitsIsTriedAgainOnceItHasARecipe)
{
    write("workspace/recipes/sales.toml", "files = ['sales.csv']\n");
    arrive("march.zip", threeTables(), 2min);
    EXPECT_EQ(shell("rowmend watch in --once --settle 0").code, 1);
    EXPECT_THAT(shell("rowmend status --json").out, HasSubstr("march.zip/towns.csv"));
    ASSERT_EQ(shell("rowmend recipe save towns in/march.zip/towns.csv").code, 0);
    EXPECT_EQ(shell("rowmend watch in --once --settle 0").code, 0);
    EXPECT_EQ(rowsIn("towns"), "2");
}

TEST_F(Archives, NamesNeverLeadOutOfTheArchive)
{
    write("in/secret.csv", "id,word\n1,secret\n");
    write("in/in.zip",
          zipped({{"../secret.csv", "id,word\n1,packed\n"}, {"/tmp/other.csv", "id,town\n1,Oslo\n"}}));
    EXPECT_EQ(shell("rowmend push in/in.zip").code, 0);
    EXPECT_EQ(warehouse("SELECT word FROM secret"), Table{{"packed"}});
    EXPECT_EQ(readFile(path("in/secret.csv")), "id,word\n1,secret\n");
}

TEST_F(Archives, LimitsAreRefusedByName)
{
    std::string packed = "a,b\n1,2\n";
    for (int layer = 0; layer < maxPackingDepth; ++layer)
        packed = gzipped(packed);
    EXPECT_EQ(problemOf(packed), std::nullopt);
    EXPECT_EQ(problemOf(gzipped(packed)), TextError::PackedTooDeeply);
    EXPECT_EQ(problemOf(zipped({{"a.csv", "x"}, {"./a.csv", "y"}})), TextError::DamagedArchive);

    ASSERT_EQ(shell("truncate -s 20G hole.csv && tar cSf hole.tar hole.csv && python3 -c \"import zipfile\n"
                    "with zipfile.ZipFile('many.zip', 'w') as z: [z.writestr(f'{n}.csv', '') for n in "
                    "range(100001)]\"")
                  .code,
              0);
    EXPECT_EQ(problemOf(readFile(path("hole.tar"))), TextError::TextTooLarge);
    EXPECT_EQ(problemOf(readFile(path("many.zip"))), TextError::TooManyMembers);
}

TEST_F(Archives, AWatchReplacesATableWithAllItsMembers)
{
    write("workspace/recipes/sales.toml", "files = ['sales.csv']\n[push]\nmode = 'replace'\n");
    for (const std::size_t south : {7U, 9U}) {
        arrive("march.zip",
               zipped({{"north/sales.csv", fileOf(orders(5, 1))},
                       {"south/sales.csv", fileOf(orders(south, 2))}}),
               south == 7 ? 2min : 1min);
        EXPECT_EQ(shell("rowmend watch in --once --settle 0").code, 0);
        EXPECT_EQ(rowsIn("sales"), std::to_string(5 + south));
    }
}

TEST_F(Archives, AReplacementWaitsForEachOfItsMembers)
{
    write("workspace/recipes/north.toml", "files = ['north.csv']\n[push]\ntable = 'sales'\n");
    arrive("march.zip", zipped({{"north.csv", fileOf(orders(5, 1))}, {"sales.csv", fileOf(orders(7, 2))}}));
    const std::string watch = "rowmend watch in --once --settle 0 --mode replace 2>&1";
    EXPECT_THAT(shell(watch).out, HasSubstr("sales.csv may be part of this replacement"));
    EXPECT_EQ(audited(), "sales.csv waiting, north.csv waiting");
    write("workspace/recipes/sales.toml", "files = ['sales.csv']\n");
    EXPECT_EQ(shell(watch).code, 0);
    EXPECT_EQ(rowsIn("sales"), "12");
}

TEST_F(Archives, AMemberThatHasLeftItsArchiveWaitsNoLonger)
{
    write("workspace/recipes/sales.toml", "files = ['sales.csv']\n");
    arrive("march.zip", threeTables(), 2min);
    EXPECT_EQ(shell("rowmend watch in --once --settle 0").code, 1);
    arrive("march.zip",
           zipped({{"north/sales.csv", fileOf(orders(5, 1))}, {"south/sales.csv", fileOf(orders(7, 2))}}),
           1min);
    EXPECT_EQ(shell("rowmend watch in --once --settle 0").code, 0);
    EXPECT_EQ(rowsIn("sales"), "12");
    EXPECT_THAT(shell("rowmend status --json").out, testing::Not(HasSubstr("in/march.zip/towns.csv")));
}

TEST_F(Archives, ANewMemberNeverReplacesOneOfItsNameInAnotherFolder)
{
    std::map<std::string, std::string> members{{"south/sales.csv", fileOf(orders(5, 1))},
                                               {"kinds.csv", "id,kind\n1,car\n2,bus\n"},
                                               {"a.pdf", "%PDF"}};
    write("march.zip", zipped(members));
    EXPECT_THAT(shell("rowmend push march.zip").err, HasSubstr("are not read: a.pdf."));
    members["north/sales.csv"] = fileOf(orders(7, 2));
    write("march.zip", zipped(members));
    EXPECT_EQ(shell("rowmend push march.zip --resent replace").code, 0);
    EXPECT_EQ(rowsIn("sales"), "12");
    EXPECT_EQ(rowsIn("kinds"), "2");
}

} // namespace
} // namespace rowmend::test
