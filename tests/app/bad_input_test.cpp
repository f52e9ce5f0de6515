#include "tests/support/sandbox.h"

#include <random>

namespace rowmend::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class BadInput : public Sandbox {
protected:
    BadInput() { write("in.csv", fileOf(orders(3000))); }

    void expectRefusal(const std::string& command, const std::string& cause) const
    {
        const std::vector<std::string> before = files();
        const Finished run = shell(command);
        EXPECT_EQ(run.code, 3) << command;
        EXPECT_THAT(run.err, HasSubstr(cause)) << command;
        EXPECT_EQ(files(), before) << command;
    }
};

TEST_F(BadInput, WhatIsNotDelimitedTextIsNamed)
{
    std::string noise(4000, '\0');
    std::ranges::generate(noise,
                          [random = std::mt19937(1)]() mutable { return static_cast<char>(random()); });
    write("noise.csv", noise);
    write("empty.csv", "");
    write("book.xls", "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1");
    write("a.csv.xz", "\xFD\x37zXZ rest");
    const std::map<std::string, std::string> causes{
        {"missing.csv", "does not exist"}, {"noise.csv", "binary"}, {"empty.csv", "is empty"},
        {"book.xls", "workbook"},          {"a.csv.xz", "xz"},      {".", "is a folder"}};
    for (const auto& [file, cause] : causes) {
        for (const char* const verb : {"inspect", "heal -o out.csv", "push"})
            expectRefusal(std::string("rowmend ") + verb + ' ' + file, cause);
    }
}

TEST_F(BadInput, AnUnreadableFileIsNamed)
{
    // Permissions do not stop root, but a link to itself stops anyone.
    shell("ln -s loop.csv loop.csv");
    expectRefusal("rowmend inspect loop.csv", "cannot be read");
}

TEST_F(BadInput, NoOutputMayBeTheInput)
{
    shell("ln -s in.csv soft.csv; ln in.csv hard.csv");
    for (const char* const flags : {"-o in.csv", "-o ./soft.csv", "-o hard.csv", "-o out.csv --report in.csv",
                                    "-o out.csv --quarantine in.csv", "-o - >> in.csv"})
        expectRefusal(std::string("rowmend heal in.csv ") + flags, "is the input");
    expectRefusal("rowmend heal - -o in.csv < in.csv", "is the input");
    expectRefusal("rowmend heal in.csv -o out.csv --report out.csv", "two outputs");
    EXPECT_TRUE(readFile(path("in.csv")) == fileOf(orders(3000)));
}

TEST_F(BadInput, AFullDiskLeavesTheOldOutput)
{
    write("out.csv", "old");
    expectRefusal("ulimit -f 8; rowmend heal in.csv -o out.csv", "no space left");
    expectRefusal("rowmend heal in.csv -o - > /dev/full", "no space left");
    expectRefusal("rowmend heal in.csv -o out.csv --report nowhere/report.json", "cannot be written");
    EXPECT_EQ(readFile(path("out.csv")), "old");
}

TEST_F(BadInput, AFullDiskInMidPushLoadsNothing)
{
    expectRefusal("ulimit -f 200; rowmend push in.csv --table t", "warehouse.sqlite");
    EXPECT_EQ(shell("rowmend push in.csv --table t").code, 0);
    EXPECT_EQ(rowsIn("t"), "3000");
}

TEST_F(BadInput, AMissingDriverIsNamedAndAudited)
{
    write("odbcinst.ini", "");
    expectRefusal("ODBCSYSINI=. rowmend push in.csv", "libsqliteodbc");
    write("odbcinst.ini", "[SQLite3]\nDriver=/nowhere/libsqlite3odbc.so\n");
    expectRefusal("ODBCSYSINI=. rowmend push in.csv", "libsqliteodbc");
    EXPECT_EQ(jsonAt(shell("rowmend audit --json").out, "1.status"), "failed");
}

TEST_F(BadInput, AnEndlessLineIsRefusedInLittleMemory)
{
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    const std::string limit; // A sanitizer reserves terabytes of addresses.
#else
    const std::string limit = "ulimit -v 1000000; ";
#endif
    expectRefusal(limit + "tr '\\0' x < /dev/zero | rowmend inspect -", "64 MiB");
}

TEST_F(BadInput, AFileMadeToFillTheDiskIsRefused)
{
    const std::string member = gzipped(std::string(8'000'000, '\n'));
    write("bomb.gz", joined(Record(200, member), ""));
    expectRefusal("rowmend inspect bomb.gz", "300 times its size");
}

TEST_F(BadInput, WrongUsageExitsWithTwo)
{
    for (const char* const words :
         {"inspect", "heal in.csv", "inspect in.csv other.csv", "inspect in.csv --nope",
          "inspect in.csv --encoding klingon", "inspect in.csv --no-repair nope", "inspect in.csv --header 0",
          "push in.csv --on-error sometimes", "push in.csv --mode upsert",
          "heal in.csv -o x --out-delimiter ab", "audit --json --csv", "audit --since soon", "inspekt in.csv",
          ""}) {
        const Finished run = shell(std::string("rowmend ") + words);
        EXPECT_EQ(run.code, 2) << words;
        EXPECT_NE(run.err, "") << words;
    }
    EXPECT_THAT(files(), ElementsAre("in.csv"));
    EXPECT_EQ(shell("rowmend inspect --no-repair total --no-repair title in.csv").code, 0);
}

} // namespace
} // namespace rowmend::test
